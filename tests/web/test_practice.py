from urllib.parse import urlencode

import pytest

from tests.web.calling import codes, path_of


def practice(api, **body):
    return api.ok("POST", "/practice", {"seed": 1} | body)["questions"]


def test_post_returns_the_same_questions_as_get_and_also_accepts_rules(api):
    assert practice(api, table="reno", kind="close") == api.get("/practice?table=reno&kind=close&seed=1")["questions"]
    soft = practice(api, rules={"blackjack_pays": "3:2"}, kind="soft", limit=200)
    assert {question["cell"]["row"] for question in soft} == set(map(str, range(13, 21)))


def test_questions_come_only_from_the_requested_cells(api):
    cells = [{"kind": "hard", "row": "16", "upcard": "10"}, {"kind": "insurance", "row": None, "upcard": "A"}]
    questions = practice(api, table="vegas-strip", cells=cells, limit=3)
    assert sorted(question["basic"] for question in questions) == ["decline", "surrender", "surrender"]
    assert all(question["cell"] in cells for question in questions)
    assert practice(api, cells=cells[1:]) == practice(api, cells=cells, kind="soft") == practice(api, cells=[]) == []
    refused = api.refused("invalid_request", "POST", "/practice", {"cells": [cells[0] | {"row": 22}]})
    assert "one of 5, 6" in refused["detail"]


def test_an_index_question_has_its_play_its_count_and_its_answer(api):
    plays = api.ok("POST", "/analysis/indices", {"table": "classic", "count": "ko"})["indices"]
    questions = practice(api, count="ko", kind="indices", limit=len(plays))
    assert all(play in [question["play"] for question in questions] for play in plays)
    for question in questions:
        assert question["cell"].items() <= question["play"].items() and isinstance(question["count"], int)
        assert question["taught"] == question["counted"] and question["counted"] in question["ev"]
        assert question["accepted"] == [question["taught"]]
        assert question["chances_at_count"].keys() == question["chances"].keys()
        assert question["chances_at_count"] != question["chances"]


def test_a_question_has_the_chances_behind_its_answer(api):
    cells = [{"kind": "pairs", "row": "8", "upcard": "6"}, {"kind": "insurance", "row": None, "upcard": "A"}]
    insurance, eights = sorted(practice(api, table="reno", cells=cells, limit=2), key=lambda one: one["best"])
    assert eights["chances"]["bust"] == pytest.approx(29 / 49)  # three sixes, two eights, and all 7s, 9s and tens
    assert (eights["chances"]["double_wins"], eights["chances_at_count"], eights["break_even"]) == (None, None, None)
    assert insurance["chances"]["dealer_blackjack"] < insurance["break_even"] == 1 / 3


def test_a_question_accepts_the_best_move_as_well_as_the_taught_one(api):
    questions = practice(api, table="reno", kind="close", limit=200)
    assert any(question["best"] != question["taught"] for question in questions)
    assert all(set(question["accepted"]) == {question["best"], question["taught"]} for question in questions)


def game_with_mistakes(player, minimum, **rules):
    """Stays on every hand until the game has enough mistakes. Stacked cards would keep it out of the history."""
    state = player.play(rules=rules)
    while (review := player.get(path_of(state, "/review?standard=basic")))["mistake_count"] < minimum:
        player.act(player.act(state, "deal"), "stay")
    return state, review


def test_all_past_mistakes_are_returned_but_only_under_the_same_rules(api):
    player = api.signed_in()
    (earlier, review), _ = (game_with_mistakes(player, 11, dealer_stands_on=on) for on in (18, 17))
    player.ok("DELETE", path_of(earlier))
    again, elsewhere = player.play(rules={"dealer_stands_on": 18, "max_bet": 5}), player.play(table="reno")
    questions = player.get(path_of(again, "/mistakes?standard=basic"))["questions"]
    assert len(questions) == review["mistake_count"] > 10
    assert [question["ev"] for question in questions[:10]] == [mistake["ev"] for mistake in review["worst"]]
    assert {question["count"] for question in questions} == {None}
    assert player.get(path_of(elsewhere, "/mistakes"))["questions"] == []


def test_a_past_mistake_has_a_count_if_the_answer_depends_on_it(api):
    """The small cards have been dealt, so staying is best for 16 against a ten."""
    state = api.play(
        "deal hit hit hit hit stay deal hit", table="reno", cards="2S 4H 2D 4C 2H 2C 3S 3H 3D 3C 4S  10S KH 6D 9C KS"
    )
    found = {
        standard: [
            question
            for question in api.get(path_of(state, f"/mistakes?standard={standard}"))["questions"]
            if codes(question["hand"]) == "10S 6D"
        ]
        for standard in ("perfect", "basic", "counting")
    }
    [perfect], [counting] = found["perfect"], found["counting"]
    assert (found["basic"], perfect["best"], perfect["basic"], counting["counted"]) == ([], "stay", "hit", "stay")
    assert perfect["count"] == counting["count"] == 10 * 52 // 38
    assert perfect["chances"]["bust"] == pytest.approx(29 / 38, abs=0.03)  # for the cards left, not a full deck's 59%


def test_the_listed_cells_can_be_practised(api):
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
