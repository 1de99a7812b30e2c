"""How a call can fail. Each error can be pickled, so that it crosses from a worker process."""

from dataclasses import dataclass, field
from typing import Any


class BlackjackError(Exception):
    """Any failure of a call."""

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).__new__, (type(self), *self.args), self.__dict__


@dataclass(eq=False)
class ApiError(BlackjackError):
    """The server, or a proxy in front of it, answered with an error."""

    status: int
    code: str | None
    """The problem's code, such as `action_not_allowed`. None where the error is not the API's own."""
    detail: str
    extras: dict[str, Any] = field(default_factory=dict)
    """The problem's other members: `errors`, `allowed_actions`, `version`."""
    retry_after: float | None = None
    """The seconds that the server asked the caller to wait."""

    def __str__(self) -> str:
        return f"{self.status} {self.code}: {self.detail}" if self.code else self.detail


class GameChanged(ApiError):
    """The game has moved on without this `Game`, whose `state` is now up to date. Look at it, and decide again."""


class NoReply(BlackjackError):
    """The server could not be reached, or its answer never came."""

    def __init__(self, message: str, maybe_done: bool) -> None:
        super().__init__(message)
        self.maybe_done = maybe_done
        """Whether the request may have reached the server."""


class BadReply(BlackjackError):
    """A success that is not what the API sends, as from some other site."""
