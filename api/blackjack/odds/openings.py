"""Every two cards against every upcard, with their chances."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from math import perm

from blackjack.game.actions import Move, moves_for
from blackjack.game.cards import VALUES, Counts
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation
from blackjack.odds.hands import hand_of
from blackjack.odds.rule_arrays import against_blackjack


def before_any_card(rules: Rules, shoe: Counts) -> Iterator[Situation]:
    """An empty hand against each upcard.

    The discards stay out of it: a round so long that it uses up these cards goes on with more of the same.
    """
    return (Situation(rules, (), (), upcard, _less(shoe, upcard), shoe) for upcard in VALUES if shoe[upcard - 1])


def openings_from(rules: Rules, shoe: Counts) -> Iterator[tuple[Situation, float, float]]:
    """Each that can be dealt, past the peek, with its chance and what it wins against a blackjack."""
    deals = perm(sum(shoe), 3)
    for cards, beaten, moves_by_upcard in _first_two_cards(rules):
        low, high = cards
        if ways := perm(shoe[low - 1], 2) if low == high else 2 * shoe[low - 1] * shoe[high - 1]:
            left = _less(_less(shoe, low), high)
            for upcard, moves, copies in zip(VALUES, moves_by_upcard, left, strict=True):
                if copies:
                    yield (
                        Situation(rules, moves, cards, upcard, _less(left, upcard), shoe),
                        ways * copies / deals,
                        beaten,
                    )


@lru_cache(maxsize=32)
def _first_two_cards(rules: Rules) -> list[tuple[tuple[int, int], float, list[tuple[Move, ...]]]]:
    hands = {cards: hand_of(*cards) for cards in combinations_with_replacement(VALUES, 2)}
    return [
        (cards, against_blackjack(rules, hand), [moves_for(rules, hand, 1, upcard) for upcard in VALUES])
        for cards, hand in hands.items()
    ]


def _less(counts: Counts, value: int) -> Counts:
    return (*counts[: value - 1], counts[value - 1] - 1, *counts[value:])
