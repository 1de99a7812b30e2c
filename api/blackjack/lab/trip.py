"""Turns a round's figures into an hour's and a trip's."""

import math
from statistics import NormalDist
from typing import NamedTuple

from blackjack.lab.experiment import SimulationResult, at_count

ROUNDS_PER_HOUR = dict(enumerate((209, 139, 105, 84, 70, 60, 52), 1))
"""By the number of players, from Jim Kilby's *Casino Operations Management*. Each further box counts as a player."""
MINUTES_PER_TABLE_CHANGE = 3

_NORMAL = NormalDist()
_FAR = 35
"""Beyond this many standard deviations, a normal tail is too small for a float."""


def usual_pace(result: SimulationResult) -> float:
    """Rounds an hour."""
    others, boxes = result.experiment.others, result.experiment.boxes
    hours = sum(row.share / ROUNDS_PER_HOUR[others + int(at_count(boxes, row.count))] for row in result.counts)
    return round(1 / (hours + result.table_changes * MINUTES_PER_TABLE_CHANGE / 60), 1)


class Trip(NamedTuple):
    """The bankroll moves as a random walk with this mean and standard deviation at its end."""

    win: float
    sd: float

    @property
    def chance_behind(self) -> float:
        return _NORMAL.cdf(-self.win / self.sd) if self.sd else float(self.win < 0)

    def risk(self, bankroll: float) -> float:
        """The probability of going broke at any time: of ending broke, or of touching that level and recovering."""
        if not self.sd:
            return float(self.win <= -bankroll)
        end, mirrored = (bankroll + self.win) / self.sd, (bankroll - self.win) / self.sd
        if mirrored > _FAR:
            recovers = _NORMAL.pdf(end) / mirrored  # the same product, by the tail's asymptote
        else:
            # `NormalDist.cdf` rounds a small tail to 0, but in a losing game its factor is huge.
            recovers = math.exp(-2 * self.win * bankroll / self.sd**2) * math.erfc(mirrored / math.sqrt(2)) / 2
        return min(_NORMAL.cdf(-end) + recovers, 1.0)
