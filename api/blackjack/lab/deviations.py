"""Every possible deviation from basic strategy, and how much each would gain with a given shoe."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import NamedTuple

import numpy as np

from blackjack.game.actions import SURRENDER_MOVES, Move, moves_for
from blackjack.game.cards import ACE, TEN, VALUES, Counts
from blackjack.game.rules import Rules
from blackjack.game.settle import is_blackjack
from blackjack.game.situation import NO_CARDS, Situation, Values
from blackjack.lab.decisions import CHOICES, DECLINE, INSURE
from blackjack.odds import basic_strategy
from blackjack.odds.chart import INSURANCE, Cell, dealer_hands
from blackjack.odds.first_moves import FirstMoves
from blackjack.odds.hands import HANDS, HELD, NUMBER, Floats, hand_of
from blackjack.odds.insurance import value_with_tens
from blackjack.odds.moves import early_surrender_value
from blackjack.odds.next_round import best_values
from blackjack.odds.openings import FIRST_HANDS, Deals
from blackjack.odds.position import position_in
from blackjack.odds.rule_arrays import MOVES, SURRENDER, arrays_for

_MAX_HAND_SIZE = 8
"""The most cards in a hand that is considered. Longer hands are too rare to affect an index."""


class Deviation(NamedTuple):
    cell: Cell
    move: Move
    instead_of: Move


class Deviations:
    """One row for each unsplit hand that basic strategy reaches, each dealer's hand, and each other move."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        numbers: dict[Deviation, int] = {}
        dealers = dealer_hands(rules)
        rows = [
            (numbers.setdefault(change, len(numbers)), column, NUMBER[hand], orders, *map(CHOICES.index, change[1:]))
            for column, dealer in enumerate(dealers)
            for hand, orders, change in _deviations_against(rules, dealer)
        ]
        self.all = list(numbers)
        self._deviation, self._dealer, self._hand, self._orders, self._move, self._basic = np.array(rows).T
        self._cards = HELD[self._hand] + HELD[[NUMBER[dealer] for dealer in dealers]][self._dealer]

    def chances(self, shoe: Counts) -> Floats:
        """For each deviation, the probability that it is possible in a round."""
        return self._summed(self._chances(shoe))

    def gains(self, shoe: Counts) -> Floats:
        """For each deviation, the mean gain from making it when it is possible."""
        values = self._values(shoe)[self._dealer, self._hand]
        rows = np.arange(len(values))
        return self._means(shoe, values[rows, self._move] - values[rows, self._basic])

    def cards_shown(self, shoe: Counts) -> Floats:
        """For each deviation, the mean number of face-up cards of each value."""
        return np.array([self._means(shoe, of_value) for of_value in self._cards.T]).T

    def _chances(self, shoe: Counts) -> Floats:
        def permutations(cards: int) -> Floats:
            """Item `n` is the number of ways to deal `n` of these cards in order."""
            return np.cumprod([1.0, *(max(cards - taken, 0) for taken in range(_MAX_HAND_SIZE + 2))], dtype=np.float64)

        ways = np.prod([permutations(copies)[held] for copies, held in zip(shoe, self._cards.T, strict=True)], axis=0)
        chances: Floats = self._orders * ways / permutations(sum(shoe))[self._cards.sum(axis=1)]
        return chances

    def _summed(self, of_rows: Floats) -> Floats:
        return np.bincount(self._deviation, of_rows).astype(float)

    def _means(self, shoe: Counts, of_rows: Floats) -> Floats:
        chances = self._chances(shoe)
        means: Floats = self._summed(chances * of_rows) / np.maximum(self._summed(chances), np.finfo(float).tiny)
        return means

    def _values(self, shoe: Counts) -> Floats:
        """By the dealer's hand, the player's, and move. Deals that end at the peek count as 0 after it."""
        deals, arrays = Deals(self._rules, shoe), partial(arrays_for, self._rules, mean_suits=True)
        values, first_moves = np.zeros((len(deals.starts), HANDS, len(CHOICES))), FirstMoves(deals)
        for number, start in deals:
            dealt = first_moves.add(number, position_in(start), arrays)
            values[number, :, : len(MOVES)] = dealt.values[0, :, : len(MOVES)]
        first = values[:, FIRST_HANDS]
        first[..., : len(MOVES)] = first_moves.values()
        first[..., DECLINE] = deals.before_peek(best_values(deals, first[..., : len(MOVES)]))
        first[deals.openings.asks_surrender, SURRENDER] = early_surrender_value(self._rules)
        values[:, FIRST_HANDS] = first
        values[ACE - 1, NUMBER[()], INSURE] = value_with_tens(shoe[TEN - 1] / (sum(shoe) - 1))
        return values


def _deviations_against(rules: Rules, dealer: Values) -> Iterator[tuple[Values, int, Deviation]]:
    """Yield each hand, the number of card orders in which basic strategy reaches it, and each of its deviations."""
    strategy, upcard = basic_strategy(rules), dealer[0]
    if rules.insurance and upcard == ACE:
        yield (), 1, Deviation(INSURANCE, "insure", "decline")
    deals = [] if is_blackjack(rules, hand_of(*dealer)) else [*product(VALUES, VALUES)] * len(set(dealer))
    hands = Counter(tuple(sorted(cards)) for cards in deals)
    while hands:
        longer: Counter[Values] = Counter()
        for hand, orders in hands.items():
            moves = moves_for(rules, hand_of(*hand), upcard)
            offers = [SURRENDER_MOVES] if moves and len(hand) == 2 and rules.asks_surrender(upcard) else []
            for choice in filter(None, [*offers, moves]):
                basic, cell, _, main = strategy.look_up(Situation(rules, choice, hand, dealer, NO_CARDS, NO_CARDS))
                if cell and main:
                    yield from ((hand, orders, Deviation(cell, move, basic)) for move in choice if move != basic)
                if basic == "hit" and len(hand) < _MAX_HAND_SIZE:
                    longer.update(
                        {tuple(sorted((*hand, value))): orders for value in VALUES if sum(hand) + value <= 21}
                    )
                if basic == "surrender":
                    break
        hands = longer
