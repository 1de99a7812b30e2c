"""Learn → Practice. The right answers are looked up in what the server sent for the cards on the screen."""

import json
import re
import time

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.test_history import play
from tests.browser.visitor import KEYS, SIXTEEN_AGAINST_TEN, bearer, new_name

MOVE_KEYS = KEYS | {"insure": "i", "decline": "n"}
RANK_NAMES = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
DAY = 24 * 60 * 60


def names(question):
    cards = [*question["hand"], *question["dealer"]]
    return [f"{RANK_NAMES.get(card['rank'], card['rank'])} of {card['suit']}" for card in cards]


class Practice:
    def __init__(self, you):
        self.you = you
        self.replies = []
        you.listen(
            "response",
            lambda reply: reply.url.split("?")[0].endswith(("/practice", "/mistakes")) and self.replies.append(reply),
        )
        self.sent = []
        self.dialog = you.page.locator("#practice-dialog")
        self.kind = self.dialog.get_by_label("Hands")
        self.verdict = self.dialog.locator("#practice-verdict")
        self.reason = self.dialog.locator("#practice-reason")
        self.score = self.dialog.locator("#practice-score")
        self.count = self.dialog.locator("#practice-count")

    def open(self, kind=None):
        self.you.choose("Learn", "Practice")
        if kind:
            self.kind.select_option(kind)
        return self

    def asked(self):
        expect(self.dialog.locator("#practice:not([data-answer])")).to_be_visible()
        while self.replies:
            self.sent += self.replies.pop().json()["questions"]
        shown = self.you.names(self.dialog.locator(".sample"))
        return next(question for question in reversed(self.sent) if names(question) == shown)

    def shown_count(self):
        expect(self.count).to_be_visible()
        return int(self.count.inner_text().removeprefix("Hi-Lo true count ").replace("−", "-"))

    def answer(self, move, verdict):
        self.you.page.keyboard.press(MOVE_KEYS[move])
        expect(self.verdict).to_contain_text(verdict)
        self.you.page.keyboard.press("Enter")

    def answer_right(self, by="basic"):
        question = self.asked()
        self.answer(question[by], "Right.")
        return question

    def answer_wrong(self):
        question = self.asked()
        self.answer(min(question["ev"], key=question["ev"].get), "This hand will come back.")
        return question


def test_missed_hands_repeat_soon_even_after_a_reload_and_known_hands_wait_until_due(visit):
    you = visit("vegas-strip", name=new_name())
    practice = Practice(you).open("Pairs")
    missed, known = practice.answer_wrong(), [practice.answer_right(), practice.answer_right()]
    assert practice.answer_wrong() == missed
    expect(practice.score).to_have_text("2 of 4 right")

    you.reload()
    assert practice.open().asked() == missed
    expect(practice.verdict).to_contain_text("You missed this one before.")
    practice.dialog.locator(f"button[value={missed['basic']}]").click()
    expect(practice.dialog.locator("#practice-values li")).to_have_count(len(missed["ev"]))
    with you.page.expect_request("**/practice") as request:
        practice.kind.select_option("Pairs")
    learnt = [question["cell"] for question in (missed, *known)]
    assert not any(cell in request.value.post_data_json["cells"] for cell in learnt)

    you.page.clock.set_fixed_time(time.time() + DAY)
    you.press("Escape")
    practice.open()
    assert all(practice.answer_right()["cell"] in learnt for _ in range(2))
    practice.answer_wrong()
    you.press("Escape").sign_out().settle().press("Escape")
    practice.open().asked()
    expect(practice.verdict).to_have_text("What is the best move?")
    assert you.moves_sent == []


def test_a_session_ends_after_ten_hands_with_its_misses_and_the_next_one_starts_afresh(visit):
    you = visit("vegas-strip", size=(320, 568))
    practice = Practice(you).open("Hard totals")
    progress = practice.dialog.get_by_role("progressbar")
    missed = practice.answer_wrong()
    practice.answer_right()
    expect(progress).to_have_attribute("aria-valuetext", "Hand 3 of 10")

    practice.dialog.get_by_role("button", name="Trend").click()
    expect(practice.dialog).to_contain_text("Today: 50% right (1 of 2).")
    you.press("s")  # no hand is showing, so this is no answer
    practice.dialog.get_by_role("button", name="Resume").click()
    practice.answer_right()
    assert practice.answer_wrong() == missed
    for _ in range(5):
        practice.answer_right()
    last = practice.asked()
    you.press(MOVE_KEYS[min(last["ev"], key=last["ev"].get)])
    reason = practice.reason.inner_text()
    practice.dialog.get_by_role("button", name="See Result").click()

    expect(practice.dialog.locator("#practice-total")).to_have_text("7 of 10 right")
    expect(practice.dialog).to_contain_text("Today: 70% right (7 of 10).")
    rows = practice.dialog.get_by_role("list", name="Misses").get_by_role("listitem")
    assert [you.names(row) for row in rows.all()] == [names(missed), names(last)]
    expect(rows.last).to_contain_text(f": {last['taught']}, not ")
    expect(rows.last.locator("small")).to_have_text(reason)
    audit(you)

    you.press("Enter")
    expect(progress).to_have_attribute("aria-valuetext", "Hand 1 of 10")
    expect(practice.score).to_be_empty()
    assert last in [practice.answer_right() for _ in range(3)]


def test_stored_progress_survives_a_failed_request_and_a_hand_stored_without_its_answer_comes_back(visit):
    you = visit("vegas-strip")
    practice = Practice(you).open("Pairs")
    missed = practice.answer_wrong()
    stored = re.sub(r'"(taught|standard)":"\w+",', "", you.page.evaluate("localStorage['blackjack practice']"))
    stored = re.sub(r'"chances":\{.*?\},|"dealer":\[.*?\],', "", stored)
    you.page.evaluate("(stored) => localStorage.setItem('blackjack practice', stored)", stored)
    you.reload().drop("**/practice/cells")
    expect(practice.open().dialog.get_by_role("alert")).to_have_text("The server cannot be reached.")
    assert you.page.evaluate("localStorage['blackjack practice']") == stored
    you.page.unroute_all()
    assert practice.answer_right() == missed


def test_every_kind_works_under_custom_rules_and_a_letter_is_a_move_even_in_the_list_of_kinds(visit):
    you = visit("classic", rules={"blackjack_pays": "3:2"})
    you.page.evaluate("localStorage.setItem('blackjack practice', '{\"entries\": [7, [null]]}')")
    practice = Practice(you).open()
    practice.asked()
    for kind in ("hard", "soft", "pairs", "close", "exceptions", "indices"):
        practice.kind.press("ArrowDown")
        practice.asked()
        expect(practice.dialog.locator("#practice-moves button")).to_have_text(["Hit MeH", "StayS"])
        you.press("p a s")
        expect(practice.score).to_contain_text("of 1 right")
        expect(practice.kind).to_have_value(kind)
    expect(practice.dialog.get_by_role("alert")).to_be_empty()


def test_practice_continues_with_prefetched_hands_while_the_server_is_unreachable(visit):
    you = visit("vegas-strip", size=(320, 568))
    practice = Practice(you).open()
    practice.asked()
    you.drop("**/practice")
    while not practice.dialog.locator("#practice-note").is_visible():
        if practice.dialog.locator("#practice-result").is_visible():  # there were hands for a whole session
            you.press("Enter")
        else:
            practice.answer_right()
    expect(practice.dialog.get_by_role("alert")).to_have_text("The server cannot be reached.")
    you.page.unroute_all()
    practice.answer_right()
    expect(practice.dialog.get_by_role("alert")).to_be_empty()
    you.press("s")
    audit(you)


def test_index_plays_show_their_count_and_a_cell_is_practised_by_the_standard(visit):
    you = visit("vegas-strip", standard="counting")
    practice = Practice(you).open("Index plays")
    question = practice.asked()
    assert practice.shown_count() == question["count"]
    practice.answer(next(move for move in question["ev"] if move != question["counted"]), "No. At ")
    practice.answer_right("counted")

    you.press("Escape")
    you.page.evaluate(
        "async (cell) => (await import('./js/dialogs/open.js')).openDialog('practice', '', cell)",
        {"kind": "insurance", "row": None, "upcard": "A"},
    )
    expect(practice.verdict).to_have_text("Insure, or decline?")
    expect(practice.kind).to_have_value("insurance")
    expect(practice.count).to_be_hidden()
    practice.answer("decline", "Right.")
    practice.answer("insure" if practice.shown_count() >= 3 else "decline", "Right. At")
    expect(practice.dialog.locator("#practice-values")).to_be_hidden()


def test_a_past_mistake_is_repeated_until_it_is_corrected(visit):
    you = visit("vegas-strip", SIXTEEN_AGAINST_TEN).press("Enter s")
    practice = Practice(you).open("My past mistakes")
    practice.asked()
    practice.answer("hit", "No. Surrender beats hit by")
    expect(practice.score).to_have_text("0 of 1 put right")
    practice.answer_right()
    expect(practice.dialog).to_contain_text("You have put every one of them right.")
    practice.dialog.get_by_role("button", name="Go Over Them Again").click()
    expect(practice.score).to_have_text("0 of 1 put right")


def test_past_mistakes_depend_on_the_standard_and_table_and_all_are_asked(visit, server):
    you = visit(name=new_name())
    headers = bearer(you.identity["token"])
    while not you.request("GET", "/mistakes?standard=basic").json()["questions"]:
        game = you.request("POST", "/deal").json()
        while "hit" in game["allowed_actions"]:
            game = you.request("POST", "/hit").json()
        if "stay" in game["allowed_actions"]:
            you.request("POST", "/stay")

    game = server.http.post("/games", json={"table": "vegas-downtown", "seed": "trip"}, headers=headers).json()
    seat = json.dumps(you.identity | {"game": game["id"]})
    you.page.evaluate("(stored) => localStorage.setItem(...stored)", [f"blackjack {server.url}/", seat])
    practice = Practice(play(you, 200, basic_strategy=True)).open("My past mistakes")
    expect(practice.dialog).to_contain_text("No mistakes to go over at Vegas Downtown.")

    you.page.evaluate("import('./js/preferences.js').then((it) => it.setPreferences({ standard: 'perfect' }))")
    all_of_them = you.request("GET", "/review?standard=perfect").json()["mistake_count"]
    assert all_of_them > 10
    first = practice.asked()
    you.resize((320, 568))
    assert practice.dialog.locator(".content").evaluate("all => all.scrollWidth <= all.clientWidth")
    expect(practice.verdict).to_contain_text("The shoe was depleted")
    assert practice.shown_count() == first["count"]
    practice.answer(first["basic"], f"That is for the cards that were left: basic strategy says {first['basic']}.")
    for done in range(all_of_them):
        if done == 10:
            you.press("Escape")
            practice.open()
        elif done == 9 or (done and done % 10 == 0):  # the first session began with a wrong answer
            practice.dialog.get_by_role("button", name="Go Again").click()
        expect(practice.score).to_have_text(f"{done} of {all_of_them} put right")
        practice.answer_right("best")
    expect(practice.dialog).to_contain_text("You have put every one of them right.")


def test_exceptions_show_their_stake_and_sheet_and_are_learnt_apart_from_the_main_chart(visit):
    you = visit("free-bet")
    practice = Practice(you).open("Exceptions")
    missed = practice.asked()
    expect(practice.dialog.locator(".sample")).to_contain_text("You hold Free bet")
    practice.answer(min(missed["ev"], key=missed["ev"].get), "No. On a free bet, basic strategy says")
    practice.kind.select_option("Any")
    assert not practice.asked()["free"]
    practice.kind.select_option("Exceptions")
    assert practice.asked() == missed


def test_a_long_doubled_hand_fits_the_smallest_phone_and_its_moves_are_named(visit, server):
    you = visit("spanish-21", size=(320, 568))
    [question] = server.http.post("/practice", json={"table": "spanish-21", "limit": 1}).json()["questions"]
    question |= {"hand": question["hand"] * 4, "doubles": 2, "ev": {"stay": 0, "double": 0, "surrender": 0}}
    you.intercept("**/practice", lambda route: route.fulfill(json={"questions": [question]}))
    dialog = you.choose("Learn", "Practice")
    expect(dialog.locator("#practice-moves button")).to_have_text(["StayS", "RedoubleD", "RescueR"])
    expect(dialog.locator(".sample")).to_contain_text("Doubled twice")
    assert dialog.locator(".content").evaluate("all => all.scrollWidth <= all.clientWidth")


def test_exposed_cards_are_both_shown_and_a_corrected_mistake_outlasts_a_change_in_its_last_digits(visit):
    you = visit("double-exposure", "KS KH 9D 9C").press("Enter s")
    practice = Practice(you).open()
    assert len(practice.answer_right()["dealer"]) == 2
    expect(practice.kind).not_to_contain_text("Exceptions")
    practice.kind.select_option("My past mistakes")
    practice.answer_right()

    reply = you.request("GET", "/mistakes?standard=basic").json()
    reply["questions"][0]["ev"]["hit"] += 1e-15
    you.press("Escape").intercept("**/mistakes*", lambda route: route.fulfill(json=reply))
    expect(practice.open().dialog).to_contain_text("You have put every one of them right.")
