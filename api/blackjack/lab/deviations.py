"""Every possible deviation from basic strategy, and how much each would gain with a given shoe."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from blackjack.game.actions import SURRENDER_MOVES, Move, moves_for
from blackjack.game.cards import ACE, TEN, VALUES, Counts, count_values, full_shoe, without
from blackjack.game.rules import Rules
from blackjack.game.situation import NO_CARDS, Situation
from blackjack.lab.plays import INSURANCE, CellKey, cell_of
from blackjack.odds import basic_strategy
from blackjack.odds.hands import HELD, NUMBER, SIZE, Floats, hand_of
from blackjack.odds.insurance import value_with_tens
from blackjack.odds.moves import early_surrender_values
from blackjack.odds.next_round import analyse_round, hand_values_by_upcard
from blackjack.odds.openings import openings_from
from blackjack.odds.position import chance_past_peek
from blackjack.odds.rule_arrays import PLAYS

_COLUMNS: tuple[Move, ...] = (*PLAYS, "split", "surrender", "insure", "decline")
_MAX_HAND_SIZE = 8
"""The most cards in a hand that is considered. Longer hands are too rare to affect an index."""


class Deviation(NamedTuple):
    cell: CellKey
    move: Move
    instead_of: Move


class Deviations:
    """One row for each unsplit hand that basic strategy reaches, each upcard, and each alternative move."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        numbers: dict[Deviation, int] = {}
        rows = [
            (numbers.setdefault(change, len(numbers)), upcard, NUMBER[hand], orders, *map(_COLUMNS.index, change[1:]))
            for upcard in VALUES
            for hand, orders, change in _deviations_against(rules, upcard)
        ]
        self.all = list(numbers)
        self._deviation, self._upcard, self._hand, self._orders, self._move, self._basic = np.array(rows).T
        self._cards = HELD[self._hand] + np.eye(len(VALUES), dtype=int)[self._upcard - 1]

    def chances(self, shoe: Counts) -> Floats:
        """For each deviation, the probability that it is possible in a round."""
        return self._summed(self._chances(shoe))

    def gains(self, shoe: Counts) -> Floats:
        """For each deviation, the mean gain from making it when it is possible."""
        values = self._values(shoe)[self._upcard - 1, self._hand]
        rows = np.arange(len(values))
        return self._means(shoe, values[rows, self._move] - values[rows, self._basic])

    def cards_shown(self, shoe: Counts) -> Floats:
        """For each deviation, the mean number of face-up cards of each value."""
        return np.array([self._means(shoe, of_value) for of_value in self._cards.T]).T

    def _chances(self, shoe: Counts) -> Floats:
        def permutations(cards: int) -> Floats:
            """Item `n` is the number of ways to deal `n` of these cards in order."""
            return np.cumprod([1.0, *(max(cards - taken, 0) for taken in range(_MAX_HAND_SIZE + 1))], dtype=np.float64)

        ways = np.prod([permutations(copies)[held] for copies, held in zip(shoe, self._cards.T, strict=True)], axis=0)
        chances: Floats = self._orders * ways / permutations(sum(shoe))[SIZE[self._hand] + 1]
        return chances

    def _summed(self, of_rows: Floats) -> Floats:
        return np.bincount(self._deviation, of_rows).astype(float)

    def _means(self, shoe: Counts, of_rows: Floats) -> Floats:
        chances = self._chances(shoe)
        means: Floats = self._summed(chances * of_rows) / np.maximum(self._summed(chances), np.finfo(float).tiny)
        return means

    def _values(self, shoe: Counts) -> Floats:
        """Indexed by upcard, hand and move. As in the odds, deals that end at the peek count as 0 after it."""
        rules, values = self._rules, np.zeros((len(VALUES), len(NUMBER), len(_COLUMNS)))
        by_upcard = hand_values_by_upcard(rules, shoe)
        for upcard, table in by_upcard.items():
            values[upcard - 1, :, : len(PLAYS)] = table[:, : len(PLAYS)]
        openings = analyse_round(rules, shoe, by_upcard).openings
        for situation, _, _ in openings_from(rules, shoe):
            (low, high), upcard, past_peek = situation.hand, situation.upcard, chance_past_peek(situation)
            later = openings.get((low, high, upcard), {})
            moves = {move: value * past_peek for move, value in later.items()}
            if rules.asks_surrender(upcard):
                moves |= early_surrender_values(situation, later)
            for move, value in moves.items():
                values[upcard - 1, NUMBER[situation.hand], _COLUMNS.index(move)] = value
        values[ACE - 1, NUMBER[()], _COLUMNS.index("insure")] = value_with_tens(shoe[TEN - 1] / (sum(shoe) - 1))
        return values


def _deviations_against(rules: Rules, upcard: int) -> Iterator[tuple[tuple[int, ...], int, Deviation]]:
    """Yield each hand, the number of card orders in which basic strategy reaches it, and each of its deviations."""
    strategy, shoe = basic_strategy(rules), without(full_shoe(rules.decks), count_values([upcard]))
    if rules.insurance and upcard == ACE:
        yield (), 1, Deviation(INSURANCE, "insure", "decline")
    hands = Counter(tuple(sorted((first, second))) for first in VALUES for second in VALUES)
    while hands:
        longer: Counter[tuple[int, ...]] = Counter()
        for hand, orders in hands.items():
            moves = moves_for(rules, hand_of(*hand), 1, upcard)
            offers = [SURRENDER_MOVES] if moves and len(hand) == 2 and rules.asks_surrender(upcard) else []
            for choice in filter(None, [*offers, moves]):
                situation = Situation(rules, choice, hand, upcard, shoe, NO_CARDS)
                basic, cell = strategy.move(situation), cell_of(situation)
                yield from ((hand, orders, Deviation(cell, move, basic)) for move in choice if cell and move != basic)
                if basic == "hit" and len(hand) < _MAX_HAND_SIZE:
                    longer.update(
                        {tuple(sorted((*hand, value))): orders for value in VALUES if sum(hand) + value <= 21}
                    )
                if basic == "surrender":
                    break
        hands = longer
