"""The lab over HTTP."""

import json
from contextlib import ExitStack
from urllib.parse import quote

import pytest

from tests.servers import Server, wait_for
from tests.web.calling import Caller, path_of

HI_LO = {"A": -1, "2": 1, "3": 1, "4": 1, "5": 1, "6": 1, "7": 0, "8": 0, "9": 0, "10": -1}
PLAY = {"kind": "hard", "row": "16", "upcard": "10", "move": "stay", "instead_of": "hit", "when": "from", "index": 0}


def streaming(caller, body):
    headers = caller.headers | {"Accept": "text/event-stream"}
    return caller.server.http.stream("POST", "/simulations", json=body, headers=headers)


def test_a_games_count_in_any_system(api):
    state = api.play("deal", table="vegas-downtown", cards="5S 7H 2D KC")

    def count(query):
        found = api.get(path_of(state, f"/count?{query}"))
        return found["running_count"], found["true_count"], found["count"]

    assert count("") == count(f"count={quote(json.dumps(HI_LO))}") == (2, pytest.approx(2 * 52 / 101), 1)
    assert count("count=KO") == (-4 + 3, None, -1)
    assert count("count=halves&deck_estimate=whole") == (2.5, 1.25, 1)
    assert (
        "Did you mean 'hi-lo'" in api.refused("invalid_request", "GET", path_of(state, "/count?count=hilo"))["detail"]
    )
    assert api.get("/counts")["counts"][0] == {"name": "hi-lo", "title": "Hi-Lo", "tags": HI_LO, "balanced": True}


def test_every_reply_with_odds_names_basic_strategys_move(api):
    state = api.play("deal", table="reno", cards="10S 4H 2D KC 9S")
    asked = api.ok("POST", "/analysis/hand", {"table": "reno", "hand": "10 2", "upcard": 4})
    live = api.get(path_of(state, "/odds"))
    [reviewed] = api.get(path_of(api.act(state, "stay"), "/rounds/1/review"))["decisions"]
    assert {(odds["best"], odds["basic"]) for odds in (asked, live, reviewed)} == {("hit", "stay")}
    assert all(question["basic"] in question["ev"] for question in api.get("/practice?table=reno")["questions"])


def test_a_simulation_says_what_was_played_and_that_plays_it_again_as_a_stream_too(api):
    found = api.ok(
        "POST", "/simulations", {"table": "reno", "rounds": 3_000_000, "indices": 3, "spread": 8, "bankroll": 50}
    )
    assert found["indices"] == api.ok("POST", "/analysis/indices", {"table": "reno", "limit": 3})["indices"]
    assert (found["score"] * found["n0"], 0 < found["risk_of_ruin"] < 1) == (pytest.approx(1e6), True)
    again = {"table": "reno", "bankroll": 50} | {name: found[name] for name in ("rounds", "seed", "bets", "indices")}
    with streaming(api, again) as reply:
        assert json.loads([line for line in reply.iter_lines() if line.startswith("data:")][-1][5:]) == found


def test_a_game_that_cannot_be_beaten_has_no_score_and_sure_ruin(api):
    found = api.ok("POST", "/simulations", {"table": "simple", "rounds": 100_000, "seed": "a", "bankroll": 9})
    assert [found[name] for name in ("seed", "bets", "score", "n0", "risk_of_ruin")] == ["a", {"0": 1}, None, None, 1]
    never_bet = api.ok("POST", "/simulations", {"rounds": 1, "bets": {"0": 0, "9": 1}})
    assert [never_bet[name] for name in ("ev", "sd", "edge", "risk_of_ruin")] == [0, 0, None, None]


@pytest.mark.parametrize(
    ("body", "field", "words"),
    [
        ({"rounds": 0}, "rounds", "1"),
        ({"rounds": 500_000_001}, "rounds", "500000000 at most"),
        ({"count": "omega2"}, "count", "Did you mean 'omega-2'"),
        ({"count": [1, 2]}, "count", "name of a count"),
        ({"count": {"A": -1}}, "count", "no tag for 2, 3"),
        ({"count": HI_LO | {"5": 0.3}}, "count", "tag of 5"),
        ({"count": HI_LO | {"5": 10**400}}, "count", "tag of 5"),
        ({"count": HI_LO | {"K": 0}}, "count", "two different tags"),
        ({"deck_estimate": "third"}, "deck_estimate", "half"),
        ({"indices": 201}, "indices", "200"),
        ({"indices": PLAY}, "indices", "a list"),
        ({"indices": [PLAY, PLAY | {"row": "22"}]}, "indices.1", "row of the kind hard"),
        ({"indices": [PLAY | {"move": "hit"}]}, "indices.0", "both hit"),
        ({"indices": [PLAY | {"move": "decline"}]}, "indices.0", "decline goes only"),
        ({"indices": [PLAY | {"kind": "insurance"}]}, "indices.0", "insurance has no row"),
        ({"indices": [PLAY | {"index": 0.5}]}, "indices.0.index", "whole"),
        ({"indices": [PLAY | {"when": "above"}]}, "indices.0.when", "from"),
        ({"bets": {}}, "bets", "from each count up"),
        ({"bets": {"1.5": 1}}, "bets", "'1.5' is no count"),
        ({"bets": {"2": -1}}, "bets", "bet at 2"),
        ({"bets": {"2": 1, "+2": 3}}, "bets", "twice"),
        ({"bets": {"0": 0}}, "bets", "bet something"),
        ({"bets": {"0": 1}, "spread": 4}, "spread", "in place of bets"),
        ({"spread": 0}, "spread", "1"),
        ({"table": "reno", "others": 2}, "others", "1 at most"),
        ({"bankroll": 0}, "bankroll", "greater than 0"),
    ],
)
def test_what_cannot_be_simulated_is_refused_by_name(api, body, field, words):
    [error] = api.refused("invalid_request", "POST", "/simulations", body)["errors"]
    assert error["field"] == field
    assert words in error["message"]


def test_simulations_take_turns_are_limited_stop_with_their_callers_and_hold_up_no_shutdown():
    endless, short = {"table": "simple", "rounds": 10**12}, {"table": "simple", "rounds": 10}
    with Server("--max-simulation-rounds", str(10**12), "--forwarded-allow-ips", "127.0.0.1") as server:
        own, stranger = Caller(server), Caller(server, **{"X-Forwarded-For": "192.0.2.1"})
        with ExitStack() as running:
            for _ in range(4):
                running.enter_context(streaming(own, endless))
            own.refused("too_many_requests", "POST", "/simulations", short)
            assert stranger.ok("POST", "/simulations", short)["rounds"] == 10
        wait_for(lambda: own.send("POST", "/simulations", short).is_success, "those that were left to stop")

        with streaming(stranger, endless) as reply:
            assert "analyses" in stranger.refused("too_many_requests", "POST", "/analysis/shoe")["detail"]
            server.process.terminate()
            assert reply.read().endswith(b"\n\n")
        server.process.wait(9)
        assert "ERROR" not in server.log
