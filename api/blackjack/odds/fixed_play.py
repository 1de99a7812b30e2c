"""The exact value of a round for a player who always makes the same move with the same hand."""

from collections.abc import Callable, Mapping
from functools import partial

import numpy as np

from blackjack.game.actions import INSURANCE_MOVES, SURRENDER_MOVES, Move
from blackjack.game.cards import ACE, Counts, count_values, without
from blackjack.game.rules import Rules
from blackjack.game.situation import NO_CARDS, Situation, Values
from blackjack.odds.chart import dealer_hands
from blackjack.odds.classes import LIVE_CLASSES
from blackjack.odds.first_moves import FirstMoves
from blackjack.odds.hands import Floats
from blackjack.odds.insurance import insurance_value
from blackjack.odds.layers import Origin, layers_for
from blackjack.odds.openings import FIRST_CARDS, Deals, openings_for
from blackjack.odds.position import Position, position_in
from blackjack.odds.rule_arrays import MOVES, SPLIT, RuleArrays, arrays_for, bits_of, plays_by_hand
from blackjack.odds.split import ArraysFor

Choose = Callable[[Situation], Move]
"""Depends only on the hand's class, doubles and free bet, the dealer's cards and the allowed moves. It is assumed to
resplit any pair that it splits."""

_CLASS_VALUES = [hands[0].values for hands in LIVE_CLASSES]


class FixedPlay:
    """A strategy, tabulated."""

    def __init__(self, rules: Rules, choose: Choose) -> None:
        self._rules, self._choose, openings = rules, choose, openings_for(rules)
        self._arrays: dict[tuple[Values, Origin], RuleArrays] = {}
        self._first_moves = np.zeros_like(openings.allowed)
        self._surrenders, self._insures = np.zeros((2, *openings.asks_surrender.shape), bool)
        for number, dealer in enumerate(dealer_hands(rules)):
            for index, (hand, allowed) in enumerate(zip(FIRST_CARDS, openings.allowed[number].tolist(), strict=True)):
                moves = tuple(move for move, is_allowed in zip(MOVES, allowed, strict=True) if is_allowed)
                self._first_moves[number, index, MOVES.index(self._move(moves, hand, dealer))] = True
                if openings.asks_surrender[number, index] and self._move(SURRENDER_MOVES, hand, dealer) != "decline":
                    self._surrenders[number, index] = True
                elif rules.insurance and dealer == (ACE,):
                    self._insures[number, index] = self._move(INSURANCE_MOVES, hand, dealer) != "decline"

    def start(self, deals: Deals) -> FirstMoves:
        return FirstMoves(deals, self._first_moves[..., SPLIT])

    def arrays_against(self, dealer: Values) -> ArraysFor:
        return partial(self._arrays_for, dealer)

    def value(self, deals: Deals, first_moves: FirstMoves) -> float:
        """The value of a round, once every dealer's hand has been added to what `start` gave."""
        return float(np.vdot(deals.chance, self._by_deal(deals, first_moves)))

    def values_by_dealer(self, deals: Deals, positions: Mapping[int, Position]) -> list[float]:
        """What each dealer's hand adds to the value of a round. One that is played against needs its position."""
        first_moves = self.start(deals)
        for number, position in positions.items():
            first_moves.add(number, position, self.arrays_against(deals.starts[number].dealer))
        values: list[float] = (deals.chance * self._by_deal(deals, first_moves)).sum(axis=1).tolist()
        return values

    def round_value(self, shoe: Counts) -> float:
        deals = Deals(self._rules, shoe)
        return sum(self.values_by_dealer(deals, {number: position_in(start) for number, start in deals}))

    def _by_deal(self, deals: Deals, first_moves: FirstMoves) -> Floats:
        played_on = first_moves.values()[self._first_moves].reshape(deals.chance.shape)
        values: Floats = deals.before_peek(played_on) + self._surrenders * deals.surrender_gain(played_on)
        for number, index in np.argwhere(self._insures & (deals.chance > 0)).tolist():
            start, hand = deals.starts[number], FIRST_CARDS[index]
            dealt = start._replace(hand=hand, unseen=without(start.unseen, count_values(hand)))
            values[number, index] += insurance_value(dealt)[0]
        return values

    def _move(
        self, moves: tuple[Move, ...], hand: Values, dealer: Values, doubles: int = 0, free: bool = False
    ) -> Move:
        if len(moves) < 2:
            return "stay"
        unseen = self._rules.pack.counts
        return self._choose(Situation(self._rules, moves, hand, dealer, unseen, NO_CARDS, doubles=doubles, free=free))

    def _arrays_for(self, dealer: Values, origin: Origin) -> RuleArrays:
        """The rules with one play left for each hand. They are tabulated when first needed."""
        if (dealer, origin) not in self._arrays:
            plays = [
                [
                    bits_of([self._move(_unsplit(moves), hand, dealer, layer.staked.doubles, layer.staked.free)])
                    for hand, moves in zip(_CLASS_VALUES, layer.moves, strict=False)
                ]
                for layer in layers_for(self._rules, origin)
            ]
            arrays = arrays_for(self._rules, origin, mean_suits=True)
            self._arrays[dealer, origin] = arrays._replace(plays=plays_by_hand(plays))
        return self._arrays[dealer, origin]


def _unsplit(moves: tuple[Move, ...]) -> tuple[Move, ...]:
    return tuple(move for move in moves if move != "split") if "split" in moves else moves
