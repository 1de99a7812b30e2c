"""The choices that start a new game or room."""

import secrets
from typing import NamedTuple

from blackjack.game.cards import Card
from blackjack.game.game import Game
from blackjack.game.rules import Rules
from blackjack.game.shuffle import SECRET_BYTES, secret_from_seed
from blackjack.game.tables import is_custom
from blackjack.ids import new_id
from blackjack.sessions.common import SetUpKind
from blackjack.sessions.room import Room
from blackjack.sessions.solo import Solo
from blackjack.sessions.tournament import Tournament


class RoomOptions(NamedTuple):
    seats: int
    bots: int
    turn_seconds: int
    listed: bool = False
    tournament: Tournament | None = None


class SetUp(NamedTuple):
    table: str
    rules: Rules
    seed: str | None = None
    cards: tuple[Card, ...] = ()

    @property
    def kind(self) -> SetUpKind:
        if self.seed is not None or self.cards:
            return "stacked"
        return "custom_rules" if is_custom(self.table, self.rules) else "standard"

    def game(self, bankroll: int | None = None) -> Game:
        secret = secrets.token_bytes(SECRET_BYTES) if self.seed is None else secret_from_seed(self.seed)
        return Game.start(self.rules, secret, self.cards, bankroll)

    def solo(self, owner: str | None = None, bankroll: int | None = None) -> Solo:
        return Solo(new_id(), self.table, self.kind, owner, self.game(bankroll))

    def room(self, options: RoomOptions, host: str, now: float) -> Room:
        """A tournament changes how people bet, so its rounds are kept like those with custom rules, and not ranked."""
        seats, bots, turn_seconds, listed, tournament = options
        game = self.game(tournament and tournament.chips).shared_by(seats)._replace(closed=bool(tournament))
        kind = "custom_rules" if tournament and self.kind == "standard" else self.kind
        room = Room(new_id(), self.table, kind, listed, turn_seconds, tuple(range(bots)), game, {}, now)
        return room._replace(host=host, tournament=tournament)
