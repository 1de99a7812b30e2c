"""What a solo game and a room have in common."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from blackjack.game.actions import Action, Move
from blackjack.game.game import Game
from blackjack.game.round import Round
from blackjack.game.rules import Rules

SetUpKind = Literal["standard", "custom_rules", "stacked"]
"""How a game was set up: shuffled with the table's own rules, shuffled with changed rules or as a tournament, or with a
seed or stacked cards, so that its creator knows the shoe."""
Strategy = Callable[[Rules, Round], Move]
"""Chooses a bot's move."""
LossReason = Literal["removed", "idle"]
"""Why a person lost a seat that they did not leave."""


class NotNow(Exception):
    """The session's current state does not allow a request, such as a host's or a change of bet."""

    def __init__(self, message: str, allowed: tuple[Action, ...] = ()) -> None:
        super().__init__(message)
        self.allowed = allowed


class Identity(NamedTuple):
    """What a room remembers of a person, even after they leave."""

    owner: str | None = None
    name: str | None = None
    nickname: str | None = None


class Person(NamedTuple):
    """Whoever occupies a seat. Only a room uses the fields about time and absence."""

    game_id: str
    owner: str | None
    """A player's id, or None for a guest."""
    name: str | None = None
    active_at: float = 0
    """When they sat down, acted, or last had to wait for others."""
    bet_at: float | None = None
    """When their bet for the next round counts as placed."""
    away: bool = False
    """Nobody waits for them: they decline, stay and sit out rounds until they bet again."""
    gone: bool = False
    """They have left. The seat is held until their round is paid."""
    acted_in: int = 0
    """The last version in which they acted, or an automatic move was made for them."""
    times_acted: int = 0
    last_action: Action | None = None
    """None after an automatic move."""
    guest_rounds: int = 0
    """How many rounds had been dealt when the owner claimed this guest's seat. Those are in nobody's record."""
    nickname: str | None = None
    """Only a guest has one."""
    lost: LossReason | None = None
    """Why they are gone, unless they chose to leave."""
    reacted_at: float = 0

    @property
    def identity(self) -> Identity:
        return Identity(self.owner, self.name, self.nickname)

    @property
    def is_awaited(self) -> bool:
        """Whether the next round waits for their bet."""
        return self.bet_at is None and not self.away


def round_ended(before: Game, after: Game) -> bool:
    """Whether a round finished between these two versions of a game."""
    was_played = before.open_round or after.round_number > before.round_number
    return bool(was_played and after.round and after.round.finished)
