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


def questions(server, request, **body):
    return server.http.post("/practice", json=request | {"limit": 60, "seed": 1} | body).json()["questions"]


def test_the_reason_fits_the_move_and_the_standard(visit, server):
    answers = []
    for request, cell, cards, move, _ in CASES:
        found = questions(server, request, cells=[dict(zip(("kind", "row", "upcard"), cell.split(), strict=True))])
        ranks = [{re.sub("[JQK]", "10", card["rank"]) for card in question["hand"]} for question in found]
        answers.append((found[ranks.index(set(cards.split()))], move))
    said = map(" ".join, visit().page.evaluate(EXPLAIN, [answers, "any"]))
    assert [text for text, (*_, expected) in zip(said, CASES, strict=True) if expected not in text] == []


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
