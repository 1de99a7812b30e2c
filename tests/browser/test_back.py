"""The browser's Back closes the open dialog, and dialogs leave nothing behind in the history."""

from playwright.sync_api import expect

from tests.browser.rooms import seat
from tests.browser.visitor import SIXTEEN_AGAINST_TEN

ASK = """async () => {
    const { askToConfirm } = await import("./js/dialogs/confirm.js");
    const { store } = await import("./js/store.js");
    window.answer = askToConfirm("Sure?", "Yes", "A warning.", store.game);
}"""


def back(you):
    you.page.evaluate("history.back()")


def assert_back_leaves(you):
    """Every tab starts on a blank page."""
    you.until(lambda: you.page.evaluate("!history.state"))
    you.page.go_back()
    assert you.page.url == "about:blank"


def test_back_closes_one_dialog_at_a_time_and_declines_a_confirmation(visit):
    you = visit("classic", SIXTEEN_AGAINST_TEN).press("Enter")
    dialogs = you.page.locator("dialog[open]")
    you.choose("Game", "Player…")
    you.page.evaluate(ASK)
    expect(dialogs).to_have_count(2)
    back(you)
    expect(dialogs).to_have_id("player-dialog")
    assert you.page.evaluate("answer") is False
    back(you)
    expect(dialogs).to_have_count(0)
    assert you.press("s").moves_sent == ["deal", "stay"]
    assert_back_leaves(you)


def test_a_dialog_that_closes_in_another_way_leaves_no_entry(visit):
    you = visit()
    you.choose("Help", "About").get_by_role("button", name="Close").click()
    you.choose("Help", "About")
    you.press("Escape").choose("Help", "About")
    you.reload()
    assert_back_leaves(you)


def test_back_keeps_a_room_that_was_entered_from_a_dialog(visit):
    you = visit()
    you.choose("Game", "Play with Others…").get_by_role("button", name="Make a Room").click()
    link = you.dialog.locator("#room-link")
    expect(link).to_be_visible()
    address = link.input_value()
    back(you)
    expect(you.dialog).to_have_count(0)
    expect(you.page).to_have_url(address)
    expect(seat(you.reload(), 0)).to_contain_text("You")
    assert_back_leaves(you)
