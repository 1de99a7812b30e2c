"""Hits that cannot be best after a split. Leaving them out spares most of the hands that a split would visit."""

from operator import mul

import numpy as np

from blackjack.game.cards import TEN, VALUES, Counts
from blackjack.game.rules import Rules
from blackjack.odds.hands import HELD, SIZE, Floats
from blackjack.odds.rule_arrays import HIT, STAY, Plays, arrays_for

_POINTS = HELD @ np.array(VALUES)
_MOST_POINTS = 80
"""More than a hand, the other card of its pair and the dealer can hold."""
_SWING = 2
"""Between a win and a loss."""


def plays_worth_trying(rules: Rules, shoe: Counts, upcard: int, unsplit: Floats) -> Plays | None:
    """A split hand meets the same shoe as an unsplit one, less one card: the other of the pair.

    That changes a result only if this very card would have been drawn. So where staying leads by more than those
    rare swings can make up, it leads after the split too.
    """
    cards, points = sum(shoe), sum(map(mul, VALUES, shoe))
    if points <= 2 * _MOST_POINTS:
        return None
    # At any draw the mean card is worth at least this, which bounds the mean number of draws.
    least_mean = (points - _MOST_POINTS) / cards
    dealer_draws = (rules.dealer_stands_on + TEN - upcard) / least_mean
    player_draws = (21 + TEN - _POINTS) / least_mean
    margin = _SWING * (2 * dealer_draws + player_draws) / (cards - 1 - SIZE.astype(int))
    both = 1 << HIT | 1 << STAY
    hopeless = (arrays_for(rules, "deal").plays & both == both) & (unsplit[:, STAY] - unsplit[:, HIT] > margin)
    return np.where(hopeless, 0xFF ^ 1 << HIT, 0xFF).astype(np.uint8)
