import pytest

from blackjack.game.actions import ACTIONS
from blackjack.game.rules import RULES
from blackjack.game.tables import TABLES
from blackjack.inputs.suggestions import guess_name
from tests.web.calling import Caller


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
        ("double-down", ACTIONS, "double"),
    ],
)
def test_a_close_name_or_another_name_for_it_is_known(typed, known, name):
    assert guess_name(typed, known) == (name, False)


@pytest.mark.parametrize("typed", ["S17", "standOnSoft17", "dealerStandsOnSoft17", "dealer_stand_soft_17"])
def test_an_opposite_is_called_one(typed):
    assert guess_name(typed, RULES) == ("dealer_hits_soft_17", True)


@pytest.mark.parametrize(("typed", "rule"), [("no_dealer_peek", "hole_card"), ("noInsurance", "insurance")])
def test_so_is_a_name_with_no_in_front(typed, rule):
    assert guess_name(typed, RULES) == (rule, True)


@pytest.mark.parametrize(
    ("typed", "known"),
    [
        ("free-bet", TABLES),
        ("spanish-21", TABLES),
        ("pontoon", TABLES),
        ("es", RULES),
        *((typed, RULES) for typed in ("burn", "double_split_aces", "push_22", "max_cards", "stay_on_20")),
        ("state", ACTIONS),
        ("", RULES),
        ("das", ACTIONS),
    ],
)
def test_what_is_close_to_nothing_gets_no_guess(typed, known):
    assert guess_name(typed, known) is None


def test_the_api_words_its_guesses(server):
    def refusal(body):
        return Caller(server).refused("invalid_request", "POST", "/games", body)["detail"]

    assert "Did you mean 'dealer_hits_soft_17'? It says the opposite." in refusal({"rules": {"s17": True}})
    assert "'double_after_split' is a rule, so it goes inside rules" in refusal({"das": True})
    assert "there is no table 'free-bet'. The choices are classic," in refusal({"table": "free-bet"})
