import math
from itertools import combinations_with_replacement

import numpy as np
import pytest

from blackjack.inputs.base import validated
from blackjack.inputs.lab import PlanRequest, SimulationRequest
from blackjack.lab import sizing
from blackjack.lab.experiment import Budget
from blackjack.lab.ramps import Curve, bets_at
from blackjack.use_cases import lab

COUNTS = np.arange(-1, 5)
SHARES = np.array([0.4, 0.3, 0.13, 0.08, 0.05, 0.04])
CURVE = Curve(COUNTS, SHARES * [-0.01, -0.002, 0.004, 0.01, 0.016, 0.03], SHARES * 1.25)
GOOD_GAME = {"table": "reno", "rules": "S17 DOA DAS 75% min_bet=25 max_bet=300", "rounds": 1_000_000, "seed": 1}


def planned(**fields):
    *_, plan = lab.plan(validated(PlanRequest, GOOD_GAME | fields).experiment(), 2)
    return plan


@pytest.mark.parametrize(
    ("budget", "bets"),
    [
        (Budget(25_000, 10, 1000), [10, 10, 40, 100, 160, 300]),
        (Budget(25_000, 10, 1000, kelly=1, sit_out=True), [0, 0, 80, 200, 320, 600]),
        (Budget(25_000, 15, 260, chip=25), [15, 15, 50, 100, 150, 250]),
        (Budget(25_000, 35, 1000, chip=25), [35, 35, 35, 100, 150, 300]),
        (Budget(25_000, 15, 20, chip=25), [15] * 6),
    ],
)
def test_kelly_bets_are_the_nearest_that_the_limits_and_the_chip_allow(budget, bets):
    assert bets_at(sizing.kelly_ramp(CURVE, budget), COUNTS).tolist() == bets


def test_bets_never_fall_where_a_second_box_lowers_the_kelly_bet():
    curve = Curve(np.arange(3), np.array([0.001, 0.0012, 0.004]), np.array([0.1, 0.15, 0.2]))
    assert sizing.kelly_ramp(curve, Budget(10_000, 5, 500, kelly=1)) == {1: 90, 2: 200}


@pytest.mark.parametrize("risk", [0.02, 0.05, 0.2])
def test_the_bets_for_a_risk_win_about_as_much_as_any_within_it(risk):
    def figures(bets):
        mean, variance = CURVE.mean_and_variance(np.array(bets, float))
        return mean, np.exp(-2 * mean * 12_000 / variance)

    means, risks = figures([(10, 10, *bets) for bets in combinations_with_replacement(range(10, 301, 10), 4)])
    mean, own_risk = figures(
        bets_at(sizing.ramp_for_risk(CURVE, CURVE, Budget(12_000, 10, 300, 10, risk=risk)), COUNTS)
    )
    assert own_risk <= risk
    assert mean == pytest.approx(means[risks <= risk].max(), rel=0.03)


def test_a_plan_is_a_simulation_of_its_bets_in_chips_and_hours():
    plan = planned(bankroll="$30,000", hours=100, others=2)
    request = validated(SimulationRequest, GOOD_GAME | {"others": 2, "bets": plan.bets, "bankroll": 30_000})
    *_, same = lab.simulate(request.experiment(), 2)
    assert (plan.verdict, plan.rounds_per_hour, plan.share_played) == ("wins", 105, 1)
    assert (plan.score, plan.risk_of_ruin) == (same.score, same.risk_of_ruin)
    hour = (105 * same.ev, 105 * same.error, math.sqrt(105) * same.sd)
    assert (plan.win_per_hour, plan.error_per_hour, plan.sd_per_hour) == pytest.approx(hour)
    assert (plan.trip.win, plan.trip.sd) == pytest.approx((100 * hour[0], 10 * hour[2]))
    assert math.exp(-2 * same.ev * plan.bankroll_needed / same.sd**2) == pytest.approx(math.exp(-4), rel=1e-3)
    assert plan.summary.startswith(f"These bets win {round(plan.win_per_hour, -1):.0f} an hour")


def test_a_plan_keeps_to_its_risk_and_its_spread():
    plan = planned(bankroll=12_000, risk="5%", spread="25-200", sit_out=True)
    assert 0.03 < plan.risk_of_ruin <= 0.05 == plan.target_risk
    assert (plan.bankroll_needed <= 12_000, min(plan.bets.values()), max(plan.bets.values())) == (True, 0, 200)
    assert 0.2 < plan.share_played < 0.7


@pytest.mark.parametrize(
    ("fields", "verdict", "opening"),
    [
        ({"bankroll": 500}, "bankroll_too_small", "The minimum bet of 25 is too large for a bankroll of 500."),
        ({"bankroll": 3000, "risk": 0.001}, "bankroll_too_small", "The minimum bet"),
        (
            {"rules": "6:5 CSM"},
            "cannot_be_beaten",
            "This game cannot be beaten with bets from 1 to 1,000. These bets lose",
        ),
        ({"rules": "6:5 CSM", "risk": 0.05}, "cannot_be_beaten", "This game cannot be beaten"),
        ({"rules": "6:5 CSM", "sit_out": True}, "cannot_be_beaten", "This game cannot be beaten"),
        ({"bankroll": 500, "rounds": 20_000}, "bankroll_too_small", "The minimum bet"),
        ({"leave_below": 9, "rules": "2D 6:5", "rounds": 100_000}, "loses", "A fresh shoe's count is 0"),
        ({"risk": 0.7, "bankroll": 2000}, "wins", "These bets win"),
        ({"rounds": 1}, "too_close", "It is too close to call"),
    ],
)
def test_bad_news_comes_first(fields, verdict, opening):
    plan = planned(**{"bankroll": 30_000} | fields)
    assert (plan.verdict, plan.summary[: len(opening)]) == (verdict, opening)
    assert (plan.bankroll_needed is None) == (plan.ev <= 0)


def test_the_answer_says_what_bankroll_would_meet_a_risk_that_is_missed():
    plan = planned(bankroll=6000)
    assert plan.risk_of_ruin > 2 * plan.target_risk and plan.bankroll_needed > 6000
    assert "For a risk of 1.8%, they need a bankroll of about" in plan.summary


def test_further_boxes_and_table_changes_slow_the_game_unless_the_pace_is_given():
    short = {"bankroll": 30_000, "rounds": 10_000}
    assert planned(**short, boxes=2, others=1).rounds_per_hour == 105
    leaving, given = planned(**short, leave_below=-1), planned(**short, leave_below=-1, rounds_per_hour=80)
    assert 60 / leaving.rounds_per_hour == pytest.approx(60 / 209 + 3 * leaving.table_changes, rel=1e-3)
    assert [plan.minutes_per_table_change for plan in (leaving, given)] == [3, 0]
    assert given.rounds_per_hour == 80 < 209 > leaving.rounds_per_hour
