"""A game and a round, with what is stored beside each."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from blackjack.game.game import Game
from blackjack.game.round import Round
from blackjack.game.rules import Rules
from blackjack.game.seat import SOLO
from blackjack.room import Room


class SavedGame(NamedTuple):
    id: str
    table: str
    owner: str | None
    """A player's id."""
    arranged: bool
    """It was made with a seed, stacked cards or rules of its own."""
    stacked: bool
    """Its maker knows the shoe."""
    game: Game
    seat: int = SOLO
    room: Room | None = None
    """A seat in a room is a game too. What is stored of it is the room."""

    @classmethod
    def in_room(cls, room: Room, seat: int) -> "SavedGame":
        person = room.people[seat]
        return cls(person.game, room.table, person.owner, room.arranged, room.stacked, room.game, seat, room)

    @classmethod
    def with_id_in(cls, room: Room, game_id: str) -> "SavedGame | None":
        seats = (seat for seat, person in room.people.items() if person.game == game_id and not person.gone)
        return next((cls.in_room(room, seat) for seat in seats), None)

    @property
    def version(self) -> int:
        return self.game.version

    @property
    def kept_for(self) -> str | None:
        """The player in whose history and progress its rounds stay: its owner, unless they may know the cards."""
        return None if self.stacked or self.game.restarted else self.owner

    @property
    def ranked_for(self) -> str | None:
        """The player in whose record its rounds count."""
        return None if self.arranged else self.kept_for

    @property
    def ranked(self) -> bool:
        return self.ranked_for is not None

    def holding(self, game: Game) -> "SavedGame":
        return SavedGame(self.id, self.table, self.owner, self.arranged, self.stacked, game)


@dataclass(frozen=True)
class SavedRound:
    game: str
    number: int
    finished_at: float
    table: str
    rules: Rules
    seat: int
    """Whose history it is in."""
    read_round: Callable[[], Round]

    @cached_property
    def round(self) -> Round:
        """Read only when it is wanted, since that takes longer than all the rest of a stored review."""
        return self.read_round()
