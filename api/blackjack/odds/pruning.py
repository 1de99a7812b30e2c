"""Work that a whole shoe's splits can be spared, since it could change no best move.

Taking one card out of the shoe changes a result only if that very card would have been drawn. That bounds how far a
value can move: by the swing of the result, times the mean number of draws, over the cards left.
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
_MOST_POINTS = 110
"""More than a hand, the dealer and five pair cards can hold."""
_SWING = 2
"""Between a win and a loss."""


class Pruning(NamedTuple):
    plays: Plays | None = None
    """Those that a split hand tries, if not all."""
    per_card: float = math.inf
    """The most that a split hand's value moves when one more card is gone."""


def pruning_for(rules: Rules, shoe: Counts, upcard: int, unsplit: Floats) -> Pruning:
    cards, points = sum(shoe), sum(map(mul, VALUES, shoe))
    if points <= 2 * _MOST_POINTS:
        return Pruning()
    # At any draw the mean card is worth at least this, which bounds the mean number of draws.
    least_mean = (points - _MOST_POINTS) / cards
    dealer_draws = (rules.dealer_stands_on + TEN - upcard) / least_mean
    player_draws = (21 + TEN - _POINTS) / least_mean

    # A split hand meets the same shoe as an unsplit one, less the other card of its pair.
    margin = _SWING * (2 * dealer_draws + player_draws) / (cards - 1 - SIZE.astype(int))
    both = 1 << HIT | 1 << STAY
    hopeless = (arrays_for(rules, "deal").plays & both == both) & (unsplit[:, STAY] - unsplit[:, HIT] > margin)
    plays = np.where(hopeless, 0xFF ^ 1 << HIT, 0xFF).astype(np.uint8)
    return Pruning(plays, 2 * _SWING * (dealer_draws + float(player_draws[0])) / (cards - 7))
