"""A plan's answer in words. Any bad news comes first."""

import math

from blackjack.contract.lab import Plan
from blackjack.lab.experiment import Budget, Experiment
from blackjack.views.figures import percentage, rounded


def summary_of(plan: Plan, experiment: Experiment, budget: Budget) -> str:
    return " ".join(filter(None, [_warning(plan, experiment, budget), _figures(plan), _bankroll(plan)]))


def _warning(plan: Plan, experiment: Experiment, budget: Budget) -> str | None:
    limits = (
        f"from {budget.lowest:,} to {budget.highest:,}" if budget.highest > budget.lowest else f"of {budget.lowest:,}"
    )
    if experiment.leaves_fresh_shoes and plan.verdict != "wins":
        return (
            f"A fresh shoe's count is {experiment.fresh_count}, so by leaving below {experiment.leave_below} you "
            "seldom stay for a second round. Leave at a lower count, or sit out the bad ones."
        )
    bankroll = f"{budget.bankroll:,.15g}"
    return {
        "too_close": "It is too close to call: simulate more rounds.",
        "loses": f"This game can hardly be beaten, if at all, with this bankroll and bets {limits}.",
        "bankroll_too_small": f"The minimum bet of {budget.lowest:,} is too large for a bankroll of {bankroll}.",
        "cannot_be_beaten": f"This game cannot be beaten with bets {limits}.",
    }.get(plan.verdict)


def _figures(plan: Plan) -> str | None:
    if not plan.average_bet:
        return "No round is worth a bet."
    if not (margin := 2 * plan.error_per_hour):
        return None
    hourly = f"{rounded(abs(plan.win_per_hour), margin)} an hour, give or take {rounded(margin, margin)}"
    if plan.win_per_hour <= margin or not (risks := plan.risk_of_ruin_range):
        return f"These bets {'win' if plan.ev > 0 else 'lose'} {hourly}."
    risk = percentage(plan.risk_of_ruin or math.ulp(0), ((risks.high or 0) - risks.low) / 2)
    return f"These bets win {hourly}, and the risk of ruin is {risk}."


def _bankroll(plan: Plan) -> str | None:
    """The bankroll that these bets need, if their risk is clearly above the target."""
    risks, needed = plan.risk_of_ruin_range, plan.bankroll_needed
    if not (risks and needed and risks.low > plan.target_risk and plan.ev > 2 * plan.error):
        return None
    about = rounded(needed, needed * 2 * plan.error / plan.ev)
    return f"For a risk of {percentage(plan.target_risk, 0.001)}, they need a bankroll of about {about}."
