"""Taking and leaving a seat, while requests are lost and players change."""

import pytest
from playwright.sync_api import expect

from tests.browser.rooms import Room, sit_down, wait_for_turn
from tests.browser.visitor import SIXTEEN_AGAINST_TEN, new_name


def sit_down_without_reply(you):
    """Sits down but holds back the response. Returns the held request and the game that the server created."""
    held = you.hold("**/games")
    you.page.get_by_role("button", name="Sit Down").click()
    you.until(lambda: held)
    taken = held[0].fetch().json()
    you.intercept("**/games", lambda route: route.continue_())
    return held[0], taken


def seated(you):
    expect(you.page.get_by_role("group", name="Your seat")).to_be_visible()
    return you.settle()


def names_in(room):
    return [each["player"] for each in room.state["seats"] if each["taken"]]


@pytest.mark.parametrize("reloads", [False, True])
def test_a_guest_gets_the_last_seat_though_the_reply_is_lost(visit, server, reloads):
    room = Room(server, seats=2)
    room.seat()
    you = visit(url=room.link)
    request, taken = sit_down_without_reply(you)
    if reloads:
        you.reload()
    else:
        request.abort()
    assert seated(you).game["id"] == taken["id"]
    you.request("DELETE").raise_for_status()
    expect(you.notice).to_contain_text("Sit down to play on.")


def test_an_unconfirmed_seat_survives_joining_another_room_and_is_offered_again(visit, server):
    first, second = Room(server), Room(server)
    you = visit(url=first.link)
    _, taken = sit_down_without_reply(you)
    sit_down(you.open(second.link))
    you.open(server.url).choose("Game", "Play with Others…")
    expect(you.dialog.get_by_role("button", name="Go Back")).to_have_count(2)
    assert seated(you.open(first.link)).game["id"] == taken["id"]


def test_two_tabs_that_sit_down_take_one_seat(visit, server):
    you = visit(url=(room := Room(server)).link)
    other = you.second_tab()
    you.page.bring_to_front()
    request, taken = sit_down_without_reply(you)
    other.page.bring_to_front()
    sit_down(other)
    request.abort()
    assert seated(you).game["id"] == taken["id"]
    assert names_in(room) == [None]


def test_an_unconfirmed_seat_is_given_up_on_signing_out(visit, server):
    you = visit(url=(room := Room(server)).link, name=new_name())
    sit_down_without_reply(you)
    you.open(server.url).sign_out().confirm("Sign Out")
    you.until(lambda: not you.identity["token"] and not you.identity["errands"])
    assert names_in(room) == []


def test_a_change_of_player_asks_before_it_costs_a_seat_in_another_tab(visit, server):
    room = Room(server, "classic", SIXTEEN_AGAINST_TEN)
    you = wait_for_turn(room.join(visit, name=(name := new_name())).press("Enter"))
    other = you.second_tab().open(server.url).sign_out()
    expect(other.page.get_by_role("alertdialog")).to_contain_text("You give up your seat in a room, with your chips")
    assert names_in(room) == [name]


def test_buying_in_again_waits_until_the_old_seat_is_left(visit, server):
    room = Room(server, "vegas-strip", SIXTEEN_AGAINST_TEN, seats=1)
    you = room.join(visit, bankroll=20).stake("20").press("Enter s")
    cut = [True]
    you.intercept("**/games/*", lambda to: to.abort() if cut and to.request.method == "DELETE" else to.continue_())
    you.page.get_by_role("button", name="Buy in again").click()
    expect(you.notice).to_contain_text("The server cannot be reached.")
    cut.clear()
    expect(you.page.locator("#bankroll")).to_have_text("20")


def test_the_seat_taken_on_signing_in_or_adding_bots_survives_a_lost_request(visit, server):
    you = (room := Room(server)).join(visit)
    you.drop("**/me", times=1)
    you.choose("Game", "Player…").get_by_label("Name", exact=True).fill(name := new_name())
    you.page.keyboard.press("Enter")
    you.until(lambda: names_in(room) == [name])

    you = visit()
    you.drop("**/games", times=1)
    you.drop(f"{server.url}/rooms/*", times=1)
    you.choose("Game", "Add Bots")
    seated(you)
