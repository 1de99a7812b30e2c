"""Skips work on the splits of a whole-shoe analysis that cannot change any best move.

Removing one card from the shoe changes a result only if that very card would have been drawn. So a value can change by
at most: the range of results * the mean number of draws / the number of cards left.
"""

import math
from operator import mul
from typing import NamedTuple

import numpy as np

from blackjack.game.cards import TEN, VALUES, Counts
from blackjack.game.rules import Rules
from blackjack.odds.hands import HELD, SIZE, Floats
from blackjack.odds.rule_arrays import HIT, STAY, Plays, arrays_for

_POINTS = HELD @ np.array(VALUES)
_MAX_POINTS = 110
"""More points than one hand, the dealer's hand and five pair cards can total."""
_RESULT_RANGE = 2
"""The difference between a win and a loss, in bets."""


class Pruning(NamedTuple):
    plays: Plays | None = None
    """The plays to try on each split hand. None means all."""
    per_card: float = math.inf
    """An upper bound on the change in a split hand's value when one more card is removed."""


def pruning_for(rules: Rules, shoe: Counts, upcard: int, unsplit: Floats) -> Pruning:
    cards, points = sum(shoe), sum(map(mul, VALUES, shoe))
    if points <= 2 * _MAX_POINTS:
        return Pruning()
    # A lower bound on the mean card value at any draw, which gives an upper bound on the mean number of draws.
    min_mean_card = (points - _MAX_POINTS) / cards
    dealer_draws = (rules.dealer_stands_on + TEN - upcard) / min_mean_card
    player_draws = (21 + TEN - _POINTS) / min_mean_card

    # A split hand draws from the same shoe as an unsplit one, minus the other card of its pair.
    margin = _RESULT_RANGE * (2 * dealer_draws + player_draws) / (cards - 1 - SIZE.astype(int))
    both = 1 << HIT | 1 << STAY
    never_hit = (arrays_for(rules, "deal").plays & both == both) & (unsplit[:, STAY] - unsplit[:, HIT] > margin)
    plays = np.where(never_hit, 0xFF ^ 1 << HIT, 0xFF).astype(np.uint8)
    return Pruning(plays, 2 * _RESULT_RANGE * (dealer_draws + float(player_draws[0])) / (cards - 7))
