from dataclasses import replace
from random import Random

import pytest

from blackjack.game.rule_string import LISTED_RULES, rule_string
from blackjack.game.tables import TABLES, is_custom
from blackjack.inputs.base import InvalidInput, validated
from blackjack.inputs.tables import TableRequest
from tests.strategies import random_rules


def chosen(rules, table=None):
    return validated(TableRequest, {"table": table, "rules": rules}).chosen_rules()


def same_game(rules):
    """A null timing is one of the others, and there is none without surrender."""
    usual = "late" if rules.surrenders_late else "early"
    return replace(rules, surrender_timing=(rules.surrender_timing or usual) if rules.surrender else None)


def test_a_listing_assumes_six_decks_and_no_extras():
    rules = chosen("S17")
    assert (rules.decks, rules.penetration, rules.blackjack_pays, rules.double) == (6, 0.75, "3:2", "any")
    assert (rules.hole_card, rules.insurance, rules.max_hands) == (True, True, 4)
    assert not (rules.dealer_hits_soft_17 or rules.double_after_split or rules.resplit_aces or rules.surrender)


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("sd, h17;6:5", {"decks": 1, "dealer_hits_soft_17": True, "blackjack_pays": "6:5"}),
        ("DD DS D10 spl2", {"decks": 2, "double_after_split": True, "double": "10-11", "max_hands": 3}),
        ("8 decks\u00a0RSA\nHSA NDAS DA2 NLS", {"decks": 8, "resplit_aces": True, "hit_split_aces": True}),
        ("ENHC LS", {"hole_card": False, "surrender": True, "surrender_timing": "late"}),
        (
            "OBO ES10",
            {"hole_card": False, "original_bets_only": True, "surrender": True, "surrender_timing": "early_ten"},
        ),
        ("ENHC OBO 6D 6d", {"hole_card": False, "original_bets_only": True}),
        ("CSM", {"penetration": 0}),
        ("62.5 %", {"penetration": 0.625}),
        ("cut 0.5 2D", {"decks": 2}),
        ("cut=1", {"penetration": 5 / 6}),
        ("1.2/2", {"decks": 2, "penetration": 0.6}),
        ("penetration = cut 2 8D", {"decks": 8}),
        ("min_bet=$25,max_bet=$2,000,D9", {"min_bet": 25, "max_bet": 2000, "double": "9-11"}),
        ("Max-Bet = 500,min_bet=25", {"min_bet": 25, "max_bet": 500}),
        ("side_bets=21+3, lucky-lucky,D9", {"side_bets": ("21+3", "lucky-lucky"), "double": "9-11"}),
    ],
)
def test_each_word_changes_its_rules(text, changes):
    assert chosen(text) == replace(LISTED_RULES, **changes)


def test_with_a_table_the_text_changes_that_table():
    assert chosen("6:5 cut 0.25", "reno") == replace(TABLES["reno"].rules, blackjack_pays="6:5", penetration=0.75)
    assert chosen("S17", "classic").dealer_stands_on == 17


def test_text_alone_is_custom_rules_at_vegas_strip_and_text_that_restates_its_table_is_not():
    text = rule_string(TABLES["vegas-strip"].rules)
    assert validated(TableRequest, {"rules": text}).chosen_table() == "vegas-strip"
    assert [is_custom("vegas-strip", chosen(text, table)) for table in (None, "vegas-strip")] == [True, False]


def test_blank_text_is_no_rules():
    assert chosen(" ") == TABLES["classic"].rules


@pytest.mark.parametrize("text", ["50%", "1/2", "cut 1", "0.5", 0.5])
def test_the_rule_penetration_takes_the_same_forms(text):
    assert chosen({"penetration": text}, "vegas-downtown").penetration == 0.5


@pytest.mark.parametrize(
    ("text", "table", "words"),
    [
        ("6D H17 S17", None, "'H17' and 'S17' contradict"),
        ("SPL3 max_hands=2", None, "'SPL3' and 'max_hands=2' contradict"),
        ("CSM 75%", None, "'CSM' and '75%' contradict"),
        ("6D XYZ", None, "'XYZ' is not a rule"),
        ("no" * 1000, None, "is not a rule"),
        ("9D", None, "'9D' is not a rule"),
        ("6D 1.5", None, "cut 1.5 for the decks cut off or 1.5/6 for the decks dealt"),
        ("75", None, "75% for the share dealt"),
        ("2D 4.5/6", None, "is for 6 decks, but this game has 2"),
        ("3/4", "american", "is for 4 decks, but this game has 6"),
        ("2D cut 3", None, "more than the whole shoe"),
        ("120%", None, "more than the whole shoe"),
        ("insurance", None, "needs a rule's name and a value"),
        ("max_bets=5", None, "Did you mean 'max_bet'"),
        ("max_bet=", None, "has no value"),
        ("1D H17 6/5", None, "For the payout, write 6:5"),
        ("decks=9", None, "rules.decks: must be"),
        ("LS", "classic", "betting is needed"),
        ("6D " * 1000, None, "at most 2000 characters"),
    ],
)
def test_what_is_unknown_or_ambiguous_is_refused_by_name(text, table, words):
    with pytest.raises(InvalidInput, match=words):
        chosen(text, table)


def test_a_tables_string_is_short():
    assert rule_string(TABLES["reno"].rules) == "1D H17 D10 50%"
    assert rule_string(chosen("6D ls das cut 1")) == "6D S17 DAS LS cut 1"


def test_any_rules_read_back_from_their_string():
    random = Random(1)
    for rules in [*(table.rules for table in TABLES.values()), *(random_rules(random) for _ in range(300))]:
        table = random.choice(list(TABLES))
        assert same_game(chosen(rule_string(rules))) == same_game(rules)
        assert same_game(chosen(rule_string(rules, TABLES[table].rules), table)) == same_game(rules)
