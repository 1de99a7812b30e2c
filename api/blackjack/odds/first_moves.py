"""The value of each first move on every hand that can be dealt against one dealer's hand."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from blackjack.game.cards import TEN, count_values, without
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation
from blackjack.odds.estimate import points_needed, split_value
from blackjack.odds.hands import NUMBER, Flags, Floats, Integers
from blackjack.odds.layers import DEAL, SURRENDERED_ROW
from blackjack.odds.openings import FIRST_HANDS, PAIRS, Deals
from blackjack.odds.player import BEST, play_out
from blackjack.odds.position import Position
from blackjack.odds.pruning import pruned
from blackjack.odds.refill import unseen_points, values_past_refill
from blackjack.odds.rule_arrays import DOUBLE, SPLIT, SURRENDER, Plays, RuleArrays, mean_of
from blackjack.odds.split import ArraysFor, Parts, parts_of, weighted_hands


class Solved(NamedTuple):
    """What `play_out` finds for every hand of one origin."""

    arrays: RuleArrays
    values: Floats
    chosen: Plays


def solve(start: Situation, position: Position, arrays: RuleArrays) -> Solved:
    values = values_past_refill(start, arrays)
    return Solved(arrays, values, play_out(position, arrays, 0, NUMBER[()], 0, 0, values))


def first_move_values(
    deals: Deals, number: int, position: Position, dealt: Solved, arrays_for: ArraysFor, wanted: Flags
) -> Floats:
    """By first cards and move, on the scale of `play_out`. Only the splits that are `wanted` are computed.

    The value of a split that is clearly worse than staying or hitting, if those are wanted too, is approximate.
    """
    start, values = deals.starts[number], dealt.values[0, FIRST_HANDS, :BEST]
    values[:, SURRENDER] = mean_of(dealt.arrays.payoffs[0, SURRENDERED_ROW], deals.blackjack[number])
    cards = np.flatnonzero(wanted[PAIRS, SPLIT] & (deals.played[number, PAIRS] > 0)).tolist()
    if unseen_points(start) <= points_needed(start.rules, TEN) + 2 * TEN:
        for card in cards:
            values[PAIRS[card], SPLIT] = split_value(_with_pair(start, card + 1), position, arrays_for)
        return values

    # The shoe lasts, so pairs that split alike can share a call of the kernel.
    to_beat = np.where(wanted[PAIRS, :DOUBLE], values[PAIRS, :DOUBLE], -np.inf).max(axis=1)
    is_free_choice = np.isfinite(to_beat).all()
    for parts, alike in _grouped(start.rules, tuple(cards)):
        total = np.zeros(len(alike))
        for origin, weights in parts:
            arrays, per_card = arrays_for(origin), np.inf
            if is_free_choice:
                arrays, per_card = pruned(start, origin, arrays, dealt.values[0])
            # Only the last part knows how much the split still needs.
            rest = to_beat[alike] - (total if origin == parts[-1][0] else np.inf)
            total += weighted_hands(position, arrays, alike, np.array(weights), rest, per_card, deals.scratch)
        values[PAIRS[alike], SPLIT] = total
    return values


@lru_cache(maxsize=256)
def _grouped(rules: Rules, cards: tuple[int, ...]) -> list[tuple[Parts, Integers]]:
    alike: defaultdict[Parts, list[int]] = defaultdict(list)
    for card in cards:
        alike[parts_of(rules, DEAL, card + 1, rules.max_hands - 2)].append(card)
    return [(parts, np.array(pairs)) for parts, pairs in alike.items()]


def _with_pair(start: Situation, value: int) -> Situation:
    pair = value, value
    return start._replace(moves=("stay", "split"), hand=pair, unseen=without(start.unseen, count_values(pair)))
