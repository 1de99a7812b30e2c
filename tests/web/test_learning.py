from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from tests.servers import Server
from tests.strategies import pick
from tests.web.calling import Caller, codes, path_of


def test_history_holds_each_finished_round_newest_first(api):
    state = api.play(
        "deal stay deal restart deal stay deal insure hit", table="reno", cards="9S 8H 7D 9C  9D AH 7H 9H KS"
    )
    page = api.get(path_of(state, "/rounds?limit=2"))
    rest = api.get(path_of(state, f"/rounds?limit=2&before={page['next']}"))
    assert ([round_["round"] for round_ in page["rounds"] + rest["rounds"]], rest["next"]) == ([4, 3, 1], None)
    last = page["rounds"][0]
    assert abs(datetime.fromisoformat(last.pop("finished_at")) - datetime.now(UTC)) < timedelta(hours=1)
    as_it_ended = {key: state[key] for key in ("round", "table", "dealer", "hands", "boxes", "insurance", "net")}
    ungraded = {"custom": False, "mistakes": None, "cost": None}
    assert last == as_it_ended | {"game": state["id"], "actions": ["insure", "hit"], "automatic": []} | ungraded


def test_a_bad_cursor_limit_kind_or_round_is_refused(api):
    player = api.signed_in()
    state = player.play("deal stay deal stay deal")
    of_another_list = player.get("/me/rounds?limit=1")["next"]
    for query in (
        "before=1",
        "before=%ff%00",
        f"before={of_another_list}",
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


def test_a_mistake_has_a_price_and_a_blackjack_is_worth_what_it_paid(api):
    state = api.play("deal stay deal", table="vegas-strip", cards="10S KH 6D 9C  AS 5H KS 5D")
    review = api.get(path_of(state, "/review"))
    (mistake,) = review["worst"]
    assert (codes(mistake["hand"]), mistake["action"], mistake["best"]) == ("10S 6D", "stay", "surrender")
    assert (review["round_count"], review["decision_count"], review["mistake_count"]) == (2, 1, 1)
    assert review["cost"] == mistake["cost"] == pytest.approx(0.5409544390190253 - 0.5, abs=1e-12)
    assert [(one["result"], one["best_play"], one["own_play"]) for one in review["timeline"]] == [
        (-1, -0.5, pytest.approx(-0.5409544390190253)),
        (1.5, 1.5, 1.5),
    ]


def test_insurance_is_a_bet_of_its_own_in_a_rounds_worth(api):
    """Only small cards have gone, so the dealer's ace hides a ten more often than one time in three."""
    small = "2S 4H 2D 4C 2H 2C 3S 3H 3D 3C 4S"
    state = api.play("deal hit hit hit hit stay deal", table="reno", cards=f"{small} 9S AH 9D 8C")
    insuring = api.get(path_of(state, "/odds"))["ev"]["insure"]
    state = api.act(state, "decline")
    best_move = max(api.get(path_of(state, "/odds"))["ev"].values())
    last = api.get(path_of(api.act(state, "stay"), "/review"))["timeline"][-1]
    assert insuring > 0 and last["best_play"] == pytest.approx(insuring + best_move)


def test_a_review_has_the_last_200_rounds_and_their_ten_dearest_mistakes(api):
    review = api.get(path_of(api.play("deal stay " * 205, seed=1), "/review"))
    costs = [mistake["cost"] for mistake in review["worst"]]
    assert [one["round"] for one in review["timeline"]] == list(range(6, 206))
    assert costs == pytest.approx(
        sorted((one["best_play"] - one["own_play"] for one in review["timeline"]), reverse=True)[:10]
    )


def test_a_review_gives_exactly_the_odds_of_that_moment_after_splits_refills_and_restarts(tmp_path):
    tables = [
        {"table": "classic"},
        {"table": "vegas-strip", "rules": {"decks": 1, "penetration": 1}},
        {"table": "european", "rules": {"decks": 1, "penetration": 1, "max_hands": 4, "five_card_win": "both"}},
    ]
    told, met = {}, set()
    with Server(database=tmp_path / "blackjack.db") as server:
        api = Caller(server)
        for seed, table in enumerate(tables):
            random, state, odds = Random(seed), api.play(seed=seed, **table), []
            for _ in range(400):
                action = pick(random, state["allowed_actions"])
                if state["phase"] in ("playing", "insurance") and action not in ("new", "restart"):
                    now = api.get(path_of(state, "/odds"))
                    odds.append(
                        (action, now["best"], now["ev"], codes(state["hands"][state["active_hand"] or 0]["cards"]))
                    )
                    met.add(action)
                else:
                    odds = []
                state = api.act(state, action)
                kinds = [event["type"] for event in state["events"]]
                met |= {action, "refill"} if odds and "shuffle" in kinds else {action}
                if state["phase"] == "finished":
                    told[path_of(state, f"/rounds/{state['round']}/review")] = odds
        for _ in ("worked out", "read back"):
            server.stop()
            server.start()
            for path, odds in told.items():
                decisions = api.get(path)["decisions"]
                assert [(one["action"], one["best"], one["ev"], codes(one["hand"])) for one in decisions] == odds
    assert {"split", "refill", "restart", "insure", "double"} <= met


def test_the_count_leaves_out_the_hole_card_until_it_turns(api):
    state = api.play("deal", table="simple", cards="2S 9S 4S KS")
    count = api.get(path_of(state, "/count"))
    assert (count["running_count"], count["unseen"]["10"], count["true_count"]) == (2, 16, pytest.approx(2 * 52 / 49))
    assert api.get(path_of(api.act(state, "stay"), "/count"))["running_count"] == 1
    assert not any(api.get(path_of(api.act(state, "shuffle"), "/count"))["seen"].values())
