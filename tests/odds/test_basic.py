"""Basic strategy, as a room's bots play it."""

from random import Random

import pytest

from blackjack.game.actions import INSURANCE_MOVES, SURRENDER_MOVES
from blackjack.game.cards import count_values, full_shoe
from blackjack.game.situation import situation_in, situation_of
from blackjack.odds import basic_strategy, basic_value, hand_odds
from tests.notation import cases, rules_of
from tests.odds.dealing import deals, mean, values_of
from tests.strategies import random_play, random_rules


def decision(table, cards, **changes):
    *hand, upcard = values_of(cards)
    return situation_of(rules_of(table, **changes), hand, upcard)


@pytest.mark.parametrize(
    ("table", "cards", "move"),
    [
        ("vegas-strip", "10 6 10", "surrender"),
        ("vegas-strip", "5 5 6 10", "hit"),
        ("vegas-strip", "A 7 4", "double"),
        ("vegas-strip", "A 3 4 4", "stay"),
        ("vegas-strip", "A 2 3 4", "hit"),
        ("vegas-strip", "8 8 10", "split"),
        ("vegas-strip", "10 5 5 6", "stay"),
        ("reno", "5 4 5", "hit"),
    ],
)
def test_it_takes_the_first_allowed_move_of_the_cell(table, cards, move):
    situation = decision(table, cards)
    assert basic_strategy(situation.rules).move(situation) == move


def test_a_pair_that_may_not_split_takes_the_next_move_in_its_cell():
    situation = decision("vegas-strip", "8 8 6")._replace(moves=("hit", "stay", "double"))
    assert basic_strategy(situation.rules).move(situation) == "stay"


def test_it_never_insures_and_answers_early_surrender_from_the_chart():
    strategy = basic_strategy(rules_of("vegas-strip", surrender_timing="early"))
    for cards, answer in (("5 2 A", "surrender"), ("5 3 A", "decline")):
        situation = decision("vegas-strip", cards, surrender_timing="early")
        assert strategy.move(situation._replace(moves=SURRENDER_MOVES)) == answer
        assert strategy.move(situation._replace(moves=INSURANCE_MOVES)) == "decline"


def test_where_a_charlie_wins_a_longer_hand_takes_its_best_move_off_a_full_shoe():
    strategy, random, moves = basic_strategy(rules_of("classic")), Random(1), set()
    for _ in range(200):
        hand, upcard = random.sample([1, 2, 2, 3, 3, 4, 5, 6, 7], random.choice([3, 4])), random.randint(1, 10)
        if sum(hand) <= 21:
            situation = situation_of(rules_of("classic"), hand, upcard)
            assert strategy.move(situation) == hand_odds(situation).best
            moves.add(strategy.move(situation))
    assert moves == {"hit", "stay"}


@pytest.mark.parametrize("seed", range(8))
def test_its_move_is_always_allowed(seed):
    random = Random(seed)
    rules = random_rules(random)
    strategy = basic_strategy(rules)
    for _, _, game in random_play(rules, random, 400):
        if round_ := game.open_round:
            assert strategy.move(situation_in(rules, round_)) in round_.allowed_moves(rules)


@pytest.mark.parametrize("case", cases("lab")["basic"], ids=lambda case: case["ask"]["table"])
def test_its_reference_value(case):
    rules = rules_of(case["ask"]["table"])
    assert basic_value(rules, full_shoe(rules.decks)) == pytest.approx(case["expect"]["basic_ev"], abs=1e-9)


@pytest.mark.parametrize("seed", range(6))
def test_its_value_is_what_the_engine_pays_over_every_order(seed):
    rules = random_rules(Random(seed), decks=8, max_hands=1 + seed % 2)
    cards, strategy = (1,) * 2 + (8,) * 4 + (9,) * 4 + (10,) * 16, basic_strategy(rules)
    paid = mean(
        rules,
        deals(rules, (), cards),
        lambda round_: strategy.move(situation_in(rules, round_)),
        lambda end: end.boxes[0].net.chips,
    )
    assert basic_value(rules, count_values(cards)) == pytest.approx(paid, abs=1e-12)
