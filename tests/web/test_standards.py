import csv
import io
from functools import cache

import pytest

from blackjack import lab
from blackjack.cli.running import in_background
from blackjack.sdk import Client
from blackjack.settings import Policy, Settings
from blackjack.web.guards import rates
from tests.web.calling import path_of


@pytest.mark.parametrize(("standard", "taught"), [("perfect", "hit"), ("basic", "stay"), ("counting", "hit")])
def test_odds_and_decisions_say_which_move_the_standard_teaches(api, standard, taught):
    state = api.play("deal stay deal", table="reno", cards="KS KH KD KC  10S 4H 2D 9C 10H 10D")
    query = f"?standard={standard}"
    assert api.get(path_of(state, f"/odds{query}"))["taught"] == taught
    [decision] = api.get(path_of(api.act(state, "hit"), f"/decisions{query}"))["decisions"]
    assert (decision["taught"], decision["total"], decision["soft"]) == (taught, 12, False)


@pytest.mark.parametrize("count", ["ko", '{"A":0,"2":1,"3":1,"4":1,"5":2,"6":1,"7":0,"8":0,"9":-2,"10":-1}'])
def test_a_decisions_count_matches_the_games_count_at_that_moment(api, count):
    state = api.play("deal stay deal", seed=3, cards="2S 3S 4S 5S 6S 4D 5D")
    query = f"?standard=counting&count={count}"
    at_table = api.get(path_of(state, f"/count?count={count}"))["count"]
    assert api.get(path_of(state, f"/odds{query}"))["count"] == at_table != 0
    assert api.get(path_of(api.act(state, "stay"), f"/decisions{query}"))["decisions"][0]["count"] == at_table


def test_the_current_rounds_decisions_list_the_moves_so_far_and_hide_the_hole_card(api):
    def seen(state):
        return [item | {"game": ""} for item in api.get(path_of(state, "/decisions"))["decisions"]]

    first, second = (api.play("deal hit", table="reno", cards=f"6S 5H 5D {hole} 2C") for hole in ("KS", "4S"))
    assert seen(first) == seen(second)
    assert [(item["action"], item["best"], item["mistake"]) for item in seen(first)] == [("hit", "double", True)]
    assert len(seen(api.act(first, "stay"))) == 2
    assert seen(api.act(first, "shuffle")) == seen(api.play()) == []


def test_automatic_moves_are_not_mistakes(api):
    player = api.signed_in()
    state = player.play("deal new deal")
    player.act(state, "stay", automatic=True)
    for _ in range(10):
        player.act(state, "deal")
        player.act(state, "new")
    review, rounds = player.get("/me/review"), player.get("/me/rounds?standard=perfect")["rounds"]
    assert (review["decision_count"], review["mistake_count"]) == (12, 0)
    assert {(*item["automatic"], item["mistakes"]) for item in rounds} == {(0, 0)}
    assert [(day["rounds"], day["decisions"]) for day in player.get("/me/progress")["days"]] == [(12, 0)]


def test_a_long_history_in_the_review_the_pages_and_the_csv_file_with_and_without_since_new(api):
    state = api.play("deal stay " * 3 + "new " + "deal stay " * 220, seed=1)
    review = api.get(path_of(state, "/review"))
    costs = sorted((item["best_play"] - item["own_play"] for item in review["timeline"]), reverse=True)
    assert [item["round"] for item in review["timeline"]] == list(range(24, 224))
    assert [mistake["cost"] for mistake in review["worst"]] == pytest.approx(costs[:10])

    assert len(list(csv_rows(api, path_of(state, "/rounds?format=csv")))) == 223
    query = "since_new=true&standard=basic"
    rows = list(csv_rows(api, path_of(state, f"/rounds?format=csv&{query}")))
    page = api.get(path_of(state, f"/rounds?limit=200&{query}"))
    listed = page["rounds"] + api.get(path_of(state, f"/rounds?before={page['next']}&{query}"))["rounds"]
    assert [item["round"] for item in listed] == list(range(223, 3, -1))
    assert [(int(row["round"]), int(row["mistakes"]), float(row["cost"])) for row in rows] == [
        (item["round"], item["mistakes"], pytest.approx(item["cost"], abs=1e-6)) for item in listed
    ]
    assert any(item["mistakes"] for item in listed[200:])
    assert api.get(path_of(api.act(state, "restart"), f"/review?{query}"))["round_count"] == 0
    api.refused("not_found", "GET", "/games/none/rounds?format=csv")


def csv_rows(api, path):
    return csv.DictReader(io.StringIO(api.send("GET", path).content.decode("utf-8-sig")))


def test_a_players_history_has_rounds_with_custom_rules_but_no_seeded_or_stacked_ones(api):
    player, rules = api.signed_in(), {"decks": 2}
    ranked, custom = player.play("deal stay"), player.play("deal stay restart deal stay", rules=rules)
    for stacked in ({"seed": 1}, {"cards": "2S"}, {"rules": rules, "seed": 1}):
        player.play("deal stay", **stacked)
    player.ok("DELETE", path_of(custom))
    assert [item["game"] for item in player.get("/me/rounds")["rounds"]] == [ranked["id"]]
    page = player.get("/me/rounds?custom=true&limit=1")
    both = page["rounds"] + player.get(f"/me/rounds?custom=true&before={page['next']}")["rounds"]
    assert [(item["game"], item["custom"]) for item in both] == [(custom["id"], True), (ranked["id"], False)]
    assert player.get(f"/me/rounds/{custom['id']}/1/review")["decisions"][0]["finished_at"] == both[0]["finished_at"]
    assert player.get("/me/review?custom=true")["round_count"] == player.get("/me/progress")["days"][0]["rounds"] == 2
    assert sum(player.get("/me")[name] for name in ("wins", "losses", "pushes")) == 1


@pytest.mark.parametrize(
    ("query", "cause"),
    [("standard=basci", "'basic'"), ("count=hilow", "'hi-lo'"), ("days=0", "days"), ("standrd=basic", "'standard'")],
)
def test_an_invalid_progress_query_is_explained(api, query, cause):
    assert cause in api.signed_in().refused("invalid_request", "GET", f"/me/progress?{query}")["detail"]


def test_index_plays_are_computed_once_for_equivalent_rules_and_an_export_waits_out_the_rate_limit(monkeypatch):
    monkeypatch.setitem(rates._SECONDS_IN, "a minute", 1)
    found = []
    monkeypatch.setattr(lab, "cached_index_plays", lambda rules, _: () if rules in found else None)
    monkeypatch.setattr(lab, "index_plays", cache(lambda rules, _: found.append(rules) or ()))
    with (
        in_background(
            Settings("memory", allow_hosts=("cards.example",), max_analyses=15, policy=Policy(open_names=True))
        ) as url,
        Client(url) as client,
    ):
        client.sign_in("Exporter")
        for rules, rounds in [({"decks": 3}, 1), ({"decks": 2}, 1), ({"max_bet": 5}, 50), ({"max_bet": 6}, 50)]:
            game = client.new_game(rules=rules)
            for action in ("deal", "stay") * rounds:
                game.act(action)
        assert client.my_rounds_csv(standard="counting", custom=True).count("\n") == 1 + 102
    assert [rules.decks for rules in found] == [1, 2, 3]


def test_the_default_standard_is_basic_and_lists_are_graded_only_on_request(api):
    """Basic strategy stays on this 12 against a 4, but the remaining cards favour a hit."""
    state = api.play("deal stay", table="reno", cards="10S 4H 2D KC 9S")
    for tail in ("/review", "/decisions", "/rounds/1/review", "/mistakes"):
        default, basic, perfect = (
            api.get(path_of(state, f"{tail}?standard={name}")) for name in ("", "basic", "perfect")
        )
        assert default == basic != perfect
    review = api.get(path_of(state, "/review"))
    assert (review["decision_count"], review["cost"], review["worst"]) == (1, 0, [])
    assert review["timeline"][0]["own_play"] == review["timeline"][0]["best_play"]
    assert api.get(path_of(state, "/rounds"))["rounds"][0]["mistakes"] is None
