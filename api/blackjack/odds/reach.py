"""The kernel that lists the hands which a player can reach.

Most array indexes in the kernels are unsigned, because Numba checks each signed index for a negative value.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack.compiled import kernel
from blackjack.odds.classes import CLASS
from blackjack.odds.hands import AFTER, BY_POINTS, HANDS, HELD, POINTS, SAFE_CARDS, SIZE, Integers, Numbers, U
from blackjack.odds.rule_arrays import DOUBLE, EXAMPLE_ARRAYS, HIT, RuleArrays

_TOTALS = len(BY_POINTS) - 1


class Reached(NamedTuple):
    hands: Numbers
    """Layer after layer, and in each with the fewest points first, so that a hand comes before those it leads to."""
    bounds: NDArray[np.uint64]
    """A layer's hands run from `bounds[layer]` up to `bounds[layer + 1]`."""


EXAMPLE_REACHED = Reached(np.zeros(0, np.uint16), np.zeros(0, np.uint64))


@kernel(EXAMPLE_ARRAYS, np.zeros(10, np.int64), 0, 0, 0)
def reachable(arrays: RuleArrays, cards: Integers, face_down: int, first_layer: int, start: int) -> Reached:
    """The hands that the allowed plays can lead to from `start`, drawing from `cards` until those run out."""
    plays, doubles_to, count, layers = arrays.plays, arrays.doubles_to, cards.sum(), len(arrays.plays)
    hands, bounds, listed = np.empty(plays.size, np.uint16), np.zeros(layers + 1, np.uint64), U(0)
    # Each layer has a queue for each number of points. They share one array, with a spare place after each.
    queues, ends = np.empty((layers, HANDS + _TOTALS), np.uint16), np.empty((layers, _TOTALS), np.uint16)
    for layer in range(layers):
        for points in range(_TOTALS):
            ends[layer, points] = BY_POINTS[points] + points
    queued = np.zeros(plays.shape, np.uint8)
    queues[first_layer, ends[first_layer, POINTS[start]]] = start
    ends[first_layer, POINTS[start]] += 1

    for layer in range(U(layers)):
        for points in range(U(_TOTALS)):
            for place in range(BY_POINTS[points] + points, U(ends[layer, points])):
                hand = hands[listed] = queues[layer, place]
                allowed, listed = plays[layer, hand] if count - SIZE[hand] > face_down else 0, listed + U(1)
                for play in range(HIT, DOUBLE + 1):
                    if allowed >> play & 1:
                        later = layer if play == HIT else U(doubles_to[layer, CLASS[hand]])
                        for card in range(U(SAFE_CARDS[hand])):
                            # Always write the hand, but keep it only if it is new: a branch would be mispredicted.
                            after, total = AFTER[hand, card], points + card + U(1)
                            is_new = (cards[card] > HELD[hand, card]) > queued[later, after]
                            queues[later, ends[later, total]] = after
                            ends[later, total] += is_new
                            queued[later, after] |= is_new
        bounds[layer + U(1)] = listed
    return Reached(hands[:listed], bounds)
