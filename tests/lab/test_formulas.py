"""The lab's formulas, on numbers that can be checked by hand."""

import math
from dataclasses import astuple

import numpy as np
import pytest

from blackjack.lab.experiment import Experiment, SimulationResult
from blackjack.lab.plays import IndexPlay
from blackjack.lab.ramps import bets_at
from blackjack.lab.trip import Trip
from blackjack.odds.chart import INSURANCE
from blackjack.views.figures import percentage, rounded
from blackjack.views.lab import simulation_view
from tests.notation import rules_of


def results(ev, sd=4.0, bankroll=400):
    experiment = Experiment("reno", rules_of("reno"), 1000, "1", bankroll=bankroll)
    return SimulationResult(experiment, 1000, {0: 1}, ev=ev, error=0.005, sd=sd, average_bet=2.5, counts=[])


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


def test_the_ranges_are_the_figures_at_two_standard_errors():
    clear, close = simulation_view(results(ev=0.02)), simulation_view(results(ev=0.008))
    assert astuple(clear.score_range) == pytest.approx((6.25, 56.25))
    assert astuple(clear.n0_range) == pytest.approx((160_000 / 9, 160_000))
    assert astuple(clear.risk_of_ruin_range) == pytest.approx((math.exp(-1.5), math.exp(-0.5)))
    assert (close.score_range.low, close.n0_range.high, close.risk_of_ruin_range.high) == (0, None, 1)


@pytest.mark.parametrize(("win", "sd"), [(50, 100), (0, 80), (-60, 50), (-100, 15)])
def test_a_trips_risk_is_how_often_a_random_walk_goes_broke(win, sd):
    walks = np.random.default_rng(1).normal(win / 1000, sd / math.sqrt(1000), (4000, 1000)).cumsum(axis=1)
    assert Trip(win, sd).risk(100) == pytest.approx(np.mean(walks.min(axis=1) <= -100), abs=0.025)
    assert Trip(win, sd).chance_behind == pytest.approx(np.mean(walks[:, -1] < 0), abs=0.025)


def test_a_trips_risk_holds_for_extreme_figures():
    assert [Trip(-1e6, 10).risk(bankroll) for bankroll in (1e3, 1e9)] == [1, 0]
    assert Trip(-1000, 57).risk(1000) == pytest.approx(Trip(-1000, 57.5).risk(1000), abs=0.001)
    assert (Trip(0, 0).risk(1), Trip(0, 0).chance_behind) == (0, 0)


@pytest.mark.parametrize(
    ("value", "margin", "text"),
    [(37_092, 3900, "37,000"), (37_092, 1200, "37,100"), (27.04, 2.8, "27.0"), (27.04, 4, "27"), (-0.2, 5, "0")],
)
def test_a_figure_has_the_digits_that_its_margin_justifies(value, margin, text):
    assert rounded(value, margin) == text


def test_a_chance_is_never_rounded_to_none_or_certain():
    chances = [(0.117, 0.04), (0.004, 0.2), (1e-7, 0), (0.995, 0.3), (0.96, 0.5), (1, 0), (0, 0)]
    texts = ["12%", "0.4%", "under 0.1%", "over 99%", "96%", "100%", "0%"]
    assert [percentage(*chance) for chance in chances] == texts
