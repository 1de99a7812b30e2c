"""The things that are stored."""

from typing import NamedTuple

from blackjack.game.game import Game
from blackjack.game.round import Round
from blackjack.game.rules import Rules


class Player(NamedTuple):
    id: str
    name: str


class Account(NamedTuple):
    player: Player
    password: str | None
    """Hashed."""
    failures: int
    """Failed sign-ins since `failing_since`."""
    failing_since: float
    last_dealt: str | None
    """The game of the player's last ranked deal: the only one that can hold an open ranked round."""


class Record(NamedTuple):
    name: str
    wins: int
    losses: int
    pushes: int
    balance: int
    """Tenths of a chip."""
    protected: bool


class SavedGame(NamedTuple):
    id: str
    table: str
    owner: Player | None
    arranged: bool
    """It was made with a seed, stacked cards or rules of its own."""
    game: Game

    @property
    def ranked(self) -> bool:
        return self.owner is not None and not self.arranged and not self.game.restarted

    def holding(self, game: Game) -> "SavedGame":
        return SavedGame(self.id, self.table, self.owner, self.arranged, game)


class SavedRound(NamedTuple):
    game: str
    number: int
    finished_at: float
    table: str
    rules: Rules
    round: Round
