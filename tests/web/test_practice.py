from urllib.parse import urlencode

import pytest

from tests.web.calling import codes, path_of


@pytest.mark.parametrize("table", ["classic", "reno"])
@pytest.mark.parametrize("kind", ["any", "hard", "soft", "pairs", "close"])
def test_practice_asks_hands_of_the_kind_and_knows_the_answers(api, table, kind):
    questions = api.get(f"/practice?table={table}&kind={kind}&limit=30&seed=1")["questions"]
    assert len(questions) == 30
    for question in questions:
        asked = {"table": table, "hand": codes(question["hand"]), "upcard": question["upcard"]["code"]}
        odds = api.ok("POST", "/analysis/hand", asked)
        assert (question["best"], question["ev"]) == (odds["best"], odds["ev"])
        second, best = sorted(odds["ev"].values())[-2:]
        group = odds["chart_cell"]["group"] if odds["chart_cell"] else "soft"  # the classic 21 has no row
        assert kind in ("any", group) or (kind == "close" and best - second < (0.04 if table == "classic" else 0.02))


def test_practice_asks_likelier_hands_sooner(api):
    hands = [one["hand"] for one in api.get("/practice?table=reno&limit=100&seed=1")["questions"]]
    with_a_ten = sum(any(card["rank"] in ("10", "J", "Q", "K") for card in hand) for hand in hands)
    assert with_a_ten > 30  # a ten is in half of all deals, and in one of six different hands


def asked(api, **body):
    return api.ok("POST", "/practice", {"seed": 1} | body)["questions"]


def test_a_post_asks_what_a_get_does_and_takes_any_rules(api):
    assert asked(api, table="reno", kind="close") == api.get("/practice?table=reno&kind=close&seed=1")["questions"]
    soft = asked(api, rules={"blackjack_pays": "3:2"}, kind="soft", limit=200)
    assert {question["cell"]["row"] for question in soft} == set(map(str, range(13, 21)))


def test_only_the_cells_named_are_asked(api):
    cells = [{"kind": "hard", "row": "16", "upcard": "10"}, {"kind": "insurance", "row": None, "upcard": "A"}]
    questions = asked(api, table="vegas-strip", cells=cells, limit=3)
    assert sorted(question["basic"] for question in questions) == ["decline", "surrender", "surrender"]
    assert all(question["cell"] in cells for question in questions)
    assert asked(api, cells=cells[1:]) == asked(api, cells=cells, kind="soft") == asked(api, cells=[]) == []
    refused = api.refused("invalid_request", "POST", "/practice", {"cells": [cells[0] | {"row": 22}]})
    assert "one of 5, 6" in refused["detail"]


def test_a_hand_that_is_surrendered_before_the_peek_is_asked_there(api):
    table = {"table": "vegas-strip", "rules": {"surrender_timing": "early"}, "limit": 30}
    sixteen, twelve = (asked(api, **table, cells=[{"kind": "hard", "row": row, "upcard": "K"}]) for row in (16, 12))
    assert {question["basic"] for question in sixteen} == {"surrender"}
    assert {question["basic"] for question in twelve} == {"decline", "hit"}


@pytest.mark.parametrize(("table", "count"), [("vegas-strip", "hi-lo"), ("classic", "ko")])
def test_each_index_play_is_asked_on_both_sides_of_its_index(api, table, count):
    plays = api.ok("POST", "/analysis/indices", {"table": table, "count": count})["indices"]
    questions = asked(api, table=table, count=count, kind="indices", limit=200)
    for question in questions:
        bearing = [
            play
            for play in plays
            if question["cell"].items() <= play.items()
            and play["instead_of"] == question["basic"]
            and play["move"] in question["ev"]
        ]
        holding = [play["move"] for play in bearing if (question["count"] >= play["index"]) == (play["when"] == "from")]
        assert question["play"] in bearing and question["counted"] == [*holding, question["basic"]][0]
    assert all(play in [question["play"] for question in questions] for play in plays)
    assert 70 < sum(question["counted"] == question["basic"] for question in questions) < 130


def with_mistakes(player, least, **rules):
    """A game and its review. Only shuffled rounds stay with a player, so it stays on everything until it has enough."""
    state = player.play(rules=rules)
    while (review := player.get(path_of(state, "/review?standard=basic")))["mistake_count"] < least:
        player.act(player.act(state, "deal"), "stay")
    return state, review


def test_past_mistakes_are_all_given_and_only_at_their_own_table(api):
    player = api.signed_in()
    (earlier, made), _ = (with_mistakes(player, 11, dealer_stands_on=on) for on in (18, 17))
    player.ok("DELETE", path_of(earlier))
    again, elsewhere = player.play(rules={"dealer_stands_on": 18, "max_bet": 5}), player.play(table="reno")
    questions = player.get(path_of(again, "/mistakes?standard=basic"))["questions"]
    assert len(questions) == made["mistake_count"] > 10
    assert [question["ev"] for question in questions[:10]] == [mistake["ev"] for mistake in made["worst"]]
    assert {question["count"] for question in questions} == {None}
    assert player.get(path_of(elsewhere, "/mistakes"))["questions"] == []


def test_a_past_mistake_has_its_count_where_the_answer_depends_on_it(api):
    """The small cards have gone, so 16 against a ten is stayed on."""
    state = api.play(
        "deal hit hit hit hit stay deal hit", table="reno", cards="2S 4H 2D 4C 2H 2C 3S 3H 3D 3C 4S  10S KH 6D 9C KS"
    )
    found = {
        standard: [
            one
            for one in api.get(path_of(state, f"/mistakes?standard={standard}"))["questions"]
            if codes(one["hand"]) == "10S 6D"
        ]
        for standard in ("perfect", "basic", "counting")
    }
    [perfect], [counting] = found["perfect"], found["counting"]
    assert (found["basic"], perfect["best"], perfect["basic"], counting["counted"]) == ([], "stay", "hit", "stay")
    assert perfect["count"] == counting["count"] == 10 * 52 // 38


def test_the_listed_cells_are_those_that_practice_asks(api):
    cells = api.get("/practice/cells")["cells"]
    body = {"table": "vegas-strip", "cells": cells[::7] + cells[-1:], "limit": 200, "seed": 1}
    asked = [question["cell"] for question in api.ok("POST", "/practice", body)["questions"]]
    assert (len(cells), cells[0], cells[-1]["kind"]) == (331, {"kind": "hard", "row": "5", "upcard": "2"}, "insurance")
    assert {str(cell) for cell in asked} == {str(cell) for cell in body["cells"]}


@pytest.mark.parametrize(("standard", "field"), [("perfect", "best"), ("basic", "basic"), ("counting", "basic")])
def test_a_questions_answer_is_what_its_standard_teaches(api, standard, field):
    query = {"table": "reno", "kind": "close", "standard": standard, "seed": "1"}
    questions = api.get(f"/practice?{urlencode(query)}")["questions"]
    assert any(question["best"] != question["basic"] for question in questions)
    assert all(question["taught"] == question[field] for question in questions)
    assert api.ok("POST", "/practice", query)["questions"] == questions
