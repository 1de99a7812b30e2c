"""What can go wrong with a database."""


class CannotOpen(Exception):
    """The database cannot be used at all. The message is one line for whoever starts the server."""


class OutOfReach(Exception):
    """The database is down, full or too busy. It may work again later."""


class Conflict(Exception):
    """Another transaction got there first, so this one is rolled back and run again."""


def first_line(error: BaseException) -> str:
    """A driver's further lines may quote stored values, which must stay out of logs."""
    return str(error).strip().partition("\n")[0]
