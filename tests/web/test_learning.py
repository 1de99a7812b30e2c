from datetime import UTC, datetime, timedelta

import pytest

from tests.web.calling import codes, path_of


def test_history_holds_each_finished_round_newest_first(api):
    state = api.play(
        "deal stay deal restart deal stay deal insure hit", table="reno", cards="9S 8H 7D 9C  9D AH 7H 9H KS"
    )
    page = api.get(path_of(state, "/rounds?limit=2"))
    rest = api.get(path_of(state, f"/rounds?limit=2&before={page['next']}"))
    assert ([round_["round"] for round_ in page["rounds"] + rest["rounds"]], rest["next"]) == ([4, 3, 1], None)
    last = page["rounds"][0]
    assert abs(datetime.fromisoformat(last.pop("finished_at")) - datetime.now(UTC)) < timedelta(hours=1)
    final_state = {key: state[key] for key in ("round", "table", "dealer", "hands", "boxes", "insurance", "net")}
    ungraded = {"custom": False, "mistakes": None, "cost": None}
    assert last == final_state | {"game": state["id"], "actions": ["insure", "hit"], "automatic": []} | ungraded


def test_an_invalid_cursor_limit_kind_or_round_is_rejected(api):
    player = api.signed_in()
    state = player.play("deal stay deal stay deal")
    foreign_cursor = player.get("/me/rounds?limit=1")["next"]
    for query in (
        "before=1",
        "before=%ff%00",
        f"before={foreign_cursor}",
        "limit=0",
        "limit=201",
        "limit=x",
    ):
        assert (
            player.refused("invalid_request", "GET", path_of(state, f"/rounds?{query}"))["errors"][0]["field"] in query
        )
    for number in (0, -1, 3, 10**30):
        player.refused("not_found", "GET", path_of(state, f"/rounds/{number}/review"))
    player.refused("invalid_request", "GET", path_of(state, "/rounds/first/review"))
    assert "'pairs'" in api.refused("invalid_request", "GET", "/practice?kind=pears")["detail"]


def test_a_review_has_a_mistakes_cost_and_values_a_blackjack_at_its_payout(api):
    state = api.play("deal stay deal", table="vegas-strip", cards="10S KH 6D 9C  AS 5H KS 5D")
    review = api.get(path_of(state, "/review"))
    (mistake,) = review["worst"]
    assert (codes(mistake["hand"]), mistake["action"], mistake["best"]) == ("10S 6D", "stay", "surrender")
    assert (review["round_count"], review["decision_count"], review["mistake_count"]) == (2, 1, 1)
    assert review["cost"] == mistake["cost"] == pytest.approx(0.5409544390190253 - 0.5, abs=1e-12)
    assert [(entry["result"], entry["best_play"], entry["own_play"]) for entry in review["timeline"]] == [
        (-1, -0.5, pytest.approx(-0.5409544390190253)),
        (1.5, 1.5, 1.5),
    ]


def test_a_stored_round_is_reviewed_with_the_live_odds_even_if_the_shoe_was_refilled(api):
    state, live, refills = api.play(seed=0), {}, 0
    for number in range(1, 31):
        state, live[number] = api.act(state, "deal"), []
        while state["phase"] == "playing":
            odds = api.get(path_of(state, "/odds"))
            live[number].append((odds["best"], odds["ev"], state["hands"][0]["cards"]))
            state = api.act(state, odds["best"])
            refills += {"type": "shuffle"} in state["events"]
    assert refills
    for _ in ("computed", "read from the database"):
        for number, expected in live.items():
            decisions = api.get(path_of(state, f"/rounds/{number}/review"))["decisions"]
            assert [(decision["best"], decision["ev"], decision["hand"]) for decision in decisions] == expected


def test_the_count_excludes_the_hole_card_until_it_is_revealed(api):
    state = api.play("deal", table="simple", cards="2S 9S 4S KS")
    count = api.get(path_of(state, "/count"))
    assert (count["running_count"], count["unseen"]["10"], count["true_count"]) == (2, 16, pytest.approx(2 * 52 / 49))
    assert api.get(path_of(api.act(state, "stay"), "/count"))["running_count"] == 1
    assert not any(api.get(path_of(api.act(state, "shuffle"), "/count"))["seen"].values())
