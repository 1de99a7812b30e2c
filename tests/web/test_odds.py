import pytest

from tests.notation import cases
from tests.web.calling import path_of


def within(value, wanted):
    low, high = wanted if isinstance(wanted, list) else (wanted, wanted)
    return low - 1e-9 <= value <= high + 1e-9


def test_the_reference_hands_and_shoes(api):
    for case in cases("hands"):
        odds = api.ok("POST", "/analysis/hand", case["ask"])
        assert odds["ev"].keys() == case["ev"].keys()
        assert all(within(odds["ev"][move], value) for move, value in case["ev"].items()), case["ask"]
    for case in cases("shoes"):
        odds = api.ok("POST", "/analysis/shoe", case["ask"])
        assert within(odds["ev"], case["ev"]) and odds["chart"]["hard"]["16"] == case["chart"]["hard"]["16"]


def test_a_game_has_the_odds_of_the_cards_shown(api):
    state = api.play("deal stay deal", table="vegas-strip", cards="5S 10H 5D 9S 10S KH 6D 9C")
    asked = api.ok(
        "POST", "/analysis/hand", {"table": "vegas-strip", "hand": "10 6", "upcard": "K", "seen": "5 5 10 9"}
    )
    assert api.get(path_of(state, "/odds")) == asked | {"version": 3, "count": None, "counted": None}
    assert asked["chart_cell"] == {"group": "hard", "row": "16", "upcard": "10"}
    api.refused("no_decision", "GET", path_of(api.act(state, "stay"), "/odds"))


@pytest.mark.parametrize(
    "written",
    [
        {"hand": [10, 6], "upcard": 10, "seen": [5, 5, "a"]},
        {"hand": "t♠, 6d", "upcard": " kh ", "seen": {"5": "2", "A": 1.0, "9": 0}},
        {"hand": ["6", "Q"], "upcard": "J", "seen": "5S 5H AS"},
    ],
)
def test_a_hand_however_written(api, written):
    plain = {"hand": "10 6", "upcard": "10", "seen": "5 5 A"}
    assert api.ok("POST", "/analysis/hand", written) == api.ok("POST", "/analysis/hand", plain)


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"hand": "A A A", "upcard": "A", "seen": "A"}, "A is named 5 times"),
        ({"hand": "KS 6D", "upcard": "KS"}, "KS is named 2 times"),
        ({"hand": "K 6", "upcard": "2", "seen": {"K": 4, "10": 13}}, "10 (with J, Q and K) is named 17 times"),
        ({"hand": "K 6", "upcard": "2", "seen": {"5": -1}}, "count of 5"),
        ({"hand": "K 6", "upcard": "2", "seen": {"5": 10**12}}, "count of 5"),
        ({"hand": "K 6", "upcard": "KH", "seen": {"K": 3}}, "K is named 5 times"),
        ({"hand": "K 6", "upcard": "2", "seen": {" " * spaces + "5": 400 for spaces in range(9)}}, "1200 cards"),
        ({"hand": "K 6 9", "upcard": "2"}, "totals 25"),
        ({"hand": "2 2 3 3 4", "upcard": "5"}, "no decision"),
        ({"hand": "2 2 3 3 4 4", "upcard": "5"}, "no decision"),
        ({"hand": "A K", "upcard": "5", "table": "reno"}, "no decision"),
        ({"hand": "K", "upcard": "5"}, "two cards"),
        ({"hand": [0, 10], "upcard": "5"}, "0 is not a card"),
        ({"hand": "K 6"}, "upcard: is needed"),
    ],
)
def test_an_impossible_hand_is_refused_by_its_card(api, asked, cause):
    assert cause in api.refused("invalid_request", "POST", "/analysis/hand", asked)["detail"]


def test_a_shoe_needs_26_cards(api):
    seen = {"10": 16, "9": 4, "8": 4, "7": 2}
    assert api.ok("POST", "/analysis/shoe", {"seen": seen})["chart"]["pairs"]["10"]["2"] == []
    assert "26" in api.refused("invalid_request", "POST", "/analysis/shoe", {"seen": seen | {"7": 3}})["detail"]
