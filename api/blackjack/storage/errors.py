"""Database errors."""


class CannotOpen(Exception):
    """The database cannot be used at all. The message is one line for whoever starts the server."""


class DatabaseUnavailable(Exception):
    """The database is down, full or too busy. It may work again later."""

    def __init__(self, cause: str, *, maybe_done: bool = False) -> None:
        super().__init__(cause)
        self.maybe_done = maybe_done
        """True if a commit was sent but not acknowledged, so the work may have been stored."""


class FormatChanged(DatabaseUnavailable):
    """A newer release has upgraded the database while this one was running."""

    def __init__(self, found: str | None) -> None:
        super().__init__(f"The database has been upgraded to format {found}, so this server writes nothing more to it.")


class Conflict(Exception):
    """Another transaction got there first, so this one is rolled back and run again."""


class Damaged(Exception):
    """A stored row is corrupt."""


UNREADABLE = (ValueError, TypeError, LookupError, AttributeError)
"""The exceptions that loading a corrupt snapshot can raise."""


class UnknownRule(Exception):
    """A stored game or round has a rule that this release cannot play. Saving it again would lose that rule."""

    def __init__(self, rule: str) -> None:
        super().__init__(f"This was stored with a rule that this release does not know ({rule}). Upgrade the server.")


def driver_error(error: BaseException) -> BaseException:
    """The driver's exception, unwrapped from SQLAlchemy's."""
    return getattr(error, "orig", None) or error


def as_bug(error: BaseException) -> BaseException:
    """Wrap an error in our own SQL, so that the log shows the traceback but none of the statement's values."""
    cause = driver_error(error)
    return RuntimeError(f"{type(cause).__name__}: {first_line(cause)}").with_traceback(error.__traceback__)


def first_line(error: BaseException) -> str:
    """The later lines of a driver's message may quote stored values, which must stay out of logs."""
    return str(error).strip().partition("\n")[0]
