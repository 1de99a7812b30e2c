"""The dealer's kernel: the value of staying, for many player hands at once. Most of an analysis's time goes here."""

from typing import Any

import numpy as np
from numba.extending import register_jitable

from blackjack.compiled import kernel
from blackjack.odds.answers import ENDINGS
from blackjack.odds.hands import HELD, KIND, SIZE, Floats, Numbers
from blackjack.odds.position import EXAMPLE_POSITION, Position
from blackjack.odds.rule_arrays import EXAMPLE_ARRAYS

_ENDINGS = len(ENDINGS)
_VECTOR = 8
"""How many floats fit in the widest SIMD registers."""
_LANES = 12 * _VECTOR
"""How many player hands are evaluated together, one in each SIMD lane."""


@register_jitable(inline="always")
def _as_tuple(by_card: Any) -> tuple[Any, ...]:
    """A tuple stays in registers. With an array instead, the compiler would not vectorise the loop over lanes."""
    a = by_card
    return a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9]


@kernel(0)
def _rows_of_lanes(rows: int) -> Floats:
    """An uninitialised flat array of `rows` by `_LANES`, aligned to a cache line: unaligned vectors are much slower."""
    floats = np.empty(rows * _LANES + _VECTOR)
    return floats[_VECTOR - np.int64(floats.ctypes.data) // floats.itemsize % _VECTOR :]


@kernel(EXAMPLE_POSITION, KIND, KIND, EXAMPLE_ARRAYS.pays)
def stay_values(position: Position, hands: Numbers, kinds: Numbers, pays: Floats) -> Floats:
    """For each of `hands`, the mean of `pays[kind]` over the dealer's outcomes, given the cards that the hand took."""
    draws, unseen, discards = position.draws, _as_tuple(position.unseen), _as_tuple(position.discards)
    held_now = _as_tuple(HELD[position.hand])
    cards, refill = sum(unseen) + SIZE[position.hand], sum(discards)

    results = np.empty(len(hands))
    value, old_shoe, shoe = _rows_of_lanes(len(draws.taken)), _rows_of_lanes(10), _rows_of_lanes(10)
    left, refilled, one_card = _rows_of_lanes(1), _rows_of_lanes(1), _rows_of_lanes(1)
    for start in range(0, len(hands), _LANES):
        batch_size = min(_LANES, len(hands) - start)
        lanes = (batch_size + _VECTOR - 1) // _VECTOR * _VECTOR
        for lane in range(lanes):
            index = start + min(lane, batch_size - 1)
            hand, kind = hands[index], kinds[index]
            left[lane] = cards - SIZE[hand]
            for card in range(10):
                old_shoe[card * _LANES + lane] = unseen[card] + held_now[card] - HELD[hand, card]
            for ending in range(_ENDINGS):
                value[ending * _LANES + lane] = pays[kind, ending]

        # Work back from the dealer's longest hands. Each is worth the mean of the hands that it leads to.
        for drawn in range(len(draws.bounds) - 2, -1, -1):
            # Once the dealer has taken every card of the old shoe, adding the discards leaves only them to draw from.
            # Waiting split hands empty the shoe sooner, which affects every dealer card except the hole card.
            used = drawn + (position.waiting if drawn >= position.face_down else 0)
            for lane in range(lanes):
                refilled[lane] = used >= left[lane]
                one_card[lane] = 1 / max(left[lane] + refilled[lane] * refill - drawn, 1.0)
            for card in range(10):
                for lane in range(lanes):
                    shoe[card * _LANES + lane] = old_shoe[card * _LANES + lane] + refilled[lane] * discards[card]
            for row in range(draws.bounds[drawn], draws.bounds[drawn + 1]):
                taken, leads_to = _as_tuple(draws.taken[row]), _as_tuple(draws.leads_to[row])
                for lane in range(lanes):
                    total = 0.0
                    for card in range(10):
                        copies = shoe[card * _LANES + lane] - taken[card]
                        total += copies * value[leads_to[card] * _LANES + lane]
                    value[row * _LANES + lane] = total * one_card[lane]

        for lane in range(batch_size):
            results[start + lane] = value[draws.first * _LANES + lane]
    return results
