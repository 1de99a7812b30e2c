"""Request bodies for creating a room, for its host, and for reactions."""

from typing import Annotated

from pydantic import Field

from blackjack.game.bets import check_bankroll
from blackjack.game.rules import Rules
from blackjack.inputs.base import INTEGER, InvalidInput, RequestModel, default, field_errors, match_name, parsed_by
from blackjack.inputs.games import SetUpRequest, check_seat
from blackjack.sessions.notices import REACTIONS
from blackjack.sessions.room import MAX_TURN_SECONDS
from blackjack.sessions.set_up import RoomOptions
from blackjack.sessions.tournament import MAX_ROUNDS, MIN_ENTRANTS, Tournament


class NewTournament(RequestModel):
    """The length of a tournament, and its chips."""

    rounds: Annotated[int, default(20, ge=1, le=MAX_ROUNDS), INTEGER]
    """The default is 20."""
    chips: Annotated[int, default(1000), INTEGER]
    """The chips that each seat starts with, from the table's `min_bet` to 1,000,000,000. The default is 1,000."""

    def chosen(self, rules: Rules, seats: int) -> Tournament:
        if not rules.betting:
            raise InvalidInput.field("tournament", "needs a table with bets, such as american")
        if seats < MIN_ENTRANTS:
            raise InvalidInput.field("seats", f"must be at least {MIN_ENTRANTS} for a tournament")
        with field_errors("tournament.chips"):
            check_bankroll(rules, self.chips)
        return Tournament(self.rounds, self.chips)


class NewRoom(SetUpRequest):
    """Creates a room. A seed, stacked cards, custom rules or a tournament make every game in it unranked."""

    seats: Annotated[int, INTEGER] | None = None
    """The number of seats. The default is as many as the shoe supports, which is at most 7."""
    bots: Annotated[int, default(0, ge=0), INTEGER]
    """The number of bots. They fill seats from the left, and must leave at least one free. The default is 0."""
    turn_seconds: Annotated[int, default(20, ge=1, le=MAX_TURN_SECONDS), INTEGER]
    """The time limit for each decision, and for betting once the first bet is placed. The default is 20."""
    listed: Annotated[bool, default(False, strict=True)]
    """Whether `GET /rooms` lists the room publicly. The default is false."""
    tournament: NewTournament | None = None
    """Makes the room a tournament, which its host starts. The table must have bets."""

    def options(self, rules: Rules) -> RoomOptions:
        seats = rules.max_table_boxes if self.seats is None else self.seats
        if not 1 <= seats <= rules.max_table_boxes:
            raise InvalidInput.field(
                "seats", f"must be from 1 to {rules.max_table_boxes}, the most that this shoe supports"
            )
        if self.bots >= seats:
            raise InvalidInput.field(
                "bots", f"must be at most {seats - 1} with {seats} seats, to leave one for a person"
            )
        if self.listed and (self.seed is not None or self.cards):
            raise InvalidInput.field(
                "listed", "cannot be true with a seed or stacked cards, as the creator knows the shoe"
            )
        tournament = self.tournament.chosen(rules, seats) if self.tournament else None
        return RoomOptions(seats, self.bots, self.turn_seconds, self.listed, tournament)


class HostRequest(RequestModel):
    """A request that only the room's host may make."""

    host_key: Annotated[str, Field(repr=False)]
    """From the reply to `POST /rooms`."""


class RoomChange(HostRequest):
    """The settings to change. The others stay as they are."""

    bots: Annotated[int, Field(ge=0), INTEGER] | None = None
    """The new number of bots. It cannot change while a tournament is being played."""
    turn_seconds: Annotated[int, Field(ge=1, le=MAX_TURN_SECONDS), INTEGER] | None = None
    """The new time limit. A running clock restarts with it."""

    def chosen_bots(self, most: int) -> int | None:
        if self.bots is not None and self.bots > most:
            raise InvalidInput.field("bots", f"must be at most {most} now, to leave the people their seats")
        return self.bots


class SeatRequest(HostRequest):
    """A request of the host's about one seat."""

    seat: Annotated[int, INTEGER]
    """Counting from 0."""

    def chosen_seat(self, seats: int) -> int:
        return check_seat(self.seat, seats)


def _reaction(value: object) -> str:
    return match_name("reaction", str(value), REACTIONS)


class ReactionRequest(RequestModel):
    """A reaction to send."""

    reaction: Annotated[str, parsed_by(_reaction, {"type": "string", "enum": list(REACTIONS)})]
    """A name from `GET /reactions`."""
