"""A player's game, which is one seat of a session, and a finished round from its history."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from blackjack.game.game import Game
from blackjack.game.round import Round
from blackjack.game.rules import Rules
from blackjack.game.seat import SOLO
from blackjack.sessions.common import Person
from blackjack.sessions.room import Room
from blackjack.sessions.solo import Solo

Session = Solo | Room


class SavedGame(NamedTuple):
    session: Session
    seat: int = SOLO

    @classmethod
    def find(cls, session: Session, game_id: str) -> "SavedGame | None":
        """The seat with this game id, unless its player has left."""
        seats = (seat for seat, person in session.people.items() if person.game_id == game_id and not person.gone)
        return next((cls(session, seat) for seat in seats), None)

    @property
    def person(self) -> Person:
        return self.session.people[self.seat]

    @property
    def id(self) -> str:
        return self.person.game_id

    @property
    def owner(self) -> str | None:
        return self.person.owner

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def kept_for(self) -> str | None:
        """The player whose history and progress keep its rounds: its owner, unless they may know the cards."""
        return None if self.session.set_up == "stacked" or self.game.restarted else self.owner

    @property
    def ranked_for(self) -> str | None:
        """The player whose record counts its rounds."""
        return self.kept_for if self.session.set_up == "standard" else None


@dataclass(frozen=True)
class SavedRound:
    game_id: str
    number: int
    finished_at: float
    table: str
    rules: Rules
    seat: int
    """The seat whose history it belongs to."""
    read_round: Callable[[], Round]

    @cached_property
    def round(self) -> Round:
        """Loaded lazily, because loading takes longer than everything else that a stored review needs."""
        return self.read_round()
