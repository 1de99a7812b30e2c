"""Every way to leave basic strategy, and what each would gain from a given shoe."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from blackjack.game.actions import SURRENDER_MOVES, Move, moves_for
from blackjack.game.cards import ACE, TEN, VALUES, Counts, count_values, full_shoe, without
from blackjack.game.rules import Rules
from blackjack.game.situation import NO_CARDS, Situation
from blackjack.lab.plays import INSURANCE, Place, place_of
from blackjack.odds import basic_strategy
from blackjack.odds.hands import HELD, NUMBER, SIZE, Floats, hand_of
from blackjack.odds.insurance import value_with_tens
from blackjack.odds.moves import early_surrender_values
from blackjack.odds.next_round import analyse_round, played_out_by_upcard
from blackjack.odds.openings import openings_from
from blackjack.odds.position import chance_past_peek
from blackjack.odds.rule_arrays import PLAYS

_COLUMNS: tuple[Move, ...] = (*PLAYS, "split", "surrender", "insure", "decline")
_LONGEST = 8
"""Longer hands are too rare to move an index."""


class Deviation(NamedTuple):
    place: Place
    move: Move
    instead_of: Move


class Deviations:
    """A row for each unsplit hand and upcard that basic strategy meets, with each move that it does not make."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        numbers: dict[Deviation, int] = {}
        rows = [
            (numbers.setdefault(one, len(numbers)), upcard, NUMBER[hand], orders, *map(_COLUMNS.index, one[1:]))
            for upcard in VALUES
            for hand, orders, one in _met_against(rules, upcard)
        ]
        self.all = list(numbers)
        self._of, self._upcard, self._hand, self._orders, self._move, self._usual = np.array(rows).T
        self._cards = HELD[self._hand] + np.eye(len(VALUES), dtype=int)[self._upcard - 1]

    def chances(self, shoe: Counts) -> Floats:
        """That a round comes to each deviation."""
        return self._summed(self._chances(shoe))

    def gains(self, shoe: Counts) -> Floats:
        """Of making each, for every time that a round comes to it."""
        values = self._values(shoe)[self._upcard - 1, self._hand]
        rows = np.arange(len(values))
        return self._means(shoe, values[rows, self._move] - values[rows, self._usual])

    def cards_shown(self, shoe: Counts) -> Floats:
        """How many of each value lie face up at each deviation, on average."""
        return np.array([self._means(shoe, of_value) for of_value in self._cards.T]).T

    def _chances(self, shoe: Counts) -> Floats:
        def falling(start: int, longest: int) -> Floats:
            return np.cumprod([1.0, *(max(start - taken, 0) for taken in range(longest))], dtype=np.float64)

        ways = np.prod(
            [falling(copies, _LONGEST + 1)[held] for copies, held in zip(shoe, self._cards.T, strict=True)], axis=0
        )
        chances: Floats = self._orders * ways / falling(sum(shoe), _LONGEST + 1)[SIZE[self._hand] + 1]
        return chances

    def _summed(self, of_rows: Floats) -> Floats:
        return np.bincount(self._of, of_rows).astype(float)

    def _means(self, shoe: Counts, of_rows: Floats) -> Floats:
        chances = self._chances(shoe)
        means: Floats = self._summed(chances * of_rows) / np.maximum(self._summed(chances), np.finfo(float).tiny)
        return means

    def _values(self, shoe: Counts) -> Floats:
        """By upcard, hand and move. As in the odds, a deal that the peek ends counts nothing towards a later move."""
        rules, values = self._rules, np.zeros((len(VALUES), len(NUMBER), len(_COLUMNS)))
        against = played_out_by_upcard(rules, shoe)
        for upcard, played_out in against.items():
            values[upcard - 1, :, : len(PLAYS)] = played_out[:, : len(PLAYS)]
        openings = analyse_round(rules, shoe, against).openings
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


def _met_against(rules: Rules, upcard: int) -> Iterator[tuple[tuple[int, ...], int, Deviation]]:
    """Each hand, with the number of orders in which basic strategy draws to it."""
    strategy, shoe = basic_strategy(rules), without(full_shoe(rules.decks), count_values([upcard]))
    if rules.insurance and upcard == ACE:
        yield (), 1, Deviation(INSURANCE, "insure", "decline")
    hands = Counter(tuple(sorted((first, second))) for first in VALUES for second in VALUES)
    while hands:
        longer: Counter[tuple[int, ...]] = Counter()
        for hand, orders in hands.items():
            moves = moves_for(rules, hand_of(*hand), 1, upcard)
            asked = [SURRENDER_MOVES] if moves and len(hand) == 2 and rules.asks_surrender(upcard) else []
            for choice in filter(None, [*asked, moves]):
                situation = Situation(rules, choice, hand, upcard, shoe, NO_CARDS)
                usual, place = strategy.move(situation), place_of(situation)
                yield from ((hand, orders, Deviation(place, move, usual)) for move in choice if place and move != usual)
                if usual == "hit" and len(hand) < _LONGEST:
                    longer.update(
                        {tuple(sorted((*hand, value))): orders for value in VALUES if sum(hand) + value <= 21}
                    )
                if usual == "surrender":
                    break
        hands = longer
