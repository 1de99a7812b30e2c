"""The value of a split with its resplits, as a weighted sum of a few one-hand values. See `docs/odds.md`."""

from collections.abc import Callable
from functools import cache, lru_cache

import numpy as np

from blackjack.compiled import kernel
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation
from blackjack.odds.classes import CLASS
from blackjack.odds.hands import AFTER, MAX_PAIR_CARDS, NUMBER, REMOVED, Floats, Integers, S
from blackjack.odds.layers import Origin, layers_for, origin_of, origins_after_split
from blackjack.odds.player import BEST, blank_values, evaluate
from blackjack.odds.position import EXAMPLE_POSITION, Position
from blackjack.odds.reach import reachable
from blackjack.odds.rule_arrays import EXAMPLE_ARRAYS, RuleArrays

ArraysFor = Callable[[Origin], RuleArrays]
"""Gives the rules for the hands of an origin, perhaps with fewer plays, as a fixed strategy has."""
Parts = tuple[tuple[Origin, tuple[tuple[float, float], ...]], ...]
"""Each kind of hand that a split makes, with its weights. Row `n` of those is for `n` more pair cards removed, and has
a weight for a hand with any second card, and one for a pair."""


def parts_in(situation: Situation) -> Parts:
    pair = situation.hand[0]
    resplits = min(situation.splits_left - 1, situation.unseen[pair - 1])
    return parts_of(situation.rules, origin_of(situation), pair, resplits)


@lru_cache(maxsize=1024)
def parts_of(rules: Rules, origin: Origin, pair: int, resplits: int) -> Parts:
    """`resplits` is how many there is room for."""
    left, right = origins_after_split(rules, origin, pair)
    if "split" not in layers_for(rules, right)[0].moves[CLASS[NUMBER[pair, pair]]]:
        resplits = 0
    every, leftmost = _weights(2, resplits), _leftmost_weights(resplits)
    parts = [(right, every)] if left == right else [(left, leftmost), (right, every - leftmost)]
    return tuple((origin, tuple(map(tuple, weights[weights.any(axis=1)].tolist()))) for origin, weights in parts)


@cache
def _weights(hands: int, resplits: int, removed: int = 0) -> Floats:
    """The weights for `hands` hands that still need a second card. Splitting to four hands takes five rows."""
    weights = np.zeros((MAX_PAIR_CARDS, 2))
    if not hands or not resplits:
        weights[removed] = hands, 0
        return weights
    # "The second card is not a pair card" is "any card" minus "a pair card", for this hand and for those after it.
    weights[removed] = 1, -1
    weights += _weights(hands - 1, resplits, removed) - _weights(hands - 1, resplits, removed + 1)
    return weights + _weights(hands + 1, resplits - 1, removed + 1)


def _leftmost_weights(resplits: int) -> Floats:
    """The share of `_weights` of the hand that keeps the pair's own stake."""
    weights = np.zeros((MAX_PAIR_CARDS, 2))
    weights[:resplits], weights[resplits] = (1, -1), (1, 0)
    return weights


@kernel(
    EXAMPLE_POSITION,
    EXAMPLE_ARRAYS,
    EXAMPLE_POSITION.cards,
    np.zeros((1, 2)),
    np.zeros(1),
    0.0,
    blank_values(EXAMPLE_ARRAYS),
)
def weighted_hands(
    position: Position,
    arrays: RuleArrays,
    pairs: Integers,
    weights: Floats,
    to_beat: Floats,
    per_card: float,
    values: Floats,
) -> Floats:
    """For each card in `pairs`, one part of its split's value, on the scale of `play_out`, if the shoe lasts.

    `per_card` bounds how much removing one card changes a hand's value. If that proves that the result is below
    `to_beat`, the resplits are not computed, and the result is approximate.
    """
    totals, shares = np.zeros(len(pairs)), np.empty_like(weights)
    for index, card in enumerate(pairs):
        alone, pair_cards, cards = S(AFTER[0, card]), position.cards[card] - 2, position.cards.sum() - 2
        rows, chance, error_weight = min(len(weights), pair_cards + 1), 1.0, 0.0
        for removed in range(rows):
            shares[removed, 0] = chance * weights[removed, 0]
            chance *= (pair_cards - removed) / max(cards - removed, 1)
            shares[removed, 1] = chance * weights[removed, 1]
            error_weight += removed * (abs(shares[removed, 0]) + abs(shares[removed, 1]))

        shoe = position.cards.copy()
        shoe[card] -= 1
        reached = reachable(arrays, shoe, position.face_down, 0, alone)
        chosen = evaluate(position, arrays, reached, shoe, REMOVED[1, card].copy(), values)
        any_card, paired = values[0, alone, BEST], values[0, AFTER[alone, card], BEST]
        estimate = any_card * shares[:rows, 0].sum() + paired * shares[:rows, 1].sum()
        if rows == 1 or estimate + error_weight * per_card < to_beat[index]:
            totals[index] = estimate
            continue

        # Every hand follows the first row's strategy, so later rows visit only the hands that it reaches.
        following = RuleArrays(chosen, arrays.doubles_to, arrays.pays, arrays.waits, arrays.payoffs)
        reached = reachable(following, shoe, position.face_down, 0, alone)
        for removed in range(rows):
            if removed:
                shoe[card] -= 1
                evaluate(position, following, reached, shoe, REMOVED[1 + removed, card].copy(), values)
                any_card, paired = values[0, alone, BEST], values[0, AFTER[alone, card], BEST]
            totals[index] += shares[removed, 0] * any_card + shares[removed, 1] * paired
    return totals
