"""What each request body accepts, and how it reports what it rejects."""

import re

import pytest

from blackjack.inputs.analysis import HandRequest, SideBetRequest
from blackjack.inputs.base import InvalidInput, validated
from blackjack.inputs.games import Deal, NewGame
from blackjack.inputs.lab import SimulationRequest
from blackjack.inputs.rooms import NewRoom
from tests.inputs.errors import rejected

HI_LO = {"A": -1, "2": 1, "3": 1, "4": 1, "5": 1, "6": 1, "7": 0, "8": 0, "9": 0, "10": -1}
PLAY = {"kind": "hard", "row": "16", "upcard": "10", "move": "stay", "instead_of": "hit", "when": "from", "index": 0}


@pytest.mark.parametrize("cards", ["10S KH 6D", "ts,kh , 6d", ["0S", "k♥", " 6♦ "]])
def test_stacked_cards_in_any_notation(cards):
    assert [card.code for card in validated(NewGame, {"cards": cards}).cards] == ["10S", "KH", "6D"]


@pytest.mark.parametrize("table", [" Vegas Strip ", "VEGAS_STRIP"])
def test_names_and_rule_values_in_any_letter_case(table):
    request = validated(NewGame, {"table": table, "rules": {"ties": " Dealer", "blackjack_pays": "6:5 ", "decks": 2.0}})
    rules = request.chosen_rules()
    assert (request.table, rules.ties, rules.blackjack_pays, rules.decks) == ("vegas-strip", "dealer", "6:5", 2)


@pytest.mark.parametrize("number", [25, 25.0, "25", " 25.0 "])
def test_a_number_may_be_a_float_or_text(number):
    rules = validated(NewGame, {"rules": {"penetration": "0.5", "max_bet": number}}).chosen_rules()
    assert (rules.penetration, rules.max_bet, validated(Deal, {"bet": number}).bet) == (0.5, 25, 25)


@pytest.mark.parametrize(
    "body",
    [
        {"hand": [10, 6], "upcard": 10, "seen": [5, 5, "a"]},
        {"hand": "t♠, 6d", "upcard": " kh ", "seen": {"5": "2", "A": 1.0, "9": 0}},
        {"hand": ["6", "Q"], "upcard": "J", "seen": "5S 5H AS"},
    ],
)
def test_a_hand_and_seen_cards_in_any_notation(body):
    plain = {"hand": "10 6", "upcard": "10", "seen": "5 5 A"}
    assert validated(HandRequest, body).situation() == validated(HandRequest, plain).situation()


@pytest.mark.parametrize(
    ("body", "field", "cause"),
    [
        ({"tabel": "reno"}, "tabel", "Did you mean 'table'"),
        ({"table": "renno"}, "table", "Did you mean 'reno'"),
        ({"table": 5}, "table", "must be text"),
        ({"decks": 2}, "decks", "inside rules"),
        ({"rules": {"dekcs": 2}}, "rules.dekcs", "Did you mean 'decks'"),
        ({"rules": {"decks": 9}}, "rules.decks", "8"),
        ({"rules": {"decks": True}}, "rules.decks", "whole number"),
        ({"rules": {"penetration": "1" * 60_000 + "x"}}, "rules.penetration", "number"),
        ({"rules": {"hole_card": 1}}, "rules.hole_card", "true or false"),
        ({"rules": {"penetration": True}}, "rules.penetration", "number"),
        ({"rules": {"penetration": 10**400}}, "rules.penetration", "number"),
        ({"rules": {"ties": "house"}}, "rules.ties", "'push' or 'dealer'"),
        ({"rules": {"ties": []}}, "rules.ties", "'push' or 'dealer'"),
        ({"rules": "reno"}, "rules", "is a table"),
        ({"cards": "1X"}, "cards", "'1X' is not a card"),
        ({"cards": "K"}, "cards", "suit"),
        ({"cards": [None]}, "cards", "not a card"),
        ({"cards": "AS " * 417}, "cards", "417"),
        ({"seed": True}, "seed", "integer"),
        ({"seed": 1.5}, "seed", "integer"),
        ({"seed": "x" * 201}, "seed", "200"),
        ({"table": "reno", "bankroll": 2.5}, "bankroll", "whole number"),
        ({"table": "reno", "rules": {"side_bets": ["21+3", "21+3"]}}, "rules", "21+3 twice"),
        ({"table": "reno", "rules": {"side_bets": "21+3"}}, "rules.side_bets", "must be a list"),
        ({"table": "reno", "rules": {"side_bets": ["pairs"]}}, "rules.side_bets", "perfect-pairs"),
        ({"rules": {"side_bets": ["21+3"]}}, "rules", "side_bets"),
        ({"table": "reno", "bankroll": 0}, "bankroll", "from 1,"),
    ],
)
def test_invalid_game(body, field, cause):
    with rejected(field, cause):
        request = validated(NewGame, body)
        request.chosen_bankroll(request.chosen_rules())


@pytest.mark.parametrize(
    ("body", "field", "cause"),
    [
        ({"boxes": [{}] * 5000}, "boxes", "more than 3"),
        ({"boxes": {"bet": 1}}, "boxes", "must be a list"),
        ({"boxes": [10]}, "boxes.0", "must be a JSON object"),
        ({"boxes": [{}], "bet": 1}, "bet", "inside each of the boxes"),
        ({"boxes": [{}, {"bett": 1}]}, "boxes.1.bett", "'bet'"),
        ({"side_bets": {"lucky-luck": 1}}, "side_bets", "no side bet 'lucky-luck'"),
        ({"side_bets": {"lucky-lucky": 1, "Lucky Lucky": 2}}, "side_bets", "twice"),
        ({"side_bets": ["21+3"]}, "side_bets", "must map side bet names"),
    ],
)
def test_invalid_deal(body, field, cause):
    with rejected(field, cause):
        validated(Deal, body).bets()


@pytest.mark.parametrize(
    ("body", "field", "cause"),
    [
        ({"table": "reno", "seats": 6}, "seats", "from 1 to 5"),
        ({"seats": 0}, "seats", "from 1 to 7"),
        ({"seats": 3, "bots": 3}, "bots", "at most 2"),
        ({"bots": -1}, "bots", "0"),
        ({"turn_seconds": 601}, "turn_seconds", "600"),
        ({"turn_seconds": 0}, "turn_seconds", "1"),
        ({"listed": "yes"}, "listed", "true or false"),
        ({"bankroll": 100}, "bankroll", "no field"),
    ],
)
def test_invalid_room(body, field, cause):
    with rejected(field, cause):
        request = validated(NewRoom, body)
        request.options(request.chosen_rules())


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"hand": "A A A", "upcard": "A", "seen": "A"}, "A appears 5 times"),
        ({"hand": "KS 6D", "upcard": "KS"}, "KS appears 2 times"),
        ({"hand": "K 6", "upcard": "2", "seen": {"K": 4, "10": 13}}, "10 (with J, Q and K) appears 17 times"),
        ({"hand": "K 6", "upcard": "2", "seen": {"5": -1}}, "count of 5"),
        ({"hand": "K 6", "upcard": "2", "seen": {"5": 10**12}}, "count of 5"),
        ({"hand": "K 6", "upcard": "KH", "seen": {"K": 3}}, "K appears 5 times"),
        ({"hand": "K 6", "upcard": "2", "seen": {" " * spaces + "5": 400 for spaces in range(9)}}, "1200 cards"),
        ({"hand": "K 6 9", "upcard": "2"}, "totals 25"),
        ({"hand": "2 2 3 3 4", "upcard": "5"}, "no decision"),
        ({"hand": "2 2 3 3 4 4", "upcard": "5"}, "no decision"),
        ({"hand": "A K", "upcard": "5", "table": "reno"}, "no decision"),
        ({"hand": "K", "upcard": "5"}, "two cards"),
        ({"hand": [0, 10], "upcard": "5"}, "0 is not a card"),
    ],
)
def test_invalid_hand(body, cause):
    with pytest.raises(InvalidInput, match=re.escape(cause)):
        validated(HandRequest, body).situation()


@pytest.mark.parametrize(
    ("seen", "cause"),
    [
        ("QH 5", "suit"),
        ("QH QH", "QH appears 2 times"),
        ([rank + suit for rank in "23456789A" for suit in "SHD"], "26"),
    ],
)
def test_a_side_bet_analysis_needs_suits_and_enough_cards(seen, cause):
    with rejected("seen", cause):
        validated(SideBetRequest, {"table": "reno", "seen": seen}).shoe()


@pytest.mark.parametrize(
    ("body", "field", "cause"),
    [
        ({"rounds": 0}, "rounds", "1"),
        ({"count": "omgea-2"}, "count", "Did you mean 'omega-2'"),
        ({"count": 12}, "count", "name of a counting system"),
        ({"count": {"A": -1}}, "count", "no tag for 2, 3"),
        ({"count": HI_LO | {"5": 0.3}}, "count", "tag of 5"),
        ({"count": HI_LO | {"5": 10**400}}, "count", "tag of 5"),
        ({"count": HI_LO | {"K": 0}}, "count", "two different tags"),
        ({"deck_estimate": "third"}, "deck_estimate", "half"),
        ({"indices": 201}, "indices", "200"),
        ({"indices": PLAY}, "indices", "a list"),
        ({"indices": [PLAY, PLAY | {"row": "22"}]}, "indices.1", "row of a hard cell"),
        ({"indices": [PLAY | {"move": "hit"}]}, "indices.0", "both hit"),
        ({"indices": [PLAY | {"move": "decline"}]}, "indices.0", "decline must be paired"),
        ({"indices": [PLAY | {"kind": "insurance"}]}, "indices.0", "must have no row"),
        ({"indices": [PLAY | {"index": 0.5}]}, "indices.0.index", "whole"),
        ({"indices": [PLAY | {"when": "above"}]}, "indices.0.when", "from"),
        ({"bets": {}}, "bets", "from each count up"),
        ({"bets": {"1.5": 1}}, "bets", "'1.5' is not a count"),
        ({"bets": {"2": -1}}, "bets", "bet at 2"),
        ({"bets": {"2": 1, "+2": 3}}, "bets", "twice"),
        ({"bets": {"0": 0}}, "bets", "at least one bet"),
        ({"bets": {"0": 1}, "spread": 4}, "spread", "cannot be sent with 'bets'"),
        ({"spread": 0}, "spread", "1"),
        ({"table": "reno", "others": 5}, "others", "at most 4"),
        ({"bankroll": 0}, "bankroll", "above 0"),
    ],
)
def test_invalid_simulation(body, field, cause):
    with rejected(field, cause):
        validated(SimulationRequest, body).experiment()
