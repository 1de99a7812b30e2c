"""Every possible deal of two player cards and an upcard, with its probability."""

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

    The real discards are ignored: a round that uses up `shoe` continues with a second copy of it.
    """
    return (Situation(rules, (), (), upcard, _minus_one(shoe, upcard), shoe) for upcard in VALUES if shoe[upcard - 1])


def openings_from(rules: Rules, shoe: Counts) -> Iterator[tuple[Situation, float, float]]:
    """Yield each possible deal's situation after the peek, its probability, and its result against a blackjack."""
    deals = perm(sum(shoe), 3)
    for cards, against_blackjack_ev, moves_by_upcard in _first_two_cards(rules):
        low, high = cards
        if ways := perm(shoe[low - 1], 2) if low == high else 2 * shoe[low - 1] * shoe[high - 1]:
            left = _minus_one(_minus_one(shoe, low), high)
            for upcard, moves, copies in zip(VALUES, moves_by_upcard, left, strict=True):
                if copies:
                    situation = Situation(rules, moves, cards, upcard, _minus_one(left, upcard), shoe)
                    yield situation, ways * copies / deals, against_blackjack_ev


@lru_cache(maxsize=32)
def _first_two_cards(rules: Rules) -> list[tuple[tuple[int, int], float, list[tuple[Move, ...]]]]:
    hands = {cards: hand_of(*cards) for cards in combinations_with_replacement(VALUES, 2)}
    return [
        (cards, against_blackjack(rules, hand), [moves_for(rules, hand, 1, upcard) for upcard in VALUES])
        for cards, hand in hands.items()
    ]


def _minus_one(counts: Counts, value: int) -> Counts:
    return (*counts[: value - 1], counts[value - 1] - 1, *counts[value:])
