"""The lab over HTTP."""

import json
from contextlib import ExitStack
from urllib.parse import quote

import pytest

from tests.servers import Server, wait_for
from tests.web.calling import Caller, path_of

HI_LO = {"A": -1, "2": 1, "3": 1, "4": 1, "5": 1, "6": 1, "7": 0, "8": 0, "9": 0, "10": -1}


def streaming(caller, body, path="/simulations"):
    headers = caller.headers | {"Accept": "text/event-stream"}
    return caller.server.http.stream("POST", path, json=body, headers=headers)


def test_a_games_count_in_any_system(api):
    state = api.play("deal", table="vegas-downtown", cards="5S 7H 2D KC")

    def count(query):
        found = api.get(path_of(state, f"/count?{query}"))
        return found["running_count"], found["true_count"], found["count"]

    assert count("") == count(f"count={quote(json.dumps(HI_LO))}") == (2, pytest.approx(2 * 52 / 101), 1)
    assert count("count=KO") == (-4 + 3, None, -1)
    assert count("count=halves&deck_estimate=whole") == (2.5, 1.25, 1)
    assert (
        "Did you mean 'hi-lo'" in api.refused("invalid_request", "GET", path_of(state, "/count?count=hi-lp"))["detail"]
    )


def test_each_counting_system_has_its_tags_its_pivot_and_its_initial_counts(api):
    hi_lo, ko, *_ = api.get("/counts")["counts"]
    assert hi_lo.items() >= {"name": "hi-lo", "title": "Hi-Lo", "tags": HI_LO, "balanced": True, "pivot": 0}.items()
    assert set(hi_lo["initial_counts"].values()) == {0}
    assert (ko["pivot"], ko["initial_counts"]["1"], ko["initial_counts"]["8"]) == (4, 0, -28)
    six_decks = api.play(table="vegas-strip")
    assert api.get(f"/games/{six_decks['id']}/count?count=ko")["running_count"] == ko["initial_counts"]["6"]


def test_every_response_with_odds_has_the_basic_strategy_move(api):
    state = api.play("deal", table="reno", cards="10S 4H 2D KC 9S")
    analysed = api.ok("POST", "/analysis/hand", {"table": "reno", "hand": "10 2", "upcard": 4})
    live = api.get(path_of(state, "/odds"))
    [reviewed] = api.get(path_of(api.act(state, "stay"), "/rounds/1/review"))["decisions"]
    assert {(odds["best"], odds["basic"]) for odds in (analysed, live, reviewed)} == {("hit", "stay")}
    assert all(question["basic"] in question["ev"] for question in api.get("/practice?table=reno")["questions"])


def test_a_simulation_returns_settings_that_reproduce_it_also_as_a_stream(api):
    found = api.ok(
        "POST", "/simulations", {"table": "reno", "rounds": 3_000_000, "indices": 3, "spread": 8, "bankroll": 50}
    )
    assert found["indices"] == api.ok("POST", "/analysis/indices", {"table": "reno", "limit": 3})["indices"]
    assert (found["score"] * found["n0"], 0 < found["risk_of_ruin"] < 1) == (pytest.approx(1e6), True)
    again = {"table": "reno", "bankroll": 50} | {name: found[name] for name in ("rounds", "seed", "bets", "indices")}
    with streaming(api, again) as reply:
        assert json.loads([line for line in reply.iter_lines() if line.startswith("data:")][-1][5:]) == found


def test_a_plan_starts_with_its_answer_and_streams_like_a_simulation(api):
    body = {"table": "reno", "rules": "min_bet=25", "bankroll": "$400", "rounds": "1e6", "seed": 1}
    plan = api.ok("POST", "/plans", body)
    assert next(iter(plan.items())) == ("verdict", "bankroll_too_small")
    assert (plan["table"], plan["rule_string"], plan["bankroll"]) == ("reno", "1D H17 D10 50% min_bet=25", 400)
    with streaming(api, body, "/plans") as reply:
        assert json.loads([line for line in reply.iter_lines() if line.startswith("data:")][-1][5:]) == plan
    assert api.refused("invalid_request", "POST", "/plans")["errors"] == [
        {"field": "bankroll", "message": "is required"}
    ]


def test_the_labs_replies_name_their_table(api):
    asked = {"/simulations": {"rounds": 1}, "/analysis/indices": {}, "/analysis/removal": {}}
    assert {api.ok("POST", path, body)["table"] for path, body in asked.items()} == {"american"}


def test_a_tables_rule_string_gives_its_game_wherever_rules_are_taken(api):
    reno = next(table for table in api.get("/tables")["tables"] if table["name"] == "reno")
    text = {"rules": reno["rule_string"]}
    for path in ("/rules", "/games", "/rooms"):
        reply = api.ok("POST", path, text)
        assert (reply["table"], reply["rules"]) == ("vegas-strip", reno["rules"])
    assert api.ok("POST", "/analysis/shoe", text) == api.ok("POST", "/analysis/shoe", {"table": "reno"})


def test_figures_that_do_not_apply_to_a_simulation_are_null(api):
    found = api.ok("POST", "/simulations", {"table": "simple", "rounds": 100_000, "seed": "a", "bankroll": 9})
    assert [found[name] for name in ("seed", "bets", "score", "n0", "risk_of_ruin")] == ["a", {"0": 1}, None, None, 1]
    never_bet = api.ok("POST", "/simulations", {"rounds": 1, "bets": {"0": 0, "9": 1}})
    assert [never_bet[name] for name in ("ev", "sd", "edge", "risk_of_ruin")] == [0, 0, None, None]


@pytest.mark.parametrize(
    ("body", "field", "cause"),
    [({"rounds": 500_000_001}, "rounds", "at most 500000000"), ({"indices": [{}, 5]}, "indices.1", "JSON object")],
)
def test_an_invalid_simulation_is_rejected_with_the_field_and_the_cause(api, body, field, cause):
    error = api.refused("invalid_request", "POST", "/simulations", body)["errors"][-1]
    assert error["field"] == field and cause in error["message"]


def test_simulations_are_shared_fairly_are_limited_and_stop_on_disconnect_or_shutdown():
    endless, short = {"table": "simple", "rounds": 10**12}, {"table": "simple", "rounds": 10}
    with Server("--max-simulation-rounds", str(10**12), "--forwarded-allow-ips", "127.0.0.1") as server:
        own, stranger = Caller(server), Caller(server, **{"X-Forwarded-For": "192.0.2.1"})
        with ExitStack() as running:
            for _ in range(4):
                running.enter_context(streaming(own, endless))
            own.refused("too_many_requests", "POST", "/simulations", short)
            assert stranger.ok("POST", "/simulations", short)["rounds"] == 10
        wait_for(lambda: own.send("POST", "/simulations", short).is_success, "the abandoned simulations to stop")

        with streaming(stranger, endless) as reply:
            assert "analyses" in stranger.refused("too_many_requests", "POST", "/analysis/shoe")["detail"]
            server.process.terminate()
            assert reply.read().endswith(b"\n\n")
        server.process.wait(9)
        assert "ERROR" not in server.log


def test_the_taught_plays_carry_conditions_which_a_simulation_derives_again(api):
    plays = api.ok("POST", "/analysis/indices", {"table": "american"})["indices"]
    assert len(plays) == api.get("/counts")["index_plays"]
    sixteen = next(play for play in plays if (play["row"], play["upcard"]) == ("16", "10"))
    conditions = {"if_allowed": [], "unless_allowed": ["surrender"], "condition": "if you cannot surrender"}
    assert sixteen == sixteen | conditions
    bare = {name: value for name, value in sixteen.items() if name not in conditions}
    for table, sent, condition in [("american", bare, "if you cannot surrender"), ("reno", sixteen, None)]:
        reply = api.ok("POST", "/simulations", {"table": table, "indices": [sent], "rounds": 10})
        assert reply["indices"][0]["condition"] == condition
