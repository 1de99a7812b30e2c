"""The request body for creating a room."""

from typing import Annotated

from blackjack.game.rules import Rules
from blackjack.inputs.base import INTEGER, InvalidInput, default
from blackjack.inputs.games import SetUpRequest
from blackjack.sessions.room import MAX_TURN_SECONDS


class NewRoom(SetUpRequest):
    """Creates a room. A seed, stacked cards or custom rules make every game in it unranked."""

    seats: Annotated[int, INTEGER] | None = None
    """The number of seats. The default is as many as the shoe supports, which is at most 7."""
    bots: Annotated[int, default(0, ge=0), INTEGER]
    """The number of bots. They fill seats from the left, and must leave at least one free. The default is 0."""
    turn_seconds: Annotated[int, default(20, ge=1, le=MAX_TURN_SECONDS), INTEGER]
    """The time limit for each decision, and for betting once the first bet is placed. The default is 20."""
    listed: Annotated[bool, default(False, strict=True)]
    """Whether `GET /rooms` lists the room publicly. The default is false."""

    def chosen_seats(self, rules: Rules) -> int:
        seats = rules.max_table_boxes if self.seats is None else self.seats
        if not 1 <= seats <= rules.max_table_boxes:
            raise InvalidInput.field(
                "seats", f"must be from 1 to {rules.max_table_boxes}, the most that this shoe supports"
            )
        if self.bots >= seats:
            raise InvalidInput.field(
                "bots", f"must be at most {seats - 1} with {seats} seats, to leave one for a person"
            )
        return seats

    def check_listing(self) -> None:
        if self.listed and (self.seed is not None or self.cards):
            raise InvalidInput.field(
                "listed", "cannot be true with a seed or stacked cards, as the creator knows the shoe"
            )
