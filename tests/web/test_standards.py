import csv
import io

import pytest

from blackjack import lab
from blackjack.cli.running import in_background
from blackjack.sdk import Client
from blackjack.settings import Policy, Settings
from blackjack.web.guards import rates
from tests.web.calling import path_of

STANDARDS = ("perfect", "basic", "counting")


def played_by(api, advice, rounds, **game):
    """The state, and the odds that were shown at each decision."""
    state, shown = api.play(**game), []
    while state["round"] < rounds or state["phase"] != "finished":
        if "deal" in state["allowed_actions"]:
            state = api.act(state, "deal")
        else:
            shown.append(api.get(path_of(state, "/odds?standard=counting")))
            state = api.act(state, shown[-1][advice])
    return state, shown


def mistakes(api, state):
    return {
        standard: api.get(path_of(state, f"/review?standard={standard}"))["mistake_count"] for standard in STANDARDS
    }


def test_200_rounds_by_the_chart_have_no_mistake_by_basic_strategy(api):
    state, shown = played_by(api, "basic", 200, table="vegas-downtown", seed="trip")
    found = mistakes(api, state)
    assert found["basic"] == 0 < found["counting"] < found["perfect"]
    assert found["counting"] == sum(odds["basic"] not in (odds["best"], odds["counted"]) for odds in shown)
    review = api.get(path_of(state, "/review?standard=basic"))
    assert (review["cost"], review["worst"], review["decision_count"]) == (0, [], len(shown))
    assert all(one["own_play"] == one["best_play"] for one in review["timeline"])
    assert api.get(path_of(state, "/mistakes?standard=basic"))["questions"] == []


def test_the_hint_is_never_a_mistake_nor_the_counted_move_under_counting(api):
    assert not any(mistakes(api, played_by(api, "best", 60, table="vegas-downtown", seed=1)[0]).values())
    state, shown = played_by(api, "counted", 60, table="vegas-downtown", seed=1)
    reviews = [api.get(path_of(state, f"/rounds/{number}/review?standard=counting")) for number in range(1, 61)]
    decisions = [decision for review in reviews for decision in review["decisions"]]
    assert [(one["count"], one["counted"], one["mistake"]) for one in decisions] == [
        (odds["count"], odds["counted"], False) for odds in shown
    ]
    assert any(one["cost"] > 0 for one in decisions) and any(one["counted"] != one["basic"] for one in decisions)


@pytest.mark.parametrize(("standard", "taught"), [("perfect", "hit"), ("basic", "stay"), ("counting", "hit")])
def test_odds_and_decisions_say_which_move_the_standard_teaches(api, standard, taught):
    state = api.play("deal stay deal", table="reno", cards="KS KH KD KC  10S 4H 2D 9C 10H 10D")
    query = f"?standard={standard}"
    assert api.get(path_of(state, f"/odds{query}"))["taught"] == taught
    [decision] = api.get(path_of(api.act(state, "hit"), f"/decisions{query}"))["decisions"]
    assert (decision["taught"], decision["total"], decision["soft"]) == (taught, 12, False)


@pytest.mark.parametrize("count", ["ko", '{"A":0,"2":1,"3":1,"4":1,"5":2,"6":1,"7":0,"8":0,"9":-2,"10":-1}'])
def test_the_count_of_a_decision_is_the_one_at_the_table(api, count):
    state = api.play("deal stay deal", seed=3, cards="2S 3S 4S 5S 6S 4D 5D")
    query = f"?standard=counting&count={count}"
    at_table = api.get(path_of(state, f"/count?count={count}"))["count"]
    assert api.get(path_of(state, f"/odds{query}"))["count"] == at_table != 0
    assert api.get(path_of(api.act(state, "stay"), f"/decisions{query}"))["decisions"][0]["count"] == at_table


def test_the_decisions_on_the_table_are_those_that_were_made_and_hide_the_hole_card(api):
    def seen(state):
        return [one | {"game": ""} for one in api.get(path_of(state, "/decisions"))["decisions"]]

    first, second = (api.play("deal hit", table="reno", cards=f"6S 5H 5D {hole} 2C") for hole in ("KS", "4S"))
    assert seen(first) == seen(second)
    assert [(one["action"], one["best"], one["mistake"]) for one in seen(first)] == [("hit", "double", True)]
    assert len(seen(api.act(first, "stay"))) == 2
    assert seen(api.act(first, "shuffle")) == seen(api.play()) == []


def test_moves_made_for_a_player_who_left_are_no_mistakes(api):
    player = api.signed_in()
    state = player.play("deal new deal")
    player.act(state, "stay", automatic=True)
    for _ in range(10):
        player.act(state, "deal")
        player.act(state, "new")
    review, rounds = player.get("/me/review"), player.get("/me/rounds?standard=perfect")["rounds"]
    assert (review["decision_count"], review["mistake_count"]) == (12, 0)
    assert {(*one["automatic"], one["mistakes"]) for one in rounds} == {(0, 0)}
    assert [(day["rounds"], day["decisions"]) for day in player.get("/me/progress")["days"]] == [(12, 0)]


def test_a_game_starts_again_at_new_and_its_file_holds_just_its_rounds(api):
    state = api.play("deal stay " * 3 + "new " + "deal stay " * 220, seed=1)
    assert len(list(sheet(api, path_of(state, "/rounds?format=csv")))) == 223
    query = "since_new=true&standard=basic"
    rows = list(sheet(api, path_of(state, f"/rounds?format=csv&{query}")))
    page = api.get(path_of(state, f"/rounds?limit=200&{query}"))
    listed = page["rounds"] + api.get(path_of(state, f"/rounds?before={page['next']}&{query}"))["rounds"]
    assert [one["round"] for one in listed] == list(range(223, 3, -1))
    assert [(int(row["round"]), int(row["mistakes"]), float(row["cost"])) for row in rows] == [
        (one["round"], one["mistakes"], pytest.approx(one["cost"], abs=1e-6)) for one in listed
    ]
    assert any(one["mistakes"] for one in listed[200:])
    assert api.get(path_of(api.act(state, "restart"), f"/review?{query}"))["round_count"] == 0
    api.refused("not_found", "GET", "/games/none/rounds?format=csv")


def sheet(api, path):
    return csv.DictReader(io.StringIO(api.send("GET", path).content.decode("utf-8-sig")))


def test_a_player_keeps_shuffled_rounds_with_custom_rules_and_no_arranged_ones(api):
    player, rules = api.signed_in(), {"decks": 2}
    ranked, custom = player.play("deal stay"), player.play("deal stay restart deal stay", rules=rules)
    for arranged in ({"seed": 1}, {"cards": "2S"}, {"rules": rules, "seed": 1}):
        player.play("deal stay", **arranged)
    player.ok("DELETE", path_of(custom))
    assert [one["game"] for one in player.get("/me/rounds")["rounds"]] == [ranked["id"]]
    page = player.get("/me/rounds?custom=true&limit=1")
    both = page["rounds"] + player.get(f"/me/rounds?custom=true&before={page['next']}")["rounds"]
    assert [(one["game"], one["custom"]) for one in both] == [(custom["id"], True), (ranked["id"], False)]
    assert player.get(f"/me/rounds/{custom['id']}/1/review")["decisions"][0]["finished_at"] == both[0]["finished_at"]
    assert player.get("/me/review?custom=true")["round_count"] == player.get("/me/progress")["days"][0]["rounds"] == 2
    assert sum(player.get("/me")[name] for name in ("wins", "losses", "pushes")) == 1


@pytest.mark.parametrize(
    ("query", "cause"),
    [("standard=basci", "'basic'"), ("count=hilow", "'hi-lo'"), ("days=0", "days"), ("standrd=basic", "'standard'")],
)
def test_a_bad_standard_count_or_span_is_named(api, query, cause):
    assert cause in api.signed_in().refused("invalid_request", "GET", f"/me/progress?{query}")["detail"]


def test_index_plays_are_charged_once_for_tables_that_play_alike_and_a_file_waits_for_its_turn(monkeypatch):
    monkeypatch.setitem(rates._SECONDS_IN, "a minute", 1)
    found = []
    monkeypatch.setattr(lab, "known_plays", lambda rules, _: () if rules in found else None)
    monkeypatch.setattr(lab, "index_plays", lambda rules, _: found.append(rules) or ())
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


def test_the_default_is_basic_strategy_and_lists_are_graded_only_when_asked(api):
    """Against this 4, basic strategy stays, and the cards left favour a hit."""
    state = api.play("deal stay", table="reno", cards="10S 4H 2D KC 9S")
    for tail in ("/review", "/decisions", "/rounds/1/review", "/mistakes"):
        usual, basic, perfect = (
            api.get(path_of(state, f"{tail}?standard={name}")) for name in ("", "basic", "perfect")
        )
        assert usual == basic != perfect
    assert api.get(path_of(state, "/rounds"))["rounds"][0]["mistakes"] is None
