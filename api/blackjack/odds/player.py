"""The player's kernels: the value of each play on a hand, with optimal play afterwards."""

from typing import Any

import numpy as np
from numba.extending import register_jitable

from blackjack.compiled import kernel
from blackjack.odds.answers import TOLERANCE
from blackjack.odds.classes import CLASS
from blackjack.odds.dealer import cache_endings
from blackjack.odds.hands import AFTER, HANDS, HELD, REMOVED, SAFE_CARDS, SIZE, VECTOR, Floats, Integers, Numbers, S, U
from blackjack.odds.layers import BUST_ROW, SURRENDERED_ROW
from blackjack.odds.position import EXAMPLE_POSITION, NO_CARD, Position
from blackjack.odds.reach import EXAMPLE_REACHED, Reached, reachable
from blackjack.odds.rule_arrays import EXAMPLE_ARRAYS, HIT, MOVES, STAY, SURRENDER, Plays, RuleArrays, mean_of

BEST = len(MOVES)
"""The column after the moves' columns: the value of the best play."""
_NO_PAIR_CARDS = REMOVED[0, 0]


def blank_values(arrays: RuleArrays) -> Floats:
    return np.zeros((*arrays.plays.shape, BEST + 1))


def play_out(position: Position, arrays: RuleArrays, layer: int, start: int, values: Floats) -> Plays:
    """`evaluate` every hand that can be reached from `start`."""
    reached = reachable(arrays, position.cards, position.face_down, layer, start)
    return evaluate(position, arrays, reached, position.cards, _NO_PAIR_CARDS, values)


@register_jitable
def _value_stays(
    position: Position, arrays: RuleArrays, reached: Reached, cards: Integers, sets: Any, values: Floats
) -> None:
    """Fill in the value of staying, for each hand that may stay and wait for the dealer."""
    plays, pays, waits, endings, cached = arrays.plays, arrays.pays, arrays.waits, position.endings, position.cached
    hands, bounds = reached
    missing, count = np.empty(HANDS + 1, np.uint16), U(0)
    for layer in range(U(len(plays))):
        for index in range(bounds[layer], bounds[layer + U(1)]):
            hand = missing[count] = hands[index]
            needed = plays[layer, hand] >> STAY & waits[layer, CLASS[hand]] > cached[sets[hand]]
            cached[sets[hand]] |= needed
            count += U(needed)
    if count:
        cache_endings(position, cards, missing[:count], sets)
    for layer in range(U(len(plays))):
        for index in range(bounds[layer], bounds[layer + U(1)]):
            hand = hands[index]
            row, removed, value = CLASS[hand], sets[hand], 0.0
            if plays[layer, hand] >> STAY & waits[layer, row]:
                for first in range(U(0), U(endings.shape[1]), U(VECTOR)):
                    for ending in range(U(VECTOR)):
                        value += endings[removed, first + ending] * pays[layer, row, first + ending]
            values[layer, hand, STAY] = value


@kernel(
    EXAMPLE_POSITION,
    EXAMPLE_ARRAYS,
    EXAMPLE_REACHED,
    EXAMPLE_POSITION.cards,
    _NO_PAIR_CARDS,
    blank_values(EXAMPLE_ARRAYS),
)
def evaluate(
    position: Position, arrays: RuleArrays, reached: Reached, cards: Integers, sets: Numbers, values: Floats
) -> Plays:
    """Fill in `values[layer, hand, play]` for each of the hands. Return each one's best play as a bit.

    `cards` are the position's, less any pair cards in other hands of a split. `sets` is the matching row of `REMOVED`.
    Deals that end at the peek count as 0, so divide a value by the probability of getting past the peek.
    For a hand that has emptied the shoe, `values` must already contain the values of hitting and doubling.
    """
    _value_stays(position, arrays, reached, cards, sets, values)
    (plays, doubles_to, _, waits, payoffs), (hands, bounds) = arrays, reached
    face_down, count, chosen = position.face_down, cards.sum(), np.zeros(plays.shape, np.uint8)
    possible, needed = position.to_blackjack != NO_CARD, U(max(position.to_blackjack, 0))
    in_refill = possible * position.discards[needed] / max(position.discards.sum(), 1)

    # Work backwards: hitting and doubling are worth a mean over longer hands, whose values are already known.
    for back in range(len(plays)):
        layer = U(len(plays) - 1 - back)
        for index in range(bounds[layer + U(1)] - bounds[layer]):
            hand = hands[bounds[layer + U(1)] - U(1) - index]
            allowed, row = plays[layer, hand], CLASS[hand]
            best, best_play = values[layer, hand, STAY], STAY
            if allowed != 1 << STAY or not waits[layer, row]:
                left, blackjacks = count - SIZE[hand], possible * (cards[needed] - HELD[hand, needed])
                best, safe = -np.inf, U(SAFE_CARDS[hand])
                for play in range(U(BEST)):
                    if not allowed >> play & 1:
                        continue
                    value = values[layer, hand, play]
                    if play == SURRENDER or (play == STAY and not waits[layer, row]):
                        end = U(row) if play == STAY else U(SURRENDERED_ROW)
                        blackjack = blackjacks / left if left else in_refill
                        value = mean_of((payoffs[layer, end, 0], payoffs[layer, end, 1]), blackjack)
                    elif play != STAY and left > face_down:
                        later, value, busts = layer if play == HIT else U(doubles_to[layer, row]), 0.0, left
                        for card in range(safe):
                            copies = cards[card] - HELD[hand, card]
                            value, busts = value + copies * values[later, AFTER[hand, card], BEST], busts - copies
                        # How many of the cards that bust are followed by a dealer's blackjack, on average.
                        lost = blackjacks * (busts - (needed >= safe)) / (left - 1) if left > 1 else busts * in_refill
                        value += (busts - lost) * payoffs[later, BUST_ROW, 0] + lost * payoffs[later, BUST_ROW, 1]
                        value /= left
                    values[layer, hand, play] = value
                    if value > best + TOLERANCE:
                        best, best_play = value, S(play)
            chosen[layer, hand], values[layer, hand, BEST] = 1 << best_play, best
    return chosen
