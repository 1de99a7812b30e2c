"""A round as it lies on the table."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from blackjack.game.actions import INSURANCE_MOVES, SURRENDER_MOVES, Move, cost_of, moves_for, within_means
from blackjack.game.box import Box, stake_of
from blackjack.game.cards import ACE, Card, Counts
from blackjack.game.hand import Hand
from blackjack.game.money import Money
from blackjack.game.rules import Rules
from blackjack.game.settle import is_blackjack

RoundPhase = Literal["surrender", "insurance", "playing", "finished"]
"""In the order in which they come. The first two are questions, put to box after box before the peek."""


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
    chips: tuple[Money | None, ...] = (None,)
    """What each seat had before it bet, if its chips are limited."""
    automatic: tuple[int, ...] = ()
    """The places in `moves` of those that were made for someone who had left, or whose time had run out."""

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

    def chips_left(self, seat: int) -> Money | None:
        chips = self.chips[seat]
        return None if chips is None else chips - stake_of(self.boxes_of(seat))

    def allowed_moves(self, rules: Rules) -> tuple[Move, ...]:
        """Those of the hand whose turn it is. The dealer passes by one that has none."""
        if self.finished:
            return ()
        box = self.active_box
        return within_means(self.moves_by_the_rules(rules), box, self.chips_left(box.seat))

    def costs(self, moves: Iterable[Move]) -> dict[Move, Money]:
        """What each of these moves would stake, of those that stake anything."""
        return {move: cost for move in moves if (cost := cost_of(move, self.active_box)) is not None}

    def moves_by_the_rules(self, rules: Rules) -> tuple[Move, ...]:
        """As `allowed_moves`, whether they can be paid for or not."""
        hand, upcard = self.active_hand, self.dealer.cards[0].value
        if self.phase == "surrender":
            return SURRENDER_MOVES if rules.asks_surrender(upcard) and not is_blackjack(rules, hand) else ()
        if self.phase == "insurance":
            return INSURANCE_MOVES if rules.insurance and upcard == ACE and not hand.surrendered else ()
        return moves_for(rules, hand, len(self.active_box.hands), upcard)
