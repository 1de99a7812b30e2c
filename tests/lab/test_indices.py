import math
from random import Random

import pytest

from blackjack.game.counting import HI_LO, SYSTEMS, System
from blackjack.inputs.plays import Play
from blackjack.lab import index_plays, prepare
from blackjack.lab.experiment import Experiment
from blackjack.odds.chart import INSURANCE
from blackjack.use_cases.lab import removal
from blackjack.views.lab import play_view
from tests.notation import cases, rules_of
from tests.strategies import random_rules

SIX_DECKS = rules_of("vegas-strip", surrender=False)


def test_the_published_indices_are_matched_within_one_and_rank_near_the_top():
    found = {
        (play.cell, play.move, play.instead_of, play.when): play.index for play in index_plays(SIX_DECKS, HI_LO)[:30]
    }
    for published in (Play.model_validate(case).play() for case in cases("lab")["indices"]):
        assert abs(found[published.cell, published.move, published.instead_of, published.when] - published.index) <= 1
    assert next(iter(found))[0] == INSURANCE


def test_an_unbalanced_counts_indices_are_running_counts():
    indices = {play.cell: play.index for play in reversed(index_plays(SIX_DECKS, SYSTEMS["ko"]))}
    assert 2 <= indices[INSURANCE] <= 4
    assert -9 <= indices["hard", "16", "10"] <= -4


def test_the_gains_add_up_to_about_what_the_simulator_wins_by_them():
    plays, bets = index_plays(SIX_DECKS, HI_LO)[:22], {0: 1, 1: 2, 2: 4, 3: 6, 4: 8}
    without, with_them = (
        prepare(Experiment("vegas-strip", SIX_DECKS, 30_000_000, "1", plays=some, bets=bets)).run(math.inf, 2)
        for some in (0, 22)
    )
    gain = sum(play.gain for play in plays)
    assert abs(with_them.ev - without.ev - gain) < 2.5 * math.hypot(without.error, with_them.error) < gain


def test_the_two_best_plays_gain_what_the_manual_shows():
    gains = [100 * play.gain for play in index_plays(rules_of("american"), HI_LO)[:2]]
    assert gains == pytest.approx([0.089, 0.043], abs=0.001)


def test_no_play_is_found_far_beyond_the_shoes_that_were_analysed():
    plays = index_plays(rules_of("classic"), HI_LO)
    assert plays and max(abs(play.index) for play in plays) <= 22
    assert not [play for play in plays if play.cell[0] == "hard" and int(play.cell[1]) < 12]


def test_a_count_whose_tags_are_all_zero_has_no_plays():
    assert index_plays(SIX_DECKS, System((0,) * 10)) == ()


@pytest.mark.parametrize("seed", range(4))
def test_any_rules_and_count_give_sorted_plays_that_are_valid_as_simulation_input(seed):
    random = Random(seed)
    system = random.choice([*SYSTEMS.values(), System((0, 0, 0, 0, 20, 0, 0, 0, 0, 0))])
    plays = index_plays(random_rules(random, penetration=0.75), system)
    assert plays and [play.gain for play in plays] == sorted((play.gain for play in plays), reverse=True)
    for play in plays:
        assert vars(Play.model_validate(vars(play_view(play))).play()).items() <= vars(play).items()


def test_the_effects_of_removal_and_the_known_correlations():
    [case] = cases("lab")["removal"]
    found = removal(table := case["ask"]["table"], rules_of(table))
    assert found.effects == pytest.approx(case["expect"]["effects"], abs=1e-9)
    by_name = {count.name: (count.betting_correlation, count.insurance_correlation) for count in found.counts}
    assert (*by_name["hi-lo"], *by_name["halves"]) == pytest.approx((0.97, 0.76, 0.99, 0.72), abs=0.01)


def test_a_side_bets_effects_of_removal_show_which_ranks_to_count():
    bets = {bet.name: bet for bet in removal("vegas-strip", rules_of("vegas-strip")).side_bets}
    ladies, pairs = bets["lucky-ladies"].effects, bets["perfect-pairs"].effects
    assert ladies["Q"] < ladies["K"] == pytest.approx(ladies["10"]) and ladies["K"] < -0.005 < 0 < ladies["5"]
    # A card that is removed unseen changes nothing, and here every rank is alike.
    assert list(pairs.values()) == pytest.approx([0] * 13, abs=1e-12)
    assert sum(ladies.values()) == pytest.approx(0, abs=1e-12)
