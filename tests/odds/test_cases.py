"""The reference figures. A split's figure is a range, from playing its hands by a fixed strategy to adapting it."""

import pytest

from blackjack.game.cards import RANKS, without
from blackjack.game.settle import DEALER_ENDINGS
from blackjack.game.situation import situation_in, situation_of
from blackjack.odds import hand_odds, shoe_odds
from tests.notation import cases, played, rules_of
from tests.odds.dealing import values_of


def rules_and_seen(ask):
    return rules_of(ask["table"], **ask["rules"]), tuple(ask["seen"].get(rank, 0) for rank in RANKS[:10])


def within(expected):
    low, high = expected if isinstance(expected, list) else (expected, expected)
    return pytest.approx((low + high) / 2, abs=(high - low) / 2 + 1e-9, rel=0)


def endings(expected):
    return dict.fromkeys(DEALER_ENDINGS, 0) | {ending: within(chance) for ending, chance in expected.items()}


@pytest.mark.parametrize(
    "case", cases("hands"), ids=lambda case: "{table} {hand} against {upcard}".format(**case["ask"])
)
def test_hand(case):
    ask = case["ask"]
    rules, seen = rules_and_seen(ask)
    *hand, upcard = values_of(" ".join([*ask["hand"], ask["upcard"]]))
    odds = hand_odds(situation_of(rules, hand, [upcard], seen))
    assert odds.ev == {move: within(value) for move, value in case["ev"].items()}
    assert odds.dealer_probabilities == endings(case["dealer_probabilities"])
    assert odds.ev[odds.best] == max(odds.ev.values())
    assert not odds.estimated


@pytest.mark.parametrize("case", cases("variant_decisions"), ids=lambda case: "{table} {cards}".format(**case["game"]))
def test_decision_in_a_variant(case):
    set_up = case["game"]
    game = played(set_up["table"], set_up["cards"], " ".join(["deal", *case["moves"]]), **set_up.get("rules", {}))
    odds = hand_odds(situation_in(game.rules, game.round))
    expected = case["expect"]["ev"]
    assert odds.ev.keys() - expected.keys() <= {"split"}  # there are no figures for a resplit
    assert {move: odds.ev[move] for move in expected} == {move: within(value) for move, value in expected.items()}
    assert odds.dealer_probabilities == endings(case["expect"]["dealer_probabilities"])


@pytest.mark.parametrize("case", cases("variant_shoes"), ids=lambda case: case["ask"]["table"])
def test_shoe_of_a_variant(case):
    rules = rules_of(case["ask"]["table"], **case["ask"].get("rules", {}))
    assert shoe_odds(rules, rules.pack.counts).ev == within(case["ev"])


@pytest.mark.parametrize("case", cases("shoes"), ids=lambda case: case["ask"]["table"])
def test_shoe(case):
    rules, seen = rules_and_seen(case["ask"])
    odds = shoe_odds(rules, without(rules.pack.counts, seen))
    assert odds.ev == within(case["ev"])
    for group, rows in case["chart"].items():
        assert {row: odds.chart[group][row] for row in rows} == rows


@pytest.mark.parametrize(
    ("table", "changes", "ev"),
    [("macau", {}, -0.0016207118208159108), ("atlantic-city", {"surrender_timing": "early"}, 0.001980708314359285)],
)
def test_early_surrender(table, changes, ev):
    rules = rules_of(table, **changes)
    assert shoe_odds(rules, rules.pack.counts).ev == within(ev)


def test_a_card_short_of_a_longer_charlie():
    rules = rules_of("vegas-downtown", five_card_win="player", charlie_cards=6)
    odds = hand_odds(situation_of(rules, (2, 3, 4, 2, 4), [6]))
    assert odds.ev == {"hit": within(-1 / 7), "stay": within(-0.06864829514074566)}
