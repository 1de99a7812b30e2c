"""A round as it lies on the table."""

from typing import Literal, NamedTuple

from blackjack.game.actions import INSURANCE_MOVES, Move, moves_for
from blackjack.game.box import Box
from blackjack.game.cards import Card, Counts
from blackjack.game.hand import Hand
from blackjack.game.rules import Rules

RoundPhase = Literal["insurance", "playing", "finished"]


class Turn(NamedTuple):
    """A box, and one of its hands. Turns compare in the order in which they come."""

    box: int
    hand: int = 0


class Round(NamedTuple):
    phase: RoundPhase
    dealer: Hand
    """The dealer's face-up cards."""
    hole: Card | None
    """The dealer's second card, while it is face down."""
    boxes: tuple[Box, ...]
    """From the left, and so in the order of their seats."""
    turn: Turn
    """Whose decision it is. In a finished round it has passed the last box."""

    shoe_at_deal: Counts
    seen: tuple[Card, ...] = ()
    """The face-up cards, in the order that they were shown."""
    seen_at_refill: int | None = None
    """How many of them had been shown when the shoe ran out, if it has."""

    drawn: tuple[Card, ...] = ()
    """Every card on the table, in the order that it left the shoe. With the moves, it is enough for a replay."""
    moves: tuple[tuple[int, Move], ...] = ()
    """Each with the box that made it."""

    @property
    def finished(self) -> bool:
        return self.phase == "finished"

    @property
    def active_box(self) -> Box:
        return self.boxes[self.turn.box]

    @property
    def active_hand(self) -> Hand:
        return self.active_box.hands[self.turn.hand]

    def boxes_of(self, seat: int) -> list[Box]:
        return [box for box in self.boxes if box.seat == seat]

    def allowed_moves(self, rules: Rules) -> tuple[Move, ...]:
        """Those of the box whose turn it is."""
        if self.phase == "playing":
            return moves_for(rules, self.active_hand, len(self.active_box.hands))
        return INSURANCE_MOVES if self.phase == "insurance" else ()
