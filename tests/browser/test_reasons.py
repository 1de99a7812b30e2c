"""The verdict and the reason that Practice gives for an answer, for real questions from the server."""

import re

EXPLAIN = """async ([answers, kind, rules = {}]) => {
    const { verdict } = await import("./js/practice/feedback.js");
    const { reasonFor } = await import("./js/practice/reasons.js");
    const explain = ([question, move]) => [verdict, reasonFor].map((say) => say({ ...question, kind }, move, rules));
    return answers.map(explain);
}"""
STRIP = {"table": "vegas-strip"}
EARLY = STRIP | {"rules": {"surrender_timing": "early"}}
# The request, the cell, the player's two cards, their move, and the end of the verdict with the reason.
CASES = [
    (STRIP, "hard 16 6", "10 6", "stay", "A hit busts you 61% of the time. Stay, and the dealer busts 42%."),
    (STRIP, "hard 16 7", "10 6", "stay", "A hit busts you 61% of the time, but staying loses 74%."),
    (STRIP, "hard 16 10", "10 6", "hit", "Surrender loses 50% of a bet, but on average a hit loses 53.5%."),
    (STRIP, "soft 18 8", "A 7", "double", "On average staying wins"),
    (STRIP, "soft 18 2", "A 7", "double", "On average staying wins"),
    (STRIP, "hard 9 7", "5 4", "double", "On average a hit wins"),
    ({"table": "macau"}, "hard 11 10", "6 5", "hit", "On average"),
    (STRIP, "hard 19 6", "10 9", "stay", "Staying wins 69% of the time, and a hit busts you 84%."),
    (STRIP, "hard 11 6", "6 5", "hit", "One more card wins 64% of the time and loses 30%, for twice the stake."),
    (STRIP, "hard 13 9", "10 3", "surrender", "On average a hit loses 38.3% of a bet, and surrender loses 50%."),
    (STRIP, "soft 18 9", "A 7", "stay", "No card can bust you, and staying loses 53% of the time."),
    (STRIP, "pairs 9 6", "9 9", "stay", "The dealer busts 42% of the time, and a split gives you two bets on that."),
    (STRIP, "pairs 10 6", "10 10", "split", "Staying wins 80% of the time, and a split gives that hand up."),
    (EARLY, "hard 16 A", "10 6", "decline", "The dealer has blackjack 31% of the time. Surrender loses 50% of a bet"),
    (STRIP, "hard 12 4", "10 2", "stay", "Right. Basic strategy says stay. For these exact cards, hit beats stay by"),
    (STRIP, "hard 12 4", "10 2", "hit", "Either of those is right. On average a hit loses"),
    (STRIP | {"standard": "perfect"}, "hard 12 4", "10 2", "stay", "No. Hit beats stay by 0.0751% of a bet. That is"),
]
SPANISH, FREE, EXPOSED = ({"table": table} for table in ("spanish-21", "free-bet", "double-exposure"))
UNUSUAL = {"kind": "exceptions"}
# The request, the cell, the player's move, and a part of the verdict with the reason.
VARIANT_CASES = [
    (SPANISH, "hard 13 10", "stay", "The next card makes 21, which wins at once, 8% of the time."),
    (SPANISH, "hard 13 10", "double", "After a double you cannot hit"),
    (SPANISH | UNUSUAL, "hard 16 10", "stay", "basic strategy says rescue. Rescue beats stay"),
    (SPANISH | UNUSUAL, "hard 16 10", "stay", "of your opening bet, which is half your stake"),
    (SPANISH | UNUSUAL, "hard 14 5", "stay", "A hit makes a 21 that pays a bonus"),
    (SPANISH | UNUSUAL, "hard 14 5", "stay", "No. With 5 cards, basic strategy says hit."),
    (FREE, "hard 10 6", "hit", "The house pays for the double, so it risks no more of your chips."),
    (FREE, "pairs 8 6", "stay", "No. Free split beats stay"),
    (FREE, "hard 16 6", "hit", "A dealer\u2019s 22, which comes 9% of the time, is a push and no bust."),
    (FREE | UNUSUAL, "hard 17 A", "stay", "On a free bet only a win counts"),
    (EXPOSED, "hard 19 hard 19", "stay", "staying loses 100%. The dealer has 19 too, and wins ties."),
    (EXPOSED, "hard 18 hard 20", "stay", "20 already beats you."),
    (EXPOSED | {"rules": {"ties": "push"}}, "pairs 10 hard 20", "hit", "The dealer has 20 too, so staying pushes."),
]


def cell_named(name):
    return dict(zip(("kind", "row", "upcard"), name.split(maxsplit=2), strict=True))


def questions(server, request, **body):
    return server.http.post("/practice", json=request | {"limit": 60, "seed": 1} | body).json()["questions"]


def test_the_reason_fits_the_move_and_the_standard(visit, server):
    answers = []
    for request, cell, cards, move, _ in CASES:
        found = questions(server, request, cells=[cell_named(cell)])
        ranks = [{re.sub("[JQK]", "10", card["rank"]) for card in question["hand"]} for question in found]
        answers.append((found[ranks.index(set(cards.split()))], move))
    said = map(" ".join, visit().page.evaluate(EXPLAIN, [answers, "any"]))
    assert [text for text, (*_, expected) in zip(said, CASES, strict=True) if expected not in text] == []


def test_the_reason_allows_for_the_rules_of_the_game(visit, server):
    page, tables = visit().page, server.http.get("/tables").json()["tables"]
    for request, cell, move, expected in VARIANT_CASES:
        limit = 12 if request == SPANISH | UNUSUAL else 1  # the cell is on several sheets
        found = questions(server, request, cells=[cell_named(cell)], limit=limit)
        rules = next(table["rules"] for table in tables if table["name"] == request["table"]) | request.get("rules", {})
        said = page.evaluate(EXPLAIN, [[(question, move) for question in found], "any", rules])
        assert any(expected in " ".join(parts) for parts in said), said


def test_a_push_on_22_is_not_cited_for_a_hand_that_needs_no_bust(visit, server):
    [question] = questions(server, FREE, cells=[cell_named("hard 19 8")], limit=1)
    said = visit().page.evaluate(EXPLAIN, [[(question, "hit"), (question, "double")], "any", {"max_doubles": 1}])
    assert [reason for _, reason in said if "Staying wins" not in reason or "22" in reason] == []


def test_an_index_play_is_explained_at_its_count_and_never_by_a_full_shoes_values(visit, server):
    found = questions(server, STRIP, kind="indices", standard="counting")
    answers = [(question, move) for question in found for move in question["ev"]]
    said = visit().page.evaluate(EXPLAIN, [answers, "indices"])
    for (question, _), (verdict, reason) in zip(answers, said, strict=True):
        assert f"the count says {question['taught']}. The rule:" in verdict and "of a bet" not in verdict + reason
        play = question["play"]
        is_short = (question["count"] < play["index"]) == (play["when"] == "from")
        if not is_short and reason.startswith("The count is"):
            assert f"enough to {question['taught']}" in reason and "not yet" not in reason
            continue
        count, chance = re.match(r"At (\S+) .* about ([\d.]+)% of the time", reason).groups()
        assert int(count.replace("−", "-")) == question["count"]
        assert chance in [f"{100 * (value or 0):.1f}" for value in question["chances_at_count"].values()]
        assert ("not yet" in reason) == is_short
        assert not is_short or f"{play['index']}".replace("-", "−") in reason.split("not yet")[1]
    assert any("breaks even at 33.3%" in reason for _, reason in said)


def test_every_move_on_every_kind_of_hand_has_a_reason_with_a_figure(visit, server):
    requests = [{"table": "classic"}, STRIP, EARLY]
    found = [one for request in requests for kind in ("any", "pairs") for one in questions(server, request, kind=kind)]
    answers = [(question, move) for question in found for move in question["ev"]]
    for verdict, reason in visit().page.evaluate(EXPLAIN, [answers, "any"]):
        assert re.search(r"\d% of (the time|a bet)", reason) and not re.search("NaN|undefined|−", verdict + reason)
