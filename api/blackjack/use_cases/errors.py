"""Why a request is refused. Each message tells the caller what to do."""

from typing import Any

from blackjack.game.actions import Action
from blackjack.game.game import ActionNotAllowed
from blackjack.inputs.base import InvalidInput
from blackjack.sessions.common import LossReason, NotNow
from blackjack.sessions.seating import SeatTaken


class Refusal(Exception):
    code: str
    """The problem's code in the API."""


class NotFound(Refusal):
    code = "not_found"


class GameNotFound(NotFound):
    def __init__(self) -> None:
        super().__init__("There is no such game: it may have been quit, or left idle. Make one with POST /games.")


class SeatLost(NotFound):
    def __init__(self, reason: LossReason) -> None:
        messages = {"removed": "The room's host removed you", "idle": "You were idle for too long, and were removed"}
        super().__init__(f"{messages[reason]} from this seat.")
        self.reason = reason


class NotInRoom(NotNow):
    def __init__(self, allowed: tuple[Action, ...]) -> None:
        super().__init__("That is only for a seat in a room.", allowed)


class RoundNotFound(NotFound):
    def __init__(self, number: int) -> None:
        super().__init__(f"This game has no finished round {number}. GET /games/{{id}}/rounds lists them.")


class Unauthorized(Refusal):
    code = "unauthorized"


class BadToken(Unauthorized):
    def __init__(self) -> None:
        super().__init__("This token is no longer valid. Sign in again with POST /players.")


class Forbidden(Refusal):
    code = "forbidden"


class NoDecision(Refusal):
    code = "no_decision"


class TooLarge(Refusal):
    code = "too_large"


class VersionMismatch(Refusal):
    code = "version_mismatch"

    def __init__(self, version: int) -> None:
        super().__init__(f"The game is at version {version}, so nothing was done. GET it, and decide again.")
        self.version = version


class RetryLater(Exception):
    def __init__(self, message: str, seconds: int) -> None:
        super().__init__(message)
        self.seconds = seconds


class RateLimited(RetryLater):
    """The caller has made too many requests."""


class ServerBusy(RetryLater):
    """The server is at capacity, whoever calls."""


class ServerStopping(ServerBusy):
    def __init__(self) -> None:
        super().__init__("The server is stopping. Try again in a moment.", seconds=2)


class CallerDisconnected(Exception):
    """The client has disconnected, so there is nobody to answer."""


REFUSALS = (Refusal, InvalidInput, ActionNotAllowed, NotNow, SeatTaken)


def code_and_extras(error: Exception) -> tuple[str, dict[str, Any]]:
    """For one of `REFUSALS`: the problem's code, and its members besides the message."""
    match error:
        case InvalidInput():
            return "invalid_request", {"errors": error.errors}
        case ActionNotAllowed() | NotNow():
            return "action_not_allowed", {"allowed_actions": list(error.allowed)}
        case VersionMismatch():
            return error.code, {"version": error.version}
        case SeatLost():
            return error.code, {"reason": error.reason}
        case Refusal():
            return error.code, {}
        case SeatTaken():
            return "seat_taken", {}
    raise TypeError(f"{error!r} is not a refusal")
