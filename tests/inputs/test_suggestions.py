import pytest

from blackjack.game.actions import ACTIONS
from blackjack.game.rules import RULES
from blackjack.game.tables import TABLES
from blackjack.inputs.base import validated
from blackjack.inputs.games import NewGame
from blackjack.inputs.suggestions import guess_name
from tests.inputs.errors import rejected


@pytest.mark.parametrize(
    ("typed", "known", "name"),
    [
        ("DAS", RULES, "double_after_split"),
        ("doubleAfterSplit", RULES, "double_after_split"),
        ("H17", RULES, "dealer_hits_soft_17"),
        ("hitSoft17", RULES, "dealer_hits_soft_17"),
        ("peek", RULES, "hole_card"),
        ("numberOfDecks", RULES, "decks"),
        ("RSA", RULES, "resplit_aces"),
        ("insurence", RULES, "insurance"),
        ("stand_on_17", RULES, "dealer_stands_on"),
        ("fold", ACTIONS, "surrender"),
        ("vegas", TABLES, "vegas-strip"),
        ("Atlantic", TABLES, "atlantic-city"),
        ("spanish21", TABLES, "spanish-21"),
        ("Spanish", TABLES, "spanish-21"),
        ("freebet", TABLES, "free-bet"),
        ("Free Bet Blackjack", TABLES, "free-bet"),
        ("exposed", TABLES, "double-exposure"),
        ("push22", RULES, "dealer_22_pushes"),
        ("noTens", RULES, "spanish_decks"),
        ("redouble", RULES, "max_doubles"),
        ("DDR", RULES, "double_rescue"),
        ("free_split", RULES, "free_splits"),
        ("double-down", ACTIONS, "double"),
    ],
)
def test_misspellings_and_aliases_are_recognised(typed, known, name):
    assert guess_name(typed, known) == (name, False)


@pytest.mark.parametrize("typed", ["S17", "standOnSoft17", "dealerStandsOnSoft17", "dealer_stand_soft_17"])
def test_a_name_with_the_opposite_meaning_is_flagged(typed):
    assert guess_name(typed, RULES) == ("dealer_hits_soft_17", True)


@pytest.mark.parametrize(("typed", "rule"), [("no_dealer_peek", "hole_card"), ("noInsurance", "insurance")])
def test_a_name_that_starts_with_no_is_flagged_as_the_opposite(typed, rule):
    assert guess_name(typed, RULES) == (rule, True)


@pytest.mark.parametrize(
    ("typed", "known"),
    [
        ("blackjack-switch", TABLES),
        ("pontoon", TABLES),
        ("es", RULES),
        *((typed, RULES) for typed in ("burn", "double_split_aces", "push_23", "max_cards", "stay_on_20")),
        ("state", ACTIONS),
        ("", RULES),
        ("das", ACTIONS),
    ],
)
def test_an_unrelated_name_gets_no_suggestion(typed, known):
    assert guess_name(typed, known) is None


@pytest.mark.parametrize(
    ("body", "field", "message"),
    [
        ({"rules": {"s17": True}}, "rules.s17", "Did you mean 'dealer_hits_soft_17'? It has the opposite meaning."),
        ({"das": True}, "das", "'double_after_split' is a rule, so it goes inside rules"),
        ({"table": "pontoon"}, "table", "there is no table 'pontoon'. The choices are classic,"),
    ],
)
def test_error_messages_include_the_suggestion(body, field, message):
    with rejected(field, message):
        validated(NewGame, body)
