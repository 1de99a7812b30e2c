"""Bet ramps: how much to bet at each count."""

import numpy as np

from blackjack.lab.plan import Ramp
from blackjack.odds.hands import Floats, Integers

_SIZES = 400


def bets_at(ramp: Ramp, counts: Integers) -> Floats:
    steps = sorted(ramp)
    indexes = np.maximum(np.searchsorted(steps, counts, "right") - 1, 0)
    return np.array([ramp[steps[index]] for index in indexes], np.float64)


def best_ramp(counts: Integers, wins: Floats, squares: Floats, spread: int) -> Ramp:
    """The rising ramp of whole bets from 1 to `spread` with the best ratio of mean to standard deviation.

    `wins` and `squares` are each count's contribution to the mean result and to its mean square, for a bet of 1.
    """
    # The best ramp is proportional to the advantage if the game can be beaten, and a single jump if it cannot.
    advantage = _rising(wins, squares)
    sizes = np.geomspace(1, 1e4 * spread, _SIZES)
    ramps = np.vstack(
        [
            np.where(np.tri(len(counts))[::-1] > 0, 1, spread),
            np.clip(np.round(np.outer(sizes, advantage)), 1, spread),
        ]
    )
    ev = ramps @ wins
    sd = np.sqrt(np.maximum(ramps**2 @ squares - ev**2, np.finfo(float).tiny))
    bets = ramps[np.argmax(ev / sd)].astype(int).tolist()
    rises = [index for index in range(1, len(bets)) if bets[index] > bets[index - 1]]
    lowest = int(counts[rises[0]]) - 1 if rises else 0
    return {lowest: bets[0]} | {int(counts[index]): bets[index] for index in rises}


def _rising(wins: Floats, squares: Floats) -> Floats:
    """Each count's `wins / squares`, made non-decreasing by pooling neighbours, since rare counts are mostly noise."""
    pools: list[tuple[float, float, int]] = []
    for pool in zip(wins.tolist(), np.maximum(squares, np.finfo(float).tiny).tolist(), [1] * len(wins), strict=True):
        pools.append(pool)
        while len(pools) > 1 and pools[-2][0] / pools[-2][1] > pools[-1][0] / pools[-1][1]:
            (win, square, size), (last_win, last_square, last_size) = pools[-2:]
            pools[-2:] = [(win + last_win, square + last_square, size + last_size)]
    return np.repeat([win / square for win, square, _ in pools], [size for *_, size in pools])
