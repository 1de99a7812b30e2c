import math
import subprocess
import sys
from itertools import combinations_with_replacement
from random import Random
from statistics import fmean, stdev

import numpy as np
import pytest

from blackjack import lab
from blackjack.game.counting import HI_LO
from blackjack.inputs.lab import SimulationRequest
from blackjack.lab.blocks import seating_for
from blackjack.lab.experiment import Experiment
from blackjack.lab.lookup_arrays import lookup_arrays_for
from blackjack.lab.ramps import Curve, best_ramp, bets_at
from blackjack.lab.rounds import play_rounds
from blackjack.lab.smoothing import smoothed
from blackjack.odds import basic_strategy, fixed_play, shoe_odds
from blackjack.odds.rule_arrays import arrays_for
from tests.notation import cases, rules_of


def simulated(threads=2, **request):
    return lab.prepare(SimulationRequest.model_validate({"seed": 1} | request).experiment()).run(math.inf, threads)


@pytest.mark.parametrize("case", cases("lab")["simulations"], ids=lambda case: case["ask"]["table"])
def test_reference_runs(case):
    found, expected = simulated(**case["ask"], rounds=8_000_000), case["expect"]
    assert abs(found.ev / found.sd - expected["ev"] / expected["sd"]) < 4 / math.sqrt(found.rounds)
    if "spread" not in case["ask"]:
        assert (found.sd, found.average_bet) == pytest.approx((expected["sd"], expected["average_bet"]), rel=0.005)
    shares = {str(row.count): row.share for row in found.counts}
    assert {count: shares[count] for count in case["shares"]} == pytest.approx(case["shares"], abs=0.002)


@pytest.mark.parametrize("case", cases("trip"), ids=["two boxes", "boxes by count", "leaving"])
def test_reference_runs_with_boxes_and_leaving(case):
    found, expected = simulated(**case["ask"], rounds=6_000_000), case["expect"]
    assert abs(found.ev - expected["ev"]) < 4 * found.error
    assert found.sd == pytest.approx(expected["sd"], rel=0.006)
    shares = {str(row.count): row.share for row in found.counts}
    assert {count: shares[count] for count in case["shares"]} == pytest.approx(case["shares"], abs=0.002)


def test_each_box_takes_the_counts_bet():
    found = simulated(table="reno", bets="0=1,2=3x4", rounds=50_000)
    high = sum(row.share for row in found.counts if row.count >= 2)
    assert found.average_bet == pytest.approx(1 - high + 12 * high)


@pytest.mark.parametrize(
    ("table", "rules"),
    [
        ("classic", {}),
        ("reno", {}),
        ("macau", {"five_card_win": "player", "charlie_cards": 6}),
        ("vegas-downtown", {"surrender": True, "surrender_timing": "early"}),
        ("spanish-21", {}),
        ("free-bet", {}),
        ("double-exposure", {}),
    ],
)
def test_with_a_shuffle_before_each_round_the_mean_is_basic_strategys_value(table, rules):
    found = simulated(table=table, rules=rules | {"penetration": 0}, rounds=6_000_000)
    assert (
        abs(found.ev - shoe_odds(found.experiment.rules, found.experiment.rules.pack.counts).basic_ev) < 4 * found.error
    )
    assert [row.count for row in found.counts] == [HI_LO.start(found.experiment.rules.pack) // 2]


def test_suited_bonuses_add_to_a_simulation_what_they_add_to_the_exact_value(monkeypatch):
    rules, rounds = rules_of("spanish-21", penetration=0), 8_000_000
    arrays = lookup_arrays_for(rules, HI_LO, "exact", ())

    def won(arrays):
        tallies = np.zeros((len(arrays.levels), 3), np.int64)
        play_rounds(
            arrays,
            seating_for(Experiment("", rules, 1, ""), arrays),
            rounds,
            np.uint64(1),
            tallies,
            np.zeros((0, 1), np.int64),
        )
        return tallies[:, 1].sum() / 10 / rounds

    in_suits = shoe_odds(rules, rules.pack.counts).basic_ev
    monkeypatch.setattr(fixed_play, "arrays_for", lambda rules, origin, **_: arrays_for(rules, origin))
    mixed = fixed_play.FixedPlay(rules, basic_strategy(rules).move).round_value(rules.pack.counts)
    simulated_gain = won(arrays) - won(arrays._replace(suited_chances=arrays.suited_chances[:0]))
    assert simulated_gain == pytest.approx(in_suits - mixed, rel=0.1)


def test_one_seed_gives_one_result_however_it_is_run():
    request = {"table": "reno", "rounds": 1_000_003, "spread": 4, "others": 1}
    in_slices = lab.prepare(SimulationRequest.model_validate(request | {"seed": 1}).experiment())
    slices = []
    while not in_slices.finished:
        slices.append(in_slices.run(0, threads=3))
    assert slices[-1] == simulated(threads=1, **request) != simulated(**request, seed=2)
    assert (len(slices) > 1, slices[-1].rounds) == (True, 1_000_003)


def test_the_standard_error_matches_the_variation_across_seeds():
    runs = [simulated(table="reno", bets={"0": 1, "2": 8}, rounds=150_000, seed=seed) for seed in range(150)]
    assert stdev(run.ev for run in runs) == pytest.approx(fmean(run.error for run in runs), rel=0.15)


def test_a_run_too_short_for_batches_takes_its_rounds_as_independent():
    found = simulated(table="reno", rounds=10_000)
    assert found.error == pytest.approx(found.sd / 100)


def test_the_results_by_count_predict_the_result_of_any_ramp():
    ramp, flat = {-1: 0, 1: 2.5, 3: 7}, simulated(table="reno", rounds=200_000)
    found, bets = simulated(table="reno", rounds=200_000, bets=ramp), bets_at(ramp, [row.count for row in flat.counts])
    ev = sum(bet * row.share * row.ev for bet, row in zip(bets, flat.counts, strict=True))
    square = sum(bet**2 * row.share * (row.sd**2 + row.ev**2) for bet, row in zip(bets, flat.counts, strict=True))
    assert (found.counts, found.ev, found.sd) == (
        flat.counts,
        pytest.approx(ev),
        pytest.approx(math.sqrt(square - ev**2)),
    )


def test_a_spread_is_fitted_to_other_rounds_than_those_that_judge_it():
    found = simulated(table="reno", spread=8, rounds=2000)
    assert found.counts == simulated(table="reno", rounds=2000).counts
    assert found.bets == simulated(table="reno", spread=8, rounds=3000).bets
    assert [bets_at(found.bets, [count])[0] for count in (-1, 8)] == [1, 8]


def test_smoothing_removes_most_of_the_noise_and_keeps_a_real_bend():
    random, counts = np.random.default_rng(1), np.arange(-10, 11)
    edges, shares = 0.005 * counts + 0.0002 * counts**2, np.exp(-np.abs(counts) / 2)

    def misses(total):
        rounds = np.ceil(total * shares / shares.sum())
        raw = random.normal(edges, 1.15 / np.sqrt(rounds))
        curve = smoothed(counts, np.ones(21), rounds, raw * rounds, 1.3 * rounds)
        kept = np.isin(counts, curve.counts)
        return [np.abs(found - edges[kept])[1:-1].mean() for found in (raw[kept], 1.3 * curve.wins / curve.squares)]

    raw, smooth = np.mean([misses(1e6) for _ in range(20)], axis=0)
    assert smooth < raw / 2
    assert misses(1e11)[1] < 0.0001


@pytest.mark.parametrize("house_edge", [0.002, 0.01, 0.05])
def test_the_best_ramp_matches_a_search_of_all_rising_ramps(house_edge):
    random, counts = Random(house_edge), np.arange(-2, 5)
    for _ in range(20):
        shares = np.array([random.uniform(0.5, 1) / (1 + count**2) for count in counts])
        shares /= shares.sum()
        wins, squares = shares * [0.005 * count - house_edge + random.gauss(0, 0.003) for count in counts], shares * 1.3

        def ratio(bets, wins=wins, squares=squares):
            return bets @ wins / math.sqrt(bets**2 @ squares - (bets @ wins) ** 2)

        best = max(ratio(np.array(bets)) for bets in combinations_with_replacement(range(1, 7), len(counts)))
        assert ratio(bets_at(best_ramp(Curve(counts, wins, squares), 6), counts)) == pytest.approx(best, rel=1e-3)


def test_a_simulation_leaves_no_thread_behind_and_a_forked_child_can_use_the_odds_and_the_lab():
    program = """
import math, os, signal, threading
from blackjack import lab, odds
from blackjack.game.tables import TABLES

def use(table):
    rules = TABLES[table].rules
    rounds = lab.prepare(lab.Experiment(table, rules, 10_000, "1")).run(math.inf, threads=2).rounds
    print(rounds, odds.basic_strategy(rules).chart["hard"]["16"]["6"], threading.active_count(), flush=True)

use("simple")
if os.fork():
    os.wait()
else:
    signal.alarm(60)
    use("reno")
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "10000 ['stay'] 1\n" * 2
