"""A game played alone. It has the interface of a room, with one seat, no bots and no clock."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.game.actions import Action
from blackjack.game.bets import Bet
from blackjack.game.game import Game
from blackjack.game.seat import SOLO
from blackjack.sessions.common import Person, SetUpKind, Strategy


class Solo(NamedTuple):
    id: str
    table: str
    set_up: SetUpKind
    owner: str | None
    game: Game
    guest_rounds: int = 0

    @property
    def version(self) -> int:
        return self.game.version

    @property
    def people(self) -> dict[int, Person]:
        return {SOLO: Person(self.id, self.owner, acted_in=self.game.version, guest_rounds=self.guest_rounds)}

    def act(
        self, seat: int, action: Action, bets: Sequence[Bet], now: float, strategy: Strategy, *, automatic: bool = False
    ) -> "Solo":
        return self._replace(game=self.game.act(seat, action, bets, automatic=automatic))

    def claimed(self, owner: str) -> "Solo":
        """The version stays, because in a solo game each version is a step of play."""
        return self._replace(owner=owner, guest_rounds=self.game.round_number)
