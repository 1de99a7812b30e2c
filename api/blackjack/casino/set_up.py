"""What a new game or room is made of."""

import secrets
from typing import NamedTuple

from blackjack.game.cards import Card
from blackjack.game.game import Game
from blackjack.game.rules import Rules
from blackjack.game.shuffle import SECRET_BYTES, secret_from_seed
from blackjack.game.tables import is_custom


class SetUp(NamedTuple):
    table: str
    rules: Rules
    seed: str | None = None
    cards: tuple[Card, ...] = ()

    @property
    def stacked(self) -> bool:
        """Whoever asks for it knows the shoe."""
        return self.seed is not None or bool(self.cards)

    @property
    def arranged(self) -> bool:
        return self.stacked or is_custom(self.table, self.rules)

    def game(self, bankroll: int | None = None) -> Game:
        secret = secrets.token_bytes(SECRET_BYTES) if self.seed is None else secret_from_seed(self.seed)
        return Game.start(self.rules, secret, self.cards, bankroll)
