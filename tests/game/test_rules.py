import pytest
from pydantic import TypeAdapter

from blackjack.game.actions import offered_actions
from blackjack.game.cards import CardError, parse_card
from blackjack.game.rules import RULE_TYPES, RULES, RulesError
from tests.notation import rules_of


@pytest.mark.parametrize(
    ("table", "changes", "named"),
    [
        ("classic", {"double": "any"}, "betting.*double"),
        ("classic", {"surrender": True}, "betting.*surrender"),
        ("simple", {"insurance": True}, "betting.*insurance"),
        ("reno", {"blackjack_pays": None}, "insurance.*blackjack_pays"),
        ("reno", {"min_bet": 2000}, "min_bet.*max_bet"),
        ("reno", {"decks": 9}, "decks.*1 to 8"),
        ("reno", {"penetration": float("nan")}, "penetration"),
        ("reno", {"ties": "player"}, "ties.*push, dealer"),
    ],
)
def test_rules_that_cannot_hold_are_refused_by_name(table, changes, named):
    with pytest.raises(RulesError, match=named):
        rules_of(table, **changes)


@pytest.mark.parametrize("name", RULES)
def test_a_rule_is_declared_with_the_values_of_its_type(name):
    rule, schema = RULES[name], TypeAdapter(RULE_TYPES[name]).json_schema()
    forms = schema.get("anyOf", [schema])
    words = {word for form in forms for word in form.get("enum", [None] * (form["type"] == "null"))}
    assert set(rule.choices or ()) == words
    assert bool(rule.range) == (RULE_TYPES[name] in (int, float))


def test_a_rule_without_effect_offers_nothing():
    rules = rules_of("classic", resplit_aces=True, double_after_split=True)
    assert offered_actions(rules) == ("deal", "hit", "stay", "shuffle", "new", "restart")


@pytest.mark.parametrize("text", ["10S", "TS", "0S", "ts", "10♠", " t♠\ufe0f "])
def test_the_ten_of_spades_however_written(text):
    assert parse_card(text).code == "10S"


@pytest.mark.parametrize("text", ["", "1S", "11S", "K", "KX", "00S", "S10"])
def test_what_is_no_card_is_named(text):
    with pytest.raises(CardError, match=repr(text)):
        parse_card(text)
