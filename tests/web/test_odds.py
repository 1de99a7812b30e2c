from tests.notation import cases
from tests.web.calling import path_of


def within(value, wanted):
    low, high = wanted if isinstance(wanted, list) else (wanted, wanted)
    return low - 1e-9 <= value <= high + 1e-9


def test_reference_odds_reach_the_response(api):
    hand, shoe = cases("hands")[0], cases("shoes")[0]
    odds = api.ok("POST", "/analysis/hand", hand["ask"])
    assert odds["ev"].keys() == hand["ev"].keys()
    assert all(within(odds["ev"][move], value) for move, value in hand["ev"].items())
    odds = api.ok("POST", "/analysis/shoe", shoe["ask"])
    assert within(odds["ev"], shoe["ev"]) and odds["chart"]["hard"]["16"] == shoe["chart"]["hard"]["16"]


def test_a_games_odds_match_an_analysis_of_the_visible_cards(api):
    state = api.play("deal stay deal", table="vegas-strip", cards="5S 10H 5D 9S 10S KH 6D 9C")
    analysed = api.ok(
        "POST", "/analysis/hand", {"table": "vegas-strip", "hand": "10 6", "upcard": "K", "seen": "5 5 10 9"}
    )
    assert api.get(path_of(state, "/odds")) == analysed | {
        "version": 3,
        "count": None,
        "counted": None,
        "taught": "surrender",
        "display_cell": analysed["chart_cell"],
    }
    assert analysed["chart_cell"] == {"group": "hard", "row": "16", "upcard": "10"}
    api.refused("no_decision", "GET", path_of(api.act(state, "stay"), "/odds"))


def test_an_impossible_or_incomplete_hand_is_rejected(api):
    api.invalid("hand", "KS appears 2 times", "/analysis/hand", {"hand": "KS 6D", "upcard": "KS"})
    assert api.refused("invalid_request", "POST", "/analysis/hand", {"hand": "K 6"})["detail"] == "upcard: is required"


def test_a_shoe_needs_26_cards(api):
    seen = {"10": 16, "9": 4, "8": 4, "7": 2}
    shoe = api.ok("POST", "/analysis/shoe", {"seen": seen})
    assert shoe["chart"]["pairs"]["10"]["2"] == []
    assert shoe["display"]["parts"][0]["legend"]["-"] == {"meaning": "cannot be dealt", "steps": []}
    assert "26" in api.refused("invalid_request", "POST", "/analysis/shoe", {"seen": seen | {"7": 3}})["detail"]


def test_the_display_merges_the_sheets_of_a_shoe_and_of_an_outlook(api):
    state = api.play("deal hit", table="classic", cards="AS QH 3S 9C 7H")
    display = api.ok("POST", "/analysis/shoe")["display"]
    assert api.get(path_of(state, "/outlook"))["display"] == display
    (main,) = display["parts"]
    assert main["grids"][1]["rows"][-1] == {"label": "21", "rows": ["21"], "marks": ["S4"] * 10}
    assert main["legend"]["S4"] == {
        "meaning": "stay; with 4 or more cards, hit",
        "steps": [{"cards": 2, "moves": ["stay"]}, {"cards": 4, "moves": ["hit"]}],
    }
    assert display["index_note"] == "Make no index play with 3 or more cards."
    odds = api.get(path_of(state, "/odds"))
    assert (odds["chart_cell"], odds["display_cell"]) == (None, {"group": "soft", "row": "21", "upcard": "10"})
