"""Bet ramps: how much to bet at each count."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from blackjack.lab.experiment import Ramp
from blackjack.odds.hands import Floats, Integers

_SIZES = 400
_TINY = np.finfo(float).tiny


class Curve(NamedTuple):
    """Each count's contribution to a round's mean result and to its mean square, for a bet of 1 on each box."""

    counts: Integers
    wins: Floats
    squares: Floats

    def advantage(self) -> Floats:
        """Each count's Kelly bet as a share of the bankroll. Where that would fall, neighbours are pooled."""
        pools: list[tuple[float, float, int]] = []
        for win, square in zip(self.wins.tolist(), np.maximum(self.squares, _TINY).tolist(), strict=True):
            pools.append((win, square, 1))
            while len(pools) > 1 and pools[-2][0] / pools[-2][1] > pools[-1][0] / pools[-1][1]:
                lower, higher = pools[-2:]
                pools[-2:] = [(lower[0] + higher[0], lower[1] + higher[1], lower[2] + higher[2])]
        return np.repeat([win / square for win, square, _ in pools], [size for *_, size in pools])

    def mean_and_variance(self, bets: Floats) -> tuple[Floats, Floats]:
        """For each row of `bets`."""
        mean = bets @ self.wins
        return mean, np.maximum(bets**2 @ self.squares - mean**2, _TINY)

    def ramp(self, bets: Floats) -> Ramp:
        whole = bets.astype(int).tolist()
        rises = [index for index in range(1, len(whole)) if whole[index] > whole[index - 1]]
        lowest = int(self.counts[rises[0]]) - 1 if rises else 0
        return {lowest: whole[0]} | {int(self.counts[index]): whole[index] for index in rises}


def bets_at(ramp: Ramp, counts: Integers) -> Floats:
    steps = sorted(ramp)
    return np.array([ramp[step] for step in steps], np.float64)[steps_at(steps, counts)]


def steps_at(steps: ArrayLike, counts: Integers) -> Integers:
    """For each count, the index of the last step that it reaches, or else of the first."""
    return np.maximum(np.searchsorted(steps, counts, "right") - 1, 0)


def best_ramp(curve: Curve, spread: int) -> Ramp:
    """The rising ramp of whole bets from 1 to `spread` with the best ratio of mean to standard deviation."""
    # The best ramp is proportional to the advantage if the game can be beaten, and a single jump if it cannot.
    sizes = np.geomspace(1, 1e4 * spread, _SIZES)
    ramps = np.vstack(
        [
            np.where(np.tri(len(curve.counts))[::-1] > 0, 1, spread),
            np.clip(np.round(np.outer(sizes, curve.advantage())), 1, spread),
        ]
    )
    mean, variance = curve.mean_and_variance(ramps)
    return curve.ramp(ramps[np.argmax(mean / np.sqrt(variance))])
