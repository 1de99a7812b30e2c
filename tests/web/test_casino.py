"""How boxes, side bets, the bankroll and the outlook appear in the API. `tests/game` tests the rules themselves."""

import pytest

from tests.notation import cases
from tests.web.calling import codes, path_of

THREE_BOXES = {"boxes": [{"bet": 10, "side_bets": {"21+3": 5}}, {"bet": 20}, {"bet": 30}]}


def summary(state):
    """Converts a state to the format of `tests/cases/boxes.json`."""
    side_bets = [{bet["name"]: [bet["result"], bet["net"]] for bet in box["side_bets"]} for box in state["boxes"]]
    return {key: state[key] for key in ("phase", "active_box", "active_hand", "net", "bankroll", "costs", "scores")} | {
        "allowed_actions": sorted(state["allowed_actions"]),
        "dealer": [card["code"] for card in state["dealer"]["cards"]],
        "hands": [
            [hand["box"], codes(hand["cards"]), hand["bet"], hand["outcome"], hand["reason"], hand["net"]]
            for hand in state["hands"]
        ],
        "boxes": [[box["bet"], box["insurance"] and box["insurance"]["bet"], box["net"]] for box in state["boxes"]],
        "side_bets": side_bets if state["phase"] == "finished" else None,
    }


@pytest.mark.parametrize("case", cases("boxes")[::8], ids=lambda case: case["game"]["cards"][:20])
def test_a_round_appears_in_the_state_the_history_and_the_review(api, case):
    state, odds = api.play(**case["game"]), []
    for step in case["steps"]:
        if step["action"] != "deal":
            odds.append((state["active_box"], step["action"], api.get(path_of(state, "/odds"))["ev"]))
            assert set(odds[-1][2]) == set(state["allowed_actions"]) - {"new", "restart"}
        state = api.act(state, step["action"], **(case["deal"] if step["action"] == "deal" else {}))
        assert summary(state) == step["expect"]
    [stored] = api.get(path_of(state, "/rounds"))["rounds"]
    assert (stored["boxes"], stored["hands"], stored["net"]) == (state["boxes"], state["hands"], state["net"])
    review = api.get(path_of(state, "/rounds/1/review"))
    assert [(decision["box"], decision["action"], decision["ev"]) for decision in review["decisions"]] == odds


def test_every_step_has_an_event_that_names_its_box_and_hand(api):
    def box_events(state):
        return [event for event in state["events"] if event["type"] not in ("card", "reveal", "result")]

    state = api.play(table="american", cards="8S 6S 10D AS 8D 5S 6D 7H 2C 3C 9C")
    state = api.act(state, "deal", **THREE_BOXES)
    assert box_events(state) == [{"type": "side_bet", "box": 0, "name": "21+3", "result": "none"}]
    steps = [
        state := api.act(state, move)
        for move in ["decline", "insure", "decline", "split", "stay", "stay", "double", "surrender"]
    ]
    assert [event for step in steps for event in box_events(step)] == [
        {"type": "insure", "box": 1},
        {"type": "insurance_result", "box": 1, "won": False},
        {"type": "split", "hand": 0, "box": 0},
        {"type": "double", "hand": 2, "box": 1},
        {"type": "surrender", "hand": 3, "box": 2},
    ]
    assert state["events"][-1] == {"type": "result", "hand": 3, "box": 2}
    assert api.get(path_of(state)) == state


@pytest.mark.parametrize(
    ("body", "field", "cause"),
    [
        ({"bet": 101}, "bet", "the bankroll has 100 left"),
        ({"boxes": [{"bet": 60}, {"bet": 60}]}, "boxes", "the bankroll has 100 left"),
        ({"boxes": []}, "boxes", "at least 1 and at most 3"),
        ({"boxes": [{}, {"bet": 2.5}]}, "boxes.1.bet", "whole number from 1 to 1000"),
        ({"boxes": [{"side_bets": {"21+3": 0}}]}, "boxes.0.side_bets.21+3", "from 1 to 1000"),
        ({"side_bets": {"21+3": True}}, "side_bets.21+3", "from 1 to 1000"),
    ],
)
def test_an_invalid_bet_is_reported_at_its_field_and_changes_nothing(api, body, field, cause):
    state = api.play(table="american", bankroll=100)
    api.invalid(field, cause, path_of(state, "/deal"), body)
    assert api.get(path_of(state)) == state


def test_the_state_shows_the_bankroll_and_an_unaffordable_move_is_explained(api):
    state = api.act(api.play(table="vegas-strip", bankroll=15, cards="6S 10H 5D KS"), "deal", bet=11)
    assert "the bankroll has 4 left" in api.refused("action_not_allowed", "POST", path_of(state, "/double"))["detail"]
    state = api.act(state, "surrender")
    assert (state["bankroll"], state["next_bet"], state["buy_in"]) == (9.5, 9, 15)


def test_every_box_counts_in_the_players_record(api):
    player = api.signed_in()
    state = player.act(player.play(table="american", bankroll=1000), "deal", **THREE_BOXES)
    assert state["ranked"]
    player.act(state, "new")
    [stored], record = player.get("/me/rounds")["rounds"], player.get("/me")
    assert (record["wins"] + record["losses"] + record["pushes"], record["balance"]) == (3, stored["net"])
    assert stored["net"] == sum(box["net"] for box in stored["boxes"])


def test_the_outlook_is_for_the_shoe_before_the_deal_and_then_for_the_next(api):
    def analysed(seen):
        body = {"table": "reno", "seen": seen}
        shoe = api.ok("POST", "/analysis/shoe", body)
        return {name: value for name, value in shoe.items() if value is not None} | {
            "side_bets": api.ok("POST", "/analysis/side-bets", body)["side_bets"][1:2]
        }

    state = api.play("deal", table="reno", rules={"side_bets": ["21+3"]}, cards="10S 9H KS 8H 5S 6H 5D 9C 2S")
    assert api.get(path_of(state, "/outlook")) == analysed("") | {"version": 1}
    for version, move in enumerate(("stay", "deal", "hit"), 2):
        state = api.act(state, move)
        assert api.get(path_of(state, "/outlook")) == analysed("10S 9H KS 8H") | {"version": version}


def test_the_outlook_allows_for_a_due_shuffle_and_is_null_with_too_few_cards(api):
    due, dealt_out = (api.play(table="reno", rules={"penetration": share}, seed=1) for share in (0.51, 1))
    full = api.get(path_of(due, "/outlook"))["ev"]
    while not (due["phase"] == "finished" and due["deck"]["shuffle_due"]):
        move = next(move for move in ("deal", "decline", "stay") if move in due["allowed_actions"])
        due, dealt_out = api.act(due, move), api.act(dealt_out, move)
    assert api.get(path_of(due, "/outlook"))["ev"] == full
    assert dealt_out["deck"]["remaining"] < 26
    nulls = dict.fromkeys(("ev", "basic_ev", "chart", "sheets", "display", "side_bets"))
    assert api.get(path_of(dealt_out, "/outlook")) == nulls | {"version": due["version"]}


def test_a_side_bet_analysis_rejects_impossible_cards(api):
    api.invalid("seen", "QH appears 2 times", "/analysis/side-bets", {"table": "reno", "seen": "QH QH"})


def test_the_chart_and_the_odds_include_early_surrender(api):
    rules = {"surrender_timing": "early"}
    chart = api.ok("POST", "/analysis/shoe", {"table": "vegas-strip", "rules": rules})["chart"]
    assert [chart["hard"][total]["A"] for total in ("7", "8", "17")] == [
        ["surrender", "hit"],
        ["hit"],
        ["surrender", "stay"],
    ]
    assert chart["pairs"]["8"]["10"][:2] == ["surrender", "split"]
    odds = api.get(path_of(api.play("deal", table="vegas-strip", rules=rules, cards="5S AH 2D KC"), "/odds"))
    assert (odds["best"], odds["chart_cell"]) == ("surrender", {"group": "hard", "row": "7", "upcard": "A"})
    assert odds["dealer_probabilities"]["blackjack"] == pytest.approx(96 / 309)
