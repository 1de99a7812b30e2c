"""A player's game, which is one seat of a session, and a finished round from its history."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeVar

from blackjack.game.game import Game
from blackjack.game.round import Round
from blackjack.game.rules import Rules
from blackjack.game.seat import SOLO
from blackjack.sessions.common import Person
from blackjack.sessions.room import Room
from blackjack.sessions.solo import Solo

Session = Solo | Room
S = TypeVar("S", Room, Session)
"""For a function that returns a room when it is given one."""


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

    def is_open_to(self, player_id: str | None) -> bool:
        return self.owner in (None, player_id)

    @property
    def ranked(self) -> bool:
        """Whether the rounds dealt from now on count in its owner's record."""
        return bool(self.owner) and self.session.set_up == "standard" and not self.game.restarted

    @property
    def kept_for(self) -> str | None:
        """The player whose history and progress keep the latest round.

        That is the owner, unless they may have known the cards, or saw them before they claimed the game.
        """
        may_know_cards = self.session.set_up == "stacked" or self.game.restarted
        return None if may_know_cards or self.game.round_number <= self.person.guest_rounds else self.owner

    @property
    def ranked_for(self) -> str | None:
        """The player whose record counts the latest round."""
        return self.kept_for if self.ranked else None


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
