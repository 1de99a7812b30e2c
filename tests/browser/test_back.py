"""The browser's Back closes the open dialog or a phone's menu, which leave nothing behind in the history."""

from playwright.sync_api import expect

from tests.browser.rooms import Room, seat, wait_for_turn
from tests.browser.visitor import PHONE, SIXTEEN_AGAINST_TEN


def back(you):
    you.page.evaluate("history.back()")


def assert_back_leaves(you):
    """Every tab starts on a blank page."""
    you.until(lambda: you.page.evaluate("!history.state"))
    you.page.go_back()
    assert you.page.url == "about:blank"


def test_back_closes_one_dialog_at_a_time_and_declines_a_confirmation(visit, server):
    you = Room(server, "classic", SIXTEEN_AGAINST_TEN).join(visit).press("Enter")
    dialogs = you.page.locator("dialog[open]")
    you.preferences("Rules").get_by_role("button", name="Reno").click()
    expect(dialogs).to_have_count(2)
    back(you)
    expect(you.page.get_by_role("alertdialog")).to_be_hidden()
    expect(dialogs).to_have_id("preferences-dialog")
    back(you)
    expect(dialogs).to_have_count(0)
    assert wait_for_turn(you).press("s").moves_sent == ["deal", "stay"]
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


def test_back_closes_a_phones_menu_or_the_dialog_chosen_from_it(visit):
    you = visit(size=PHONE, touch=True)
    you.page.get_by_role("button", name="Menus").tap()
    you.until(lambda: you.page.evaluate("history.state"))
    back(you)
    expect(you.page.get_by_role("menu")).to_have_count(0)
    expect(you.choose("Help", "About")).to_be_visible()
    back(you)
    expect(you.dialog).to_have_count(0)
    assert_back_leaves(you)
