"""The state of one round."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from blackjack.game.actions import INSURANCE_MOVES, SURRENDER_MOVES, Move, cost_of, moves_for
from blackjack.game.box import Box, stake_of
from blackjack.game.cards import ACE, Card, Copies, Counts
from blackjack.game.hand import Hand
from blackjack.game.money import Money
from blackjack.game.rules import Rules
from blackjack.game.settle import is_blackjack

RoundPhase = Literal["surrender", "insurance", "playing", "finished"]
"""In order. In the first two, each box in turn is offered early surrender or insurance, before the dealer peeks."""


class Turn(NamedTuple):
    """The indexes of a box and of one of its hands. Turns sort in playing order."""

    box: int
    hand: int = 0


class Round(NamedTuple):
    phase: RoundPhase
    dealer: Hand
    """The dealer's face-up cards."""
    hole: Card | None
    """The dealer's second card, while it is face down."""
    boxes: tuple[Box, ...]
    """Left to right, which is also seat order."""
    turn: Turn
    """The hand that is to act. In a finished round it points past the last box."""

    shoe_at_deal: Counts
    seen: tuple[Card, ...] = ()
    """The face-up cards, in the order that they were shown."""
    seen_at_refill: int | None = None
    """The length of `seen` when the shoe ran out in this round. None if it has not."""

    drawn: tuple[Card, ...] = ()
    """Every card on the table, in the order drawn. Together with `moves`, it is enough to replay the round."""
    moves: tuple[tuple[int, Move], ...] = ()
    """Each move, with the index of the box that made it."""
    chips: tuple[Money | None, ...] = (None,)
    """Each seat's chips before it bet. None for unlimited chips."""
    automatic: tuple[int, ...] = ()
    """The indexes in `moves` of the moves made automatically, for a player who left or ran out of time."""
    copies_at_deal: Copies | None = None
    """`shoe_at_deal` with its suits. It is kept only where a bonus makes the odds depend on them."""

    @property
    def finished(self) -> bool:
        return self.phase == "finished"

    @property
    def active_box(self) -> Box:
        return self.boxes[self.turn.box]

    @property
    def active_hand(self) -> Hand:
        box, hand = self.turn
        return self.boxes[box].hands[hand]

    def boxes_of(self, seat: int) -> list[Box]:
        return [box for box in self.boxes if box.seat == seat]

    def chips_left(self, seat: int) -> Money | None:
        chips = self.chips[seat]
        return None if chips is None else chips - stake_of(self.boxes_of(seat))

    def allowed_moves(self, rules: Rules) -> tuple[Move, ...]:
        """The moves allowed for the active hand. The dealer skips a hand that has none."""
        if self.phase == "finished":
            return ()
        moves = self.moves_ignoring_cost(rules)
        if not moves or (chips := self.chips_left(self.active_box.seat)) is None:
            return moves
        costs = self.costs(rules, moves)
        affordable = tuple([move for move in moves if move not in costs or costs[move] <= chips])
        return affordable if len(affordable) > 1 else ()  # one move is no choice

    def costs(self, rules: Rules, moves: Iterable[Move]) -> dict[Move, Money]:
        """The player's extra stake for each of `moves` that adds to the box's."""
        box, hand = self.active_box, self.active_hand
        return {move: cost for move in moves if (cost := cost_of(rules, move, box, hand)) is not None}

    def splits_left(self, rules: Rules) -> int:
        """How many more hands the active box has room for, and the table too."""
        at_table = rules.max_table_hands - sum([len(box.hands) for box in self.boxes])
        return min(rules.max_hands - len(self.active_box.hands), at_table)

    def moves_ignoring_cost(self, rules: Rules) -> tuple[Move, ...]:
        """Like `allowed_moves`, but including moves that the seat cannot afford."""
        hand, upcard = self.active_hand, self.dealer.cards[0].value
        if self.phase == "surrender":
            return SURRENDER_MOVES if rules.asks_surrender(upcard) and not is_blackjack(rules, hand) else ()
        if self.phase == "insurance":
            return INSURANCE_MOVES if rules.insurance and upcard == ACE and not hand.surrendered else ()
        return moves_for(rules, hand, upcard, may_split=hand.pair and self.splits_left(rules) > 0)
