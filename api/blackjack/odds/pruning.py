"""Skips work on the splits of a whole-shoe analysis that cannot change any best move.

Removing one card from the shoe changes a result only if that very card would have been drawn. So a value can change by
at most: the range of results * the mean number of draws / the number of cards left. The range comes from what the
engine pays, since bonuses, free bets and redoubles all change it.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from blackjack.compiled import kernel
from blackjack.game.cards import TEN
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation
from blackjack.odds.classes import CLASS
from blackjack.odds.hands import HANDS, MAX_PAIR_CARDS, POINTS, SIZE, Floats
from blackjack.odds.layers import BUST_ROW, DEAL, Origin
from blackjack.odds.player import blank_values
from blackjack.odds.refill import unseen_points
from blackjack.odds.rule_arrays import DOUBLE, EXAMPLE_ARRAYS, HIT, STAY, Plays, RuleArrays, arrays_for

_MAX_POINTS = 110
"""More points than one hand, the dealer's hand and five pair cards can total."""
_MAX_TOTAL = 21 + TEN
"""The most points that a hand can end with."""
_LONG = SIZE > 2


class _Ranges(NamedTuple):
    """A split hand's best result minus its worst."""

    any_hand: float
    long_hand: float
    """For a hand of three or more cards that has not doubled. It is infinite unless an unsplit hand is played alike."""


def pruned(start: Situation, origin: Origin, arrays: RuleArrays, unsplit: Floats) -> tuple[RuleArrays, float]:
    """The arrays without hits that cannot be best, and a bound on how much one card less changes a hand's value."""
    cards, points = sum(start.unseen), unseen_points(start)
    if points <= 2 * _MAX_POINTS:
        return arrays, math.inf
    # A lower bound on the mean card value at any draw, which gives an upper bound on the mean number of draws.
    min_mean_card, ranges = (points - _MAX_POINTS) / cards, _ranges_for(start.rules, origin)
    dealer_room = max(start.rules.dealer_stands_on + TEN - sum(start.dealer), 0)

    per_card = ranges.any_hand * (dealer_room + _MAX_TOTAL) / min_mean_card / (cards - MAX_PAIR_CARDS - 2)
    if ranges.long_hand == math.inf:
        return arrays, per_card
    plays = _without_bad_hits(arrays.plays, unsplit, ranges.long_hand / min_mean_card, dealer_room, cards)
    return arrays._replace(plays=plays), per_card


@kernel(EXAMPLE_ARRAYS.plays, blank_values(EXAMPLE_ARRAYS)[0], 0.0, 0, 0)
def _without_bad_hits(plays: Plays, unsplit: Floats, per_point: float, dealer_room: int, cards: int) -> Plays:
    """A split hand draws from the same shoe as an unsplit one, minus the other card of its pair."""
    fewer = plays.copy()
    for hand in range(HANDS):
        lead, margin = unsplit[hand, STAY] - unsplit[hand, HIT], 2 * dealer_room + _MAX_TOTAL - POINTS[hand]
        is_bad = (SIZE[hand] > 2) & (lead * (cards - 1 - SIZE[hand]) > per_point * margin)
        fewer[0, hand] &= ~(is_bad << HIT)
    return fewer


@lru_cache(maxsize=128)
def _ranges_for(rules: Rules, origin: Origin) -> _Ranges:
    split, unsplit = (arrays_for(rules, one, mean_suits=True) for one in (origin, DEAL))
    rows = [*np.unique(CLASS[_LONG]), BUST_ROW]
    layers = len(split.pays) if (split.plays[0, _LONG] & 1 << DOUBLE).any() else 1
    pays = split.pays[:layers, rows]
    alike = np.array_equal(pays, unsplit.pays[:layers, rows]) and np.array_equal(
        split.plays[:layers, _LONG], unsplit.plays[:layers, _LONG]
    )
    return _Ranges(float(np.ptp(split.pays)), float(np.ptp(pays)) if alike else math.inf)
