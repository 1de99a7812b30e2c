"""Hint and the warning, under each standard."""

import re

from playwright.sync_api import expect

from tests.browser.rooms import Room
from tests.browser.visitor import FOUR_FIVES, SIXTEEN_AGAINST_TEN, TWENTY_AGAINST_NINETEEN

SURRENDER_WAS_BETTER = "On 16, surrender was better by 4.1% of a bet."


def warning(you):
    return you.page.locator("#warning")


def press_and_await_grading(you, keys):
    """Makes a move, and waits until the page has received the server's grading of it."""
    with you.page.expect_request_finished(lambda request: "/decisions" in request.url):
        you.press(keys)
    you.page.evaluate("new Promise(requestAnimationFrame)")
    return warning(you)


def coach_in(you, standard):
    you.preferences("Game").get_by_role("radio", name=standard).check()
    return you.press("Escape")


def test_a_hint_marks_the_best_move_and_says_by_how_much(visit):
    you = visit("vegas-strip", SIXTEEN_AGAINST_TEN)
    marked = you.page.locator("#toolbar .best")
    you.button("Hint").click()
    expect(you.status).to_have_text("Hint: deal a hand.")
    expect(marked).to_have_accessible_name("Deal Hand")
    you.press("Enter ?")
    expect(you.status).to_have_text("Hint: Surrender beats hit by 3.47% of a bet.")
    expect(marked).to_have_accessible_name("Surrender")
    you.press("r")
    expect(marked).to_have_count(0)


def test_a_late_hint_is_not_shown_for_the_next_decision(visit):
    you = visit("classic", "2S KH 3D 9C 4H").press("Enter")
    held = you.hold("**/odds?*")
    you.press("?").until(lambda: held)
    stale = held[0].fetch()
    you.press("h")
    with you.page.expect_request_finished():
        held[0].fulfill(response=stale)
    expect(you.status).to_have_text("You have 9, dealer shows 10. Hit or stay?")
    expect(you.page.locator(".best")).to_have_count(0)


def test_hint_and_the_warning_follow_the_chosen_standard(visit):
    # With the fives gone the count is high, and it is best to stay on 16.
    you = visit("reno", f"{FOUR_FIVES} {SIXTEEN_AGAINST_TEN} 2S", warn=True).press("Enter h s Enter ?")
    why = "Basic strategy says hit, as it ignores which cards are gone."
    expect(you.status).to_contain_text(f"{why} Both are right.")
    expect(you.page.locator("#toolbar .best")).to_have_accessible_name("Stay")
    expect(coach_in(you, "Counting").press("?").status).to_contain_text("It is the index play at +7, in place of hit.")
    expect(coach_in(you, "Perfect play").press("?").status).to_have_text(
        re.compile(f"Hint: Stay beats hit by .* {why}$")
    )

    expect(you.press("h").page.locator("#warning")).to_contain_text("On 16, stay was better by")
    expect(warning(coach_in(you, "Counting"))).to_have_text("On 16, the index play at +7 says stay.")
    you.preferences("Game")
    with you.page.expect_request_finished(lambda request: "/decisions?standard=basic" in request.url):
        you.dialog.get_by_role("radio", name="Basic strategy").check()
    expect(warning(you)).to_be_empty()


def test_a_warning_is_retried_after_a_failure_and_cleared_by_a_new_round_or_the_preference(visit):
    you = visit("vegas-strip", f"{SIXTEEN_AGAINST_TEN} {TWENTY_AGAINST_NINETEEN}")
    you.preferences("Game").get_by_label("Warn me").check()
    you.drop("**/decisions?*", times=1)
    expect(warning(you.press("Escape Enter s"))).to_have_text(SURRENDER_WAS_BETTER)
    you.preferences("Game").get_by_label("Warn me").uncheck()
    expect(warning(you)).to_be_empty()

    held = you.hold("**/decisions?*")
    you.dialog.get_by_label("Warn me").check()
    you.until(lambda: held)
    late = held[0].fetch()
    you.press("Escape Enter")
    with you.page.expect_request_finished():
        held[0].fulfill(response=late)
    expect(you.status).to_contain_text("You have 20")
    expect(warning(you)).to_be_empty()


def test_the_warning_covers_only_moves_that_the_server_accepted(visit):
    you = visit("vegas-strip", f"{TWENTY_AGAINST_NINETEEN} {TWENTY_AGAINST_NINETEEN} KS", warn=True).press("Enter")
    you.drop("**/hit", times=1)
    expect(you.press("h").notice).to_contain_text("was not made")
    expect(warning(you)).to_be_empty()

    you.request("POST", "/stay")
    expect(press_and_await_grading(you, "h")).to_be_empty()
    expect(you.notice).to_contain_text("was not made")

    you.press("Enter").intercept("**/hit", lambda route: (route.fetch(), route.abort()), times=1)
    expect(warning(you.press("h"))).to_contain_text("On 20, stay was better")


def test_the_warning_names_the_box(visit):
    you = visit("vegas-strip", "10S AS AH QD 7D 7C 2S", warn=True).stake("10", "10")
    expect(warning(you.press("Enter i"))).to_contain_text("In box 1 on insurance, decline was better")
    expect(warning(you.press("n s d"))).to_contain_text("In box 2 on soft 18, hit was better")


def test_a_move_made_on_timeout_gets_no_warning(visit, server):
    room = Room(server, "vegas-strip", "5S 10D KH 4D 10C 9C", turn_seconds=2)
    you, friend = room.join(visit, warn=True), room.seat()
    with you.page.expect_request_finished(lambda request: "/decisions" in request.url):
        you.press("Enter")
        friend.play("deal")
        expect(you.notice).to_contain_text("Your time ran out")
    expect(you.page.locator("#verdict")).to_be_visible()
    expect(warning(you)).to_be_empty()
