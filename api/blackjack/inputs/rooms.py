"""The body that makes a room."""

from typing import Annotated

from blackjack.game.rules import Rules
from blackjack.inputs.base import WHOLE, Invalid, default
from blackjack.inputs.games import WithShoe
from blackjack.room import LONGEST_TURN


class NewRoom(WithShoe):
    """A seed, stacked cards or changed rules make its seats' games unranked."""

    seats: Annotated[int, WHOLE] | None = None
    """By default as many as the shoe serves, which is 7 at most."""
    bots: Annotated[int, default(0, ge=0), WHOLE]
    """They take the seats from the left, and leave at least one. There are none unless named."""
    turn_seconds: Annotated[int, default(20, ge=1, le=LONGEST_TURN), WHOLE]
    """The time for each decision, and for betting after the first bet. It is 20 unless named."""
    listed: Annotated[bool, default(False, strict=True)]
    """Whether `GET /rooms` shows it to anyone."""

    def chosen_seats(self, rules: Rules) -> int:
        seats = rules.most_boxes if self.seats is None else self.seats
        if not 1 <= seats <= rules.most_boxes:
            raise Invalid.field("seats", f"must be from 1 to {rules.most_boxes}, which is all that this shoe serves")
        if self.bots >= seats:
            raise Invalid.field(
                "bots", f"must leave a seat for a person, so {seats - 1} is the most with {seats} seats"
            )
        return seats

    def check_listing(self) -> None:
        if self.listed and (self.seed is not None or self.cards):
            raise Invalid.field("listed", "cannot be true with a seed or stacked cards, as the maker knows the shoe")
