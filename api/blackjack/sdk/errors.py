"""The SDK's errors. Each can be pickled, so that a worker process can raise it in its parent."""

from dataclasses import dataclass, field
from typing import Any


class BlackjackError(Exception):
    """The base class of every error that a call raises."""

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).__new__, (type(self), *self.args), self.__dict__


@dataclass(eq=False)
class ApiError(BlackjackError):
    """The server, or a proxy in front of it, answered with an error."""

    status: int
    code: str | None
    """The API's error code, such as `action_not_allowed`. None if the error came from elsewhere, such as a proxy."""
    detail: str
    extras: dict[str, Any] = field(default_factory=dict)
    """The other fields of the error's JSON body, such as `errors`, `allowed_actions` and `version`."""
    retry_after: float | None = None
    """The seconds that the server asked the caller to wait."""

    def __str__(self) -> str:
        return f"{self.status} {self.code}: {self.detail}" if self.code else self.detail


class GameChanged(ApiError):
    """The game was changed from elsewhere. `Game.state` has been refreshed: check it before you act again."""


class SeatLost(ApiError):
    """The seat was taken from its player. `detail` says why in a sentence."""

    @property
    def reason(self) -> str:
        """`removed` by the host, or `idle`."""
        return str(self.extras["reason"])


class NoReply(BlackjackError):
    """The server could not be reached, or its answer never came."""

    def __init__(self, message: str, maybe_done: bool) -> None:
        super().__init__(message)
        self.maybe_done = maybe_done
        """Whether the request may have reached the server."""


class BadReply(BlackjackError):
    """A successful reply that is not in the API's format, as when the URL belongs to another site."""
