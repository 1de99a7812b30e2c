"""A simulation's settings and results."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal, NamedTuple

from blackjack.game.counting import HI_LO, DeckEstimate, System
from blackjack.game.rules import Rules
from blackjack.lab.plays import IndexPlay, StatedPlay
from blackjack.odds.chart import Sheet

Ramp = Mapping[int, float]
"""What to bet on each box, from each count up. Counts below the lowest take its bet."""
Verdict = Literal["wins", "loses", "too_close", "bankroll_too_small", "cannot_be_beaten"]


class Budget(NamedTuple):
    """How a plan sizes its bets, in chips."""

    bankroll: float
    lowest: int
    highest: int
    chip: int = 5
    kelly: float = 0.5
    risk: float | None = None
    """In place of `kelly`."""
    sit_out: bool = False

    @property
    def kelly_share(self) -> float:
        """A share `k` of the Kelly bet, never resized, is ruined with the probability exp(-2 / k)."""
        return self.kelly if self.risk is None else -2 / math.log(self.risk)

    @property
    def target_risk(self) -> float:
        return self.risk or math.exp(-2 / self.kelly)


class Experiment(NamedTuple):
    table: str
    rules: Rules
    rounds: int
    seed: str
    system: System = HI_LO
    estimate: DeckEstimate = "exact"
    chart: tuple[Sheet, ...] = ()
    """The player's own changes to basic strategy."""
    plays: tuple[StatedPlay, ...] | int | str = ()
    """A number `n` means the `n` most valuable index plays, and text names a published list."""
    bets: Ramp | int | Budget = MappingProxyType({0: 1})
    """A number `n` means the best bet ramp from 1 to `n` units."""
    boxes: Mapping[int, int] = MappingProxyType({0: 1})
    """How many to play from each count up."""
    leave_below: int | None = None
    others: int = 0
    bankroll: float | None = None
    hours: float = 0
    rounds_per_hour: float | None = None

    @property
    def fresh_count(self) -> int:
        return self.system.start(self.rules.pack) // 2

    @property
    def leaves_fresh_shoes(self) -> bool:
        """Such a player seldom stays for a second round, and so hardly meets a good count."""
        return self.leave_below is not None and self.leave_below > self.fresh_count


def at_count(steps: Mapping[int, float], count: int) -> float:
    return steps[max((step for step in steps if step <= count), default=min(steps))]


@dataclass(frozen=True)
class AtCount:
    """The results of the rounds dealt at one count, for a bet of 1 on each box."""

    count: int
    share: float
    ev: float
    sd: float


class SimulationResult(NamedTuple):
    """A simulation's results. Amounts are per round, in the unit of the bets."""

    experiment: Experiment
    rounds: int
    bets: Ramp
    ev: float
    error: float
    sd: float
    average_bet: float
    counts: list[AtCount]
    table_changes: float = 0
    plays: tuple[IndexPlay, ...] = ()
    unused: tuple[IndexPlay, ...] = ()
    verdict: Verdict | None = None
    """Only for a `Budget`."""

    @property
    def edge(self) -> float | None:
        return self.ev / self.average_bet if self.average_bet else None

    @property
    def score(self) -> float | None:
        return 1e6 * (self.ev / self.sd) ** 2 if self.ev > 0 and self.sd else None

    @property
    def n0(self) -> float | None:
        return (self.sd / self.ev) ** 2 if self.ev > 0 else None

    @property
    def risk_of_ruin(self) -> float | None:
        if self.experiment.bankroll is None:
            return None
        if not self.average_bet:
            return 0.0
        if self.ev <= 0:
            return 1.0
        return math.exp(-2 * self.ev * self.experiment.bankroll / self.sd**2) if self.sd else 0.0

    def extremes(self, figure: Callable[["SimulationResult"], float | None]) -> tuple[float | None, float | None]:
        """The figure if the mean were two standard errors lower, and higher. `sd` is known far better than the mean."""
        return figure(self._replace(ev=self.ev - 2 * self.error)), figure(self._replace(ev=self.ev + 2 * self.error))
