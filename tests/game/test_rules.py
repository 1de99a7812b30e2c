import pickle
import subprocess
import sys

import pytest
from pydantic import TypeAdapter

from blackjack.game.actions import offered_actions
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
        ("reno", {"bonus_21": True}, "bonus_21.*player_21_wins"),
        ("double-exposure", {"hole_card": False}, "dealer_cards_exposed.*hole_card"),
        ("double-exposure", {"insurance": True}, "dealer_cards_exposed.*insurance"),
        ("double-exposure", {"surrender": True, "surrender_timing": "early_ten"}, "exposed.*surrender_timing"),
        ("free-bet", {"max_doubles": 2}, "free_doubles.*max_doubles"),
        ("free-bet", {"double_rescue": True, "free_doubles": False}, "free_splits.*double_rescue"),
        ("macau", {"free_splits": True}, "free_splits.*original_bets_only"),
    ],
)
def test_invalid_or_conflicting_rules_are_refused_by_name(table, changes, named):
    with pytest.raises(RulesError, match=named):
        rules_of(table, **changes)


@pytest.mark.parametrize("name", RULES)
def test_a_rule_is_declared_with_the_values_of_its_type(name):
    rule, schema = RULES[name], TypeAdapter(RULE_TYPES[name]).json_schema()
    forms = schema.get("anyOf", [schema])
    words = {word for form in forms for word in form.get("enum", [None] * (form["type"] == "null"))}
    assert rule.several == (schema.get("type") == "array")
    assert set(rule.choices or ()) == words or rule.several
    assert bool(rule.range) == (RULE_TYPES[name] in (int, float))


def test_rules_from_another_process_hash_like_equal_ones_here():
    program = "import pickle, sys; from blackjack.game.rules import Rules; hash(rules := Rules()); "
    pickled = subprocess.check_output([sys.executable, "-c", f"{program}pickle.dump(rules, sys.stdout.buffer)"])
    assert hash(pickle.loads(pickled)) == hash(rules_of("classic"))


def test_split_rules_offer_no_action_at_a_table_without_splitting():
    rules = rules_of("classic", resplit_aces=True, double_after_split=True)
    assert offered_actions(rules) == ("deal", "hit", "stay", "shuffle", "new", "restart")
