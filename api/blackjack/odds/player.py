"""The player's kernel: the value of each play on a hand, with optimal play afterwards.

Most array indexes are unsigned, because Numba checks each signed index for a negative value.
"""

from typing import Any

import numpy as np
from numba.extending import register_jitable

from blackjack.compiled import kernel
from blackjack.game.rules import Rules
from blackjack.odds.answers import TOLERANCE
from blackjack.odds.classes import CLASS
from blackjack.odds.dealer import cache_endings
from blackjack.odds.hands import (
    AFTER,
    BY_POINTS,
    HANDS,
    HELD,
    POINTS,
    REMOVED,
    SAFE_CARDS,
    SIZE,
    VECTOR,
    Floats,
    Integers,
    S,
    U,
)
from blackjack.odds.layers import BUST_ROW, DEAL, SURRENDERED_ROW
from blackjack.odds.position import EXAMPLE_POSITION, NO_CARD, Position
from blackjack.odds.rule_arrays import DOUBLE, HIT, MOVES, STAY, SURRENDER, Plays, RuleArrays, arrays_for, mean_of

BEST = len(MOVES)
"""The column after the moves' columns: the value of the best play."""
EXAMPLE_ARRAYS = arrays_for(Rules(), DEAL)
_TOTALS = len(BY_POINTS) - 1


def blank_values(arrays: RuleArrays) -> Floats:
    return np.zeros((*arrays.plays.shape, BEST + 1))


@register_jitable
def _reachable(arrays: RuleArrays, cards: Integers, face_down: int, first_layer: int, start: int) -> Any:
    """The hands that the allowed plays can lead to, layer after layer, and where each layer's begin."""
    plays, doubles_to, count = arrays.plays, arrays.doubles_to, cards.sum()
    reached, hands, bounds = np.zeros(plays.shape, np.uint8), np.empty(plays.size, np.uint16), [U(0)]
    # Each layer has a queue for each number of points. They share one array, with a spare place after each.
    queues, ends = np.empty((len(plays), HANDS + len(BY_POINTS)), np.uint16), np.empty((len(plays), _TOTALS), np.uint16)
    for layer in range(len(plays)):
        for points in range(_TOTALS):
            ends[layer, points] = BY_POINTS[points] + points
    queues[first_layer, ends[first_layer, POINTS[start]]], listed = start, U(0)
    ends[first_layer, POINTS[start]] += 1
    for layer in range(U(len(plays))):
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
                            is_new = (cards[card] > HELD[hand, card]) > reached[later, after]
                            queues[later, ends[later, total]] = after
                            ends[later, total] += is_new
                            reached[later, after] |= is_new
        bounds.append(listed)
    return hands[:listed], bounds


@register_jitable
def _value_stays(
    position: Position, arrays: RuleArrays, cards: Integers, sets: Any, reached: Any, values: Floats
) -> None:
    """Fill in the value of staying, for each of the reached hands that may stay and wait for the dealer."""
    plays, pays, waits, endings, cached = arrays.plays, arrays.pays, arrays.waits, position.endings, position.cached
    hands, bounds = reached
    missing, count = np.empty(HANDS + 1, np.uint16), U(0)
    for layer in range(U(len(plays))):
        for index in range(bounds[layer], bounds[layer + U(1)]):
            hand = missing[count] = hands[index]
            needed = plays[layer, hand] >> STAY & waits[layer, CLASS[hand]] > cached[sets[hand]]
            cached[sets[hand]] |= needed
            count += U(needed)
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


@kernel(EXAMPLE_POSITION, EXAMPLE_ARRAYS, 0, 0, 0, 0, blank_values(EXAMPLE_ARRAYS))
def play_out(
    position: Position, arrays: RuleArrays, first_layer: int, start: int, pair: int, pair_cards: int, values: Floats
) -> Plays:
    """Fill in `values[layer, hand, play]` for each hand reachable from `start`. Return each one's best play as a bit.

    `pair_cards` of the card `pair` are in other hands of a split, and so cannot be drawn.
    Deals that end at the peek count as 0, so divide a value by the probability of getting past the peek.
    For a hand that has emptied the shoe, `values` must already contain the values of hitting and doubling.
    """
    cards, sets = position.cards.copy(), REMOVED[pair_cards, pair].copy()
    cards[pair] -= pair_cards
    hands, bounds = reached = _reachable(arrays, cards, position.face_down, first_layer, start)
    _value_stays(position, arrays, cards, sets, reached, values)

    plays, doubles_to, _, waits, payoffs = arrays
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
