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
from blackjack.sessions.solo import Solo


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
