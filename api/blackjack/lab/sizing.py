"""A plan's bets in chips: in proportion to the advantage, within the table's limits."""

import numpy as np

from blackjack.lab.experiment import Budget, Ramp
from blackjack.lab.ramps import Curve, steps_at
from blackjack.odds.hands import Floats

_SHARES = np.geomspace(1e-3, 1e3, 2000)
"""The Kelly shares that are tried for a risk, as multiples of the share that has that risk without table limits."""


def kelly_ramp(curve: Curve, budget: Budget) -> Ramp:
    return curve.ramp(_in_chips(budget.kelly * budget.bankroll * curve.advantage(), budget))


def usual_kelly_bet(curve: Curve, budget: Budget) -> float:
    """The budget's bet for all the rounds with an advantage, taken together."""
    good = curve.advantage() > 0
    share = curve.wins[good].sum() / curve.squares[good].sum() if good.any() else 0
    return budget.kelly * budget.bankroll * float(share)


def boldest_ramp(curve: Curve, budget: Budget) -> Ramp:
    """The ramp that wins the most, whatever its risk."""
    return curve.ramp(_in_chips(np.where(curve.advantage() > 0, budget.highest, 0.0), budget))


def ramp_for_risk(curve: Curve, judged: Curve, budget: Budget) -> Ramp:
    """The ramp that wins the most with at most the budget's risk, or else the safest.

    `curve` gives its shape and its win. It must also keep to the risk in the `judged` rounds, which the reply reports.
    """
    wanted = np.outer(_SHARES, budget.kelly_share * budget.bankroll * curve.advantage())
    ramps = _in_chips(np.minimum(wanted, budget.bankroll), budget)
    as_judged = ramps[:, steps_at(curve.counts, judged.counts)]
    # The risk of ruin is exp(-2 × bankroll × mean ÷ variance).
    mean, variance = curve.mean_and_variance(ramps)
    safety = mean / variance
    least = np.minimum(safety, np.divide(*judged.mean_and_variance(as_judged)))
    if (safe := least * budget.bankroll * budget.kelly_share >= 1).any():
        return curve.ramp(ramps[np.argmax(np.where(safe, mean, -np.inf))])
    return curve.ramp(ramps[np.argmax(np.maximum(safety, 0))])  # the first and smallest, if none wins


def _in_chips(wanted: Floats, budget: Budget) -> Floats:
    """The nearest bets that are allowed: the minimum, or a higher multiple of the chip."""
    chip, lowest = budget.chip, budget.lowest
    multiple = np.clip(np.round(wanted / chip), lowest // chip + 1, budget.highest // chip) * chip
    bets = np.where((multiple > lowest) & (2 * wanted > lowest + multiple), multiple, lowest)
    return np.where(wanted > 0, bets, 0 if budget.sit_out else lowest)
