"""Boxes, side bets, the bankroll and the outlook, over HTTP."""

import pytest

from tests.notation import cases
from tests.web.calling import codes, path_of

THREE = {"boxes": [{"bet": 10, "side_bets": {"21+3": 5}}, {"bet": 20}, {"bet": 30}]}


def table_of(state):
    """A state as the cases have it."""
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


@pytest.mark.parametrize("case", cases("boxes"), ids=lambda case: case["game"]["cards"][:20])
def test_a_stacked_round_and_its_history_and_review(api, case):
    state, odds = api.play(**case["game"]), []
    for step in case["steps"]:
        if step["action"] != "deal":
            odds.append((state["active_box"], step["action"], api.get(path_of(state, "/odds"))["ev"]))
            assert set(odds[-1][2]) == set(state["allowed_actions"]) - {"new", "restart"}
        state = api.act(state, step["action"], **(case["deal"] if step["action"] == "deal" else {}))
        assert table_of(state) == step["expect"]
    [kept] = api.get(path_of(state, "/rounds"))["rounds"]
    assert (kept["boxes"], kept["hands"], kept["net"]) == (state["boxes"], state["hands"], state["net"])
    review = api.get(path_of(state, "/rounds/1/review"))
    assert [(decision["box"], decision["action"], decision["ev"]) for decision in review["decisions"]] == odds


def test_a_review_counts_each_box_in_its_own_bets_and_leaves_side_bets_out(api):
    state = api.play(table="american", cards="10S AS 10D 9S 8S KS 6D KH")
    state = api.act(api.act(api.act(state, "deal", **THREE), "stay"), "surrender")
    [worth] = api.get(path_of(state, "/review"))["timeline"]
    assert (state["net"], worth["bet"], worth["result"]) == (-10 + 200 + 30 - 15, 10, -1 + 1.5 - 0.5)


def test_every_step_has_an_event_that_names_its_box_and_hand(api):
    def told(state):
        return [event for event in state["events"] if event["type"] not in ("card", "reveal", "result")]

    state = api.play(table="american", cards="8S 6S 10D AS 8D 5S 6D 7H 2C 3C 9C")
    state = api.act(state, "deal", **THREE)
    assert told(state) == [{"type": "side_bet", "box": 0, "name": "21+3", "result": "none"}]
    steps = [
        state := api.act(state, move)
        for move in ["decline", "insure", "decline", "split", "stay", "stay", "double", "surrender"]
    ]
    assert [event for step in steps for event in told(step)] == [
        {"type": "insure", "box": 1},
        {"type": "insurance_result", "box": 1, "won": False},
        {"type": "split", "hand": 0, "box": 0},
        {"type": "double", "hand": 2, "box": 1},
        {"type": "surrender", "hand": 3, "box": 2},
    ]
    assert state["events"][-1] == {"type": "result", "hand": 3, "box": 2}
    assert api.get(path_of(state)) == state


@pytest.mark.parametrize(
    ("body", "field", "words"),
    [
        ({"bet": 101}, "bet", "come to 101, and the bankroll has 100 left"),
        ({"bet": 100, "side_bets": {"21+3": 1}}, "bet", "come to 101"),
        ({"boxes": [{"bet": 60}, {"bet": 60}]}, "boxes", "come to 120, and the bankroll has 100 left"),
        ({"boxes": []}, "boxes", "at least 1 and at most 3"),
        ({"boxes": [{}] * 4}, "boxes", "at least 1 and at most 3"),
        ({"boxes": [{}] * 5000}, "boxes", "more than 3"),
        ({"boxes": {"bet": 1}}, "boxes", "must be a list"),
        ({"boxes": [10]}, "boxes.0", "must be a JSON object"),
        ({"boxes": [{}], "bet": 1}, "bet", "inside each of the boxes"),
        ({"boxes": [{}, {"bet": 2.5}]}, "boxes.1.bet", "whole number from 1 to 1000"),
        ({"boxes": [{}, {"bett": 1}]}, "boxes.1.bett", "'bet'"),
        ({"boxes": [{"side_bets": {"21+3": 0}}]}, "boxes.0.side_bets.21+3", "from 1 to 1000"),
        ({"side_bets": {"21+3": 1001}}, "side_bets.21+3", "from 1 to 1000"),
        ({"side_bets": {"21+3": True}}, "side_bets.21+3", "from 1 to 1000"),
        ({"side_bets": {"perfect-pairs": 1}}, "side_bets.perfect-pairs", "side bets: 21+3, lucky-lucky"),
        ({"side_bets": {"lucky-luck": 1}}, "side_bets", "no side bet 'lucky-luck'"),
        ({"side_bets": {"lucky-lucky": 1, "Lucky Lucky": 2}}, "side_bets", "twice"),
        ({"side_bets": ["21+3"]}, "side_bets", "by its name"),
    ],
)
def test_stakes_that_are_refused_are_named_with_the_limit_and_change_nothing(api, body, field, words):
    state = api.play(table="american", bankroll=100)
    [error] = api.refused("invalid_request", "POST", path_of(state, "/deal"), body)["errors"]
    assert error["field"] == field
    assert words in error["message"]
    assert api.get(path_of(state)) == state


@pytest.mark.parametrize(
    ("body", "field", "words"),
    [
        ({"bankroll": 100}, "bankroll", "needs betting"),
        ({"table": "reno", "bankroll": 0}, "bankroll", "from 1,"),
        ({"table": "reno", "bankroll": 10**9 + 1}, "bankroll", "to 1000000000"),
        ({"table": "reno", "bankroll": 9, "rules": {"min_bet": 10}}, "bankroll", "from 10,"),
        ({"table": "reno", "bankroll": 2.5}, "bankroll", "whole number"),
        ({"rules": {"side_bets": ["21+3"]}}, "rules", "betting is needed for side_bets"),
        ({"table": "reno", "rules": {"side_bets": ["21+3", "21+3"]}}, "rules", "21+3 twice"),
        ({"table": "reno", "rules": {"side_bets": "21+3"}}, "rules.side_bets", "must be a list"),
        ({"table": "reno", "rules": {"side_bets": ["pairs"]}}, "rules.side_bets", "perfect-pairs"),
    ],
)
def test_a_game_that_cannot_be_is_refused_with_the_cause(api, body, field, words):
    [error] = api.refused("invalid_request", "POST", "/games", body)["errors"]
    assert error["field"] == field
    assert words in error["message"]


def test_a_bankroll_runs_out_and_is_filled_again(api):
    state = api.act(api.play(table="vegas-strip", bankroll=15, cards="6S 10H 5D KS 10S 10D 7D KD"), "deal", bet=11)
    detail = api.refused("action_not_allowed", "POST", path_of(state, "/double"))["detail"]
    assert "it takes 11, and the bankroll has 4 left" in detail
    state = api.act(state, "surrender")
    assert (state["bankroll"], state["next_bet"], state["buy_in"]) == (9.5, 9, 15)
    state = api.act(api.act(state, "deal"), "stay")
    assert (state["bankroll"], state["next_bet"], state["allowed_actions"]) == (0.5, 1, ["shuffle", "new", "restart"])
    assert "the bankroll has 0.5 left" in api.refused("action_not_allowed", "POST", path_of(state, "/deal"))["detail"]
    assert [api.act(state, action)["bankroll"] for action in ("shuffle", "restart", "new")] == [0.5, 15, 15]


def test_all_the_boxes_of_a_game_with_a_bankroll_go_into_the_record(api):
    player = api.signed_in()
    state = player.act(player.play(table="american", bankroll=1000), "deal", **THREE)
    assert state["ranked"]
    player.act(state, "new")
    [kept], record = player.get("/me/rounds")["rounds"], player.get("/me")
    assert (record["wins"] + record["losses"] + record["pushes"], record["balance"]) == (3, kept["net"])
    assert kept["net"] == sum(box["net"] for box in kept["boxes"])


def test_the_outlook_is_for_the_shoe_before_the_deal_and_then_for_the_next(api):
    def analysed(seen):
        asked = {"table": "reno", "seen": seen}
        return api.ok("POST", "/analysis/shoe", asked) | {
            "side_bets": api.ok("POST", "/analysis/side-bets", asked)["side_bets"][1:2]
        }

    state = api.play("deal", table="reno", rules={"side_bets": ["21+3"]}, cards="10S 9H KS 8H 5S 6H 5D 9C 2S")
    assert api.get(path_of(state, "/outlook")) == analysed("") | {"version": 1}
    for version, move in enumerate(("stay", "deal", "hit"), 2):
        state = api.act(state, move)
        assert api.get(path_of(state, "/outlook")) == analysed("10S 9H KS 8H") | {"version": version}


def test_the_outlook_knows_that_a_shuffle_is_due_and_has_nothing_to_say_of_a_few_cards(api):
    due, dealt_out = (api.play(table="reno", rules={"penetration": share}, seed=1) for share in (0.51, 1))
    full = api.get(path_of(due, "/outlook"))["ev"]
    while not (due["phase"] == "finished" and due["deck"]["shuffle_due"]):
        move = next(move for move in ("deal", "decline", "stay") if move in due["allowed_actions"])
        due, dealt_out = api.act(due, move), api.act(dealt_out, move)
    assert api.get(path_of(due, "/outlook"))["ev"] == full
    assert dealt_out["deck"]["remaining"] < 26
    assert api.get(path_of(dealt_out, "/outlook")) == dict.fromkeys(("ev", "basic_ev", "chart", "side_bets")) | {
        "version": due["version"]
    }


@pytest.mark.parametrize(
    ("seen", "words"),
    [
        ("QH 5", "suit"),
        ("QH QH", "QH is named 2 times"),
        ([rank + suit for rank in "23456789A" for suit in "SHD"], "26"),
    ],
)
def test_side_bets_need_suits_and_enough_cards(api, seen, words):
    [error] = api.refused("invalid_request", "POST", "/analysis/side-bets", {"table": "reno", "seen": seen})["errors"]
    assert error["field"] == "seen"
    assert words in error["message"]


def test_a_cell_starts_with_surrender_where_that_is_the_answer_before_the_peek(api):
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
