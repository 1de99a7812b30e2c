"""Why the casino says no. Each message tells the caller what to do."""


class NotFound(Exception):
    pass


class Unauthorized(Exception):
    pass


class BadToken(Unauthorized):
    def __init__(self) -> None:
        super().__init__("This token is no longer good. Sign in again with POST /players.")


class Forbidden(Exception):
    pass


class NoDecision(Exception):
    pass


class VersionMismatch(Exception):
    def __init__(self, version: int) -> None:
        super().__init__(f"The game is at version {version}, so nothing was done. GET it, and decide again.")
        self.version = version


class CallerLeft(Exception):
    """There is no one to answer any more."""


class TryLater(Exception):
    def __init__(self, message: str, seconds: int) -> None:
        super().__init__(message)
        self.seconds = seconds


class TooMany(TryLater):
    """The caller has asked too often."""


class Full(TryLater):
    """The server has no room, whoever asks."""
