"""Whether a plan wins, and if not, whether the game or the bankroll is the cause."""

import math
from collections.abc import Sequence
from operator import attrgetter

from blackjack.lab import sizing
from blackjack.lab.blocks import Sample
from blackjack.lab.experiment import Budget, Ramp, SimulationResult, Verdict
from blackjack.lab.ramps import Curve, bets_at

_MIN_ROUNDS = 1000
"""With fewer, even the standard error is unreliable."""
_MAX_KELLY_RISK = 0.5
"""Kelly bets are riskier than this only if the minimum bets use up what the larger ones win."""


def verdict_on(result: SimulationResult, budget: Budget, curve: Curve, samples: Sequence[Sample]) -> Verdict:
    """The game or the bankroll is named as the cause only if that is clear at two standard errors."""
    if result.rounds < _MIN_ROUNDS:
        return "too_close"
    is_overbet = _is_overbet(result, budget, curve)
    if result.ev > 2 * result.error:
        return "bankroll_too_small" if is_overbet else "wins"
    if not result.experiment.leaves_fresh_shoes:
        # What an unlimited bankroll would win within the same limits.
        most, margin = _mean_and_margin(sizing.boldest_ramp(curve, budget), samples)
        if most <= -margin:
            return "cannot_be_beaten"
        if most > margin and is_overbet:
            return "bankroll_too_small"
    return "loses" if result.ev < -2 * result.error else "too_close"


def _is_overbet(result: SimulationResult, budget: Budget, curve: Curve) -> bool:
    least_risk = result.extremes(attrgetter("risk_of_ruin"))[1] or 0
    if budget.risk:
        return least_risk > budget.risk
    return least_risk > _MAX_KELLY_RISK or sizing.usual_kelly_bet(curve, budget) < budget.lowest


def _mean_and_margin(ramp: Ramp, samples: Sequence[Sample]) -> tuple[float, float]:
    total = sum(int(sample.rounds.sum()) for sample in samples)
    pooled = variance = 0.0
    for sample in samples:
        mean, error = sample.mean_and_error(bets_at(ramp, sample.counts))
        share = int(sample.rounds.sum()) / total
        pooled, variance = pooled + share * mean, variance + (share * error) ** 2
    return pooled, 2 * math.sqrt(variance)
