"""Basic strategy, as a room's bots play it."""

from random import Random

import pytest

from blackjack.game.actions import INSURANCE_MOVES, SURRENDER_MOVES
from blackjack.game.cards import count_values
from blackjack.game.situation import situation_in, situation_of
from blackjack.game.tables import TABLES
from blackjack.odds import basic_strategy, shoe_odds
from blackjack.odds.chart import When
from tests.notation import cases, rules_of
from tests.odds.dealing import deals, mean, values_of
from tests.strategies import random_play, random_rules


def decision(table, cards, **changes):
    *hand, upcard = values_of(cards)
    return situation_of(rules_of(table, **changes), hand, [upcard])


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


@pytest.mark.parametrize(
    ("table", "cards", "changes", "move", "sheet"),
    [
        ("classic", "A 3 A 9 10", {}, "hit", When(cards=4)),
        ("classic", "10 4 10", {}, "stay", When()),
        ("spanish-21", "10 5 2", {}, "stay", When()),
        ("spanish-21", "2 3 4 6 2", {}, "hit", When(cards=4)),
        ("spanish-21", "2 3 6 2", {}, "double", When(cards=3)),
        ("spanish-21", "5 6 3 10", {"doubles": 1, "moves": ("stay", "double", "surrender")}, "surrender", When(0, 1)),
        ("spanish-21", "2 3 6 5", {"doubles": 1, "moves": ("stay", "double", "surrender")}, "double", When(0, 1)),
        ("free-bet", "9 8 9", {}, "stay", When()),
        ("free-bet", "9 8 9", {"free": True}, "hit", When(free=True)),
    ],
)
def test_a_hand_uses_the_first_sheet_that_it_meets(table, cards, changes, move, sheet):
    situation = decision(table, cards)._replace(**changes)
    strategy = basic_strategy(situation.rules)
    found = strategy.look_up(situation)
    assert (found.move, strategy.sheets[found.sheet].when, found.main) == (move, sheet, sheet == When())


def test_with_exposed_cards_a_hard_20_hits_against_a_20():
    rules = rules_of("double-exposure")
    found = basic_strategy(rules).look_up(situation_of(rules, (10, 6, 4), (10, 10)))
    assert (found.move, found.cell) == ("hit", ("hard", "20", "hard 20"))


def test_an_ordinary_table_has_one_sheet():
    assert [name for name, table in TABLES.items() if len(basic_strategy(table.rules).sheets) > 1] == [
        "classic",
        "spanish-21",
        "free-bet",
    ]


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
    assert shoe_odds(rules, rules.pack.counts).basic_ev == pytest.approx(case["expect"]["basic_ev"], abs=1e-9)


@pytest.mark.parametrize("table", ["classic", "spanish-21", "free-bet", "double-exposure"])
def test_its_sheets_come_close_to_best_play(table):
    odds = shoe_odds(rules_of(table), rules_of(table).pack.counts)
    assert 0 < odds.ev - odds.basic_ev < 0.0002


@pytest.mark.parametrize("seed", range(10))
def test_its_value_is_what_the_engine_pays_over_every_order(seed):
    rules = random_rules(Random(seed), decks=8, max_hands=1 + seed % 2)
    cards, strategy = (1,) * 2 + (8,) * 4 + (9,) * 4 + (10,) * 16, basic_strategy(rules)
    paid = mean(
        rules,
        deals(rules, (), cards),
        lambda round_: strategy.move(situation_in(rules, round_)),
        lambda end: end.boxes[0].net.chips,
    )
    assert shoe_odds(rules, count_values(cards)).basic_ev == pytest.approx(paid, abs=1e-12)
