"""A game and a round, with what is stored beside each."""

from typing import NamedTuple

from blackjack.game.game import Game
from blackjack.game.round import Round
from blackjack.game.rules import Rules


class SavedGame(NamedTuple):
    id: str
    table: str
    owner: str | None
    """A player's id."""
    arranged: bool
    """It was made with a seed, stacked cards or rules of its own."""
    game: Game

    @property
    def ranked_for(self) -> str | None:
        """The player in whose record its rounds count."""
        return None if self.arranged or self.game.restarted else self.owner

    @property
    def ranked(self) -> bool:
        return self.ranked_for is not None

    def holding(self, game: Game) -> "SavedGame":
        return SavedGame(self.id, self.table, self.owner, self.arranged, game)


class SavedRound(NamedTuple):
    game: str
    number: int
    finished_at: float
    table: str
    rules: Rules
    round: Round
    seat: int
    """Whose history it is in."""
