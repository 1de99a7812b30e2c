"""A simulation's settings and results."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from blackjack.game.counting import HI_LO, DeckEstimate, System
from blackjack.game.rules import Rules
from blackjack.lab.plays import IndexPlay

Ramp = Mapping[int, float]
"""Units to bet from each count up. Counts below the lowest take its bet."""


class Plan(NamedTuple):
    rules: Rules
    rounds: int
    seed: str
    system: System = HI_LO
    estimate: DeckEstimate = "exact"
    plays: tuple[IndexPlay, ...] | int = ()
    """A number `n` means the `n` most valuable index plays."""
    bets: Ramp | int = 1
    """A number `n` means the best bet ramp from 1 to `n` units."""
    others: int = 0
    bankroll: float | None = None


@dataclass(frozen=True)
class AtCount:
    """The results of the rounds dealt at one count, for a bet of 1."""

    count: int
    share: float
    ev: float
    sd: float


class SimulationResult(NamedTuple):
    """A simulation's results. Amounts are in betting units per round."""

    plan: Plan
    rounds: int
    bets: Ramp
    plays: tuple[IndexPlay, ...]
    ev: float
    error: float
    sd: float
    average_bet: float
    counts: list[AtCount]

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
        if self.plan.bankroll is None:
            return None
        if self.ev <= 0:
            return 1.0
        return math.exp(-2 * self.ev * self.plan.bankroll / self.sd**2) if self.sd else 0.0
