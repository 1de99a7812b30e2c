"""The whole-shoe analysis: its chart, its openings, and extreme shoes."""

import math
from random import Random

import pytest

from blackjack.game.cards import VALUES, count_values, without
from blackjack.game.pack import pack_of
from blackjack.game.situation import situation_of
from blackjack.odds import MIN_UNSEEN, basic_strategy, hand_odds, shoe_odds
from tests.notation import rules_of
from tests.odds.dealing import values_of
from tests.strategies import random_rules

UPCARDS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "A"]


def test_the_chart_has_every_row_and_upcard_in_order():
    chart = shoe_odds(rules_of("vegas-strip"), pack_of(6).counts).chart
    assert {group: list(rows) for group, rows in chart.items()} == {
        "hard": [str(total) for total in range(5, 20)],
        "soft": [str(total) for total in range(13, 21)],
        "pairs": UPCARDS,
    }
    assert all(list(row) == UPCARDS for rows in chart.values() for row in rows.values())
    assert chart["soft"]["18"]["6"] == ["double", "stay"]
    assert chart["pairs"]["8"]["10"] == ["split", "surrender", "hit"]
    assert chart["pairs"]["10"]["6"] == ["stay"]


def test_a_cell_weights_its_hands_by_how_often_they_are_played():
    rules = rules_of("simple")
    odds = shoe_odds(rules, pack_of(1).counts)
    ten_two, seven_five = odds.openings()[(2, 10), (4,)], odds.openings()[(5, 7), (4,)]
    assert ten_two["hit"] > ten_two["stay"]
    assert seven_five["hit"] < seven_five["stay"]
    lead = {(*hand, *up): moves["hit"] - moves["stay"] for (hand, up), moves in odds.openings().items()}
    twelves = 4 * 16 * lead[2, 10, 4] + 4 * 4 * lead[3, 9, 4] + 3 * 4 * lead[4, 8, 4] + 4 * 4 * lead[5, 7, 4]
    assert twelves < 0
    assert odds.chart["hard"]["12"]["4"] == ["stay"]


def test_a_cell_is_empty_where_the_shoe_cannot_deal_it():
    odds = shoe_odds(rules_of("vegas-strip"), count_values([1] + [6] + [10] * 24))
    cells = {
        (group, row, upcard)
        for group, rows in odds.chart.items()
        for row, upcards in rows.items()
        for upcard, moves in upcards.items()
        if moves
    }
    # With the six in the hand and the ace up, the dealer's blackjack is certain.
    assert cells == {("hard", "16", "10"), ("soft", "17", "10")} | {("pairs", "10", up) for up in ("6", "10", "A")}


@pytest.mark.parametrize("seed", range(4))
def test_the_openings_are_the_odds_of_those_hands(seed):
    random = Random(seed)
    rules, seen = random_rules(random, decks=2, bonus_21=False), count_values(random.sample([*VALUES] * 4, 20))
    for opening, values in shoe_odds(rules, without(rules.pack.counts, seen)).openings().items():
        alone = hand_odds(situation_of(rules, *opening, seen)).ev
        hopeless = "split" in alone and alone["split"] < max(alone.get("hit", -1), alone["stay"]) - 0.01
        assert values == {
            move: pytest.approx(ev, abs=0.02 if move == "split" and hopeless else 1e-12) for move, ev in alone.items()
        }


@pytest.mark.parametrize(("table", "openings"), [("classic", 550), ("simple", 540)])
def test_a_blackjack_is_not_listed_as_an_opening(table, openings):
    assert len(shoe_odds(rules_of(table), pack_of(1).counts).openings()) == openings


@pytest.mark.parametrize(("value", "ev"), [(1, 1), (2, 4), (10, 0)])
def test_a_shoe_of_one_rank(value, ev):
    assert shoe_odds(rules_of("vegas-strip", decks=8), count_values([value] * MIN_UNSEEN)).ev == pytest.approx(ev)


def test_a_shoe_too_short_for_its_rounds_still_has_valid_values():
    random = Random("low cards")
    for _ in range(20):
        rules = random_rules(random, decks=8)
        odds = shoe_odds(rules, count_values(random.choices(random.choices((1, 1, 2, 3, 10), k=3), k=MIN_UNSEEN)))
        most = max(3, 2**rules.max_doubles) * rules.max_hands + 1e-9
        assert abs(odds.ev) <= most
        assert all(abs(value) <= most for values in odds.openings().values() for value in values.values())


@pytest.mark.parametrize(
    ("hand", "cell"),
    [
        ("10 6", ("hard", "16", "A")),
        ("A 7", ("soft", "18", "A")),
        ("A A", ("pairs", "A", "A")),
        ("K 10", ("pairs", "10", "A")),
        ("4 4 4", ("hard", "12", "A")),
        ("A A 5", ("soft", "17", "A")),
        ("A 6 10", ("hard", "17", "A")),
        ("10 6 4", None),
        ("A 10", None),
    ],
)
def test_the_cell_of_a_hand(hand, cell):
    rules = rules_of("classic")
    assert basic_strategy(rules).look_up(situation_of(rules, values_of(hand), [1])).cell == cell


@pytest.mark.parametrize("table", ["classic", "spanish-21", "free-bet", "double-exposure"])
def test_every_shoe_has_the_sheets_and_rows_of_the_full_one(table):
    def layout(sheets):
        return [(sheet.when, [list(rows) for rows in sheet.chart.values()]) for sheet in sheets]

    rules = rules_of(table)
    rich = shoe_odds(rules, (4, 1, 1, 1, 1, 1, 3, 3, 3, 12)).sheets
    assert layout(rich) == layout(basic_strategy(rules).sheets)
    assert rich != basic_strategy(rules).sheets == shoe_odds(rules, rules.pack.counts).sheets


@pytest.mark.parametrize("rules", [*range(6), "vegas-strip", "spanish-21", "free-bet", "double-exposure"])
def test_pruning_changes_no_value_that_matters(rules, monkeypatch):
    random = Random(rules)
    rules = rules_of(rules) if isinstance(rules, str) else random_rules(random, max_hands=random.randint(2, 4), decks=8)
    shoe = tuple(random.randint(held // 3, held) for held in rules.pack.counts)
    odds = shoe_odds(rules, shoe)
    monkeypatch.setattr("blackjack.odds.first_moves.pruned", lambda start, origin, arrays, unsplit: (arrays, math.inf))
    unpruned = shoe_odds.__wrapped__(rules, shoe)
    assert (odds.ev, odds.sheets) == (pytest.approx(unpruned.ev, abs=1e-14), unpruned.sheets)
    for values, exact in zip(odds.openings().values(), unpruned.openings().values(), strict=True):
        if values != pytest.approx(exact, abs=1e-13):
            assert max(values["split"], exact["split"]) < max(exact["hit"], exact["stay"])
