"""The lab's formulas, on numbers that can be checked by hand."""

import math

import pytest

from blackjack.lab.plan import Plan, SimulationResult
from blackjack.lab.plays import IndexPlay
from blackjack.lab.ramps import bets_at
from blackjack.odds.chart import INSURANCE
from tests.notation import rules_of


def results(ev, sd=4.0, bankroll=400):
    plan = Plan(rules_of("reno"), 1000, "1", bankroll=bankroll)
    return SimulationResult(plan, plan.rounds, {0: 1}, (), ev=ev, error=0.1, sd=sd, average_bet=2.5, counts=[])


def test_the_edge_score_n0_and_risk_of_ruin_of_a_winning_game():
    game = results(ev=0.02)
    assert (game.edge, game.score, game.n0, game.risk_of_ruin) == pytest.approx((0.008, 25, 40_000, 1 / math.e))


@pytest.mark.parametrize("ev", [0, -0.02])
def test_a_game_that_does_not_win_means_certain_ruin_and_has_no_score_or_n0(ev):
    game = results(ev)
    assert (game.risk_of_ruin, game.score, game.n0) == (1, None, None)


def test_there_is_no_risk_without_variance_and_no_figure_without_a_bankroll():
    assert (results(0.02, sd=0).risk_of_ruin, results(0.02, bankroll=None).risk_of_ruin) == (0, None)


@pytest.mark.parametrize(("when", "counts"), [("from", [3, 4]), ("below", [2])])
def test_from_includes_the_index_and_below_does_not(when, counts):
    play = IndexPlay(INSURANCE, "insure", "decline", when, 3)
    assert [count for count in (2, 3, 4) if play.is_active_at(count)] == counts


def test_a_ramps_bet_applies_from_its_count_up_and_the_first_also_below():
    assert bets_at({2: 4, 0: 1, 4: 8}, range(-1, 6)).tolist() == [1, 1, 1, 4, 4, 8, 8]
