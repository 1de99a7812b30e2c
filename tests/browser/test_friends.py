"""Invitations, nicknames, bets that change, reactions and the host."""

import re

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.layout_faults import faults
from tests.browser.rooms import TWO_SEATS, Room, lose_reply, seat, sit_down, wait_for_turn
from tests.browser.visitor import PHONE, new_name


def test_the_invitation_keeps_the_pages_link_until_the_server_gives_a_shared_one(visit, server):
    room = Room(server)
    you = visit(url=room.link, size=PHONE)
    you.drop("**/invitation?*")
    link = you.choose("Game", "Invite…").get_by_label("The room’s link")
    expect(you.dialog.get_by_role("alert")).to_have_text("The server cannot be reached.")
    expect(link).to_have_value(room.link)
    expect(you.dialog.get_by_text("This address works on this computer only.")).to_be_visible()

    shared = server.http.get(f"/rooms/{room.id}/invitation", params={"page": "https://cards.example/"}).json()
    you.intercept("**/invitation?*", lambda route: route.fulfill(json=shared))
    expect(link).to_have_value(f"https://cards.example/?room={room.id}")
    assert you.dialog.get_by_role("img", name="QR code").evaluate("code => code.decode().then(() => code.width)") > 200
    expect(you.dialog).not_to_contain_text("this computer only", use_inner_text=True)
    audit(you)


def test_a_nickname_is_refused_at_its_field_survives_a_lost_reply_and_is_remembered(visit, server):
    room = Room(server)
    room.seat(nickname="Ace")
    you = visit(url=room.link)
    field = you.page.get_by_role("textbox", name="Nickname")
    for key in ("a", "c", "Shift+Q", "Backspace", "e", "Enter"):
        you.page.keyboard.press(key)
    expect(field).to_have_accessible_description(re.compile("^Someone in this room has that nickname"))
    expect(field).to_be_focused()
    audit(you)

    lose_reply(you, "**/games")
    sit_down(you, "<i>Lucky")
    assert [each["name"] for each in room.state["seats"] if each["taken"]] == ["Ace (guest)", "<i>Lucky (guest)"]
    room.seat(name := f"{new_name()} (gg)")
    expect(seat(you, 2).locator("bdi")).to_have_text(name)  # its ending is no marker
    expect(you.open(Room(server).link).page.get_by_role("textbox", name="Nickname")).to_have_value("<i>Lucky")


def test_adding_bots_does_without_a_refused_nickname_and_buying_in_again_keeps_one(visit, server):
    room = Room(server, cards="10S KH 6D 9C")
    you = room.join(visit, "Lucky Again", bankroll=20).stake("20").press("Enter s")
    you.page.get_by_role("button", name="Buy in again").click()
    expect(you.page.locator("#bankroll")).to_have_text("20")
    assert room.state["seats"][0]["name"] == "Lucky Again (guest)"

    server.http.post("/players", json={"name": "Lucky Again"}).raise_for_status()
    you.open(server.url).choose("Game", "Add Bots")
    expect(you.page.get_by_role("group", name="Your seat")).to_be_visible()


def test_a_newcomer_takes_a_bots_seat_and_watches_it_finish_its_hand(visit, server):
    room = Room(server, cards=TWO_SEATS, seats=2, bots=1)
    friend = room.seat().play("deal")
    you = room.join(visit)
    expect(you.status).to_have_text("A bot is finishing its hand in your seat. Waiting for Guest 2.")
    expect(seat(you, 0)).to_contain_text("Bot’s hand")
    expect(seat(you, 0).locator(".card")).to_have_count(2)
    friend.play("stay")
    expect(you.button("Deal Hand")).to_be_enabled()
    expect(you.page.get_by_role("log")).not_to_contain_text("You:")
    expect(you.page.locator("#verdict")).to_be_hidden()


def test_a_bet_is_changed_or_taken_back_until_the_deal(visit, server):
    room = Room(server, "american", TWO_SEATS)
    friend = room.seat(bankroll=500)
    you = room.join(visit, bankroll=100).stake("80").press("Enter")
    expect(seat(you, 0).locator(".balance")).to_contain_text("500 chips")
    you.stake("95 5")
    expect(you.status).to_have_text("Your bet of 80 stands until you press Change Bet.")
    lose_reply(you, "**/bet")
    expect(you.press("Enter").status).to_contain_text("You are in with 100.")
    assert room.state["seats"][1]["side_bets"] == {"21+3": 5}

    you.resize((320, 568))
    assert faults(you.page) == []
    assert you.button("Take Back").bounding_box()["y"] == you.button("Surrender").bounding_box()["y"]
    expect(you.press("u").button("Deal Hand")).to_be_enabled()
    assert room.state["seats"][1]["bet"] is None

    # Another tab takes the bet back first, and then the deal comes first.
    take_back = you.press("Enter").requester()
    you.intercept("**/bet", lambda route: (take_back("DELETE", "/bet"), route.continue_()), times=1)
    expect(you.press("u").button("Deal Hand")).to_be_enabled()
    expect(you.notice).to_be_empty()
    you.intercept("**/bet", lambda route: (friend.play("deal"), route.continue_()), times=1)
    you.press("Enter").stake("10").press("Enter")
    expect(you.notice).to_have_text("The cards were already dealt, so your bet stands.")
    expect(you.bet).to_have_value("95")


def test_arrivals_and_reactions_are_shown_once_and_reactions_can_be_hidden(visit, server):
    room = Room(server)
    you = room.join(visit, size=PHONE)
    log, bubble = you.page.get_by_role("log"), seat(you, 1).locator(".bubble")
    friend = room.seat(nickname="Ace")
    expect(log).to_have_text("Ace (guest) sat down.")
    expect(you.page.locator("#news")).to_have_text("Ace (guest) sat down")
    assert faults(you.page) == []
    first = server.http.get("/reactions").json()["reactions"][0]
    friend.play("react", reaction=first["name"])
    expect(bubble).to_contain_text(first["label"])
    expect(log).to_contain_text(f"Ace (guest): {first['label']}")

    you.reload().press("t").dialog.get_by_label("Show other players’ reactions").uncheck()
    room.seat().play("react", reaction=first["name"])
    expect(you.dialog.get_by_role("button", name=first["label"])).to_be_visible()
    audit(you)
    you.dialog.get_by_role("button", name=first["label"]).click()
    expect(log).to_have_text(f"Guest 3 sat down.You: {first['label']}")


def test_the_host_changes_the_room_and_skips_and_removes_a_player_even_while_watching(visit, server):
    room = Room(server, cards=TWO_SEATS)
    you = room.join(visit, "Ace")
    expect(you.button("Host…")).to_be_hidden()
    room.seat().play("deal")
    wait_for_turn(you.press("Enter"))
    host = room.watch_as_host(visit, size=PHONE)
    dialog = host.choose("Game", "Host…")
    dialog.get_by_role("button", name="Skip Ace").click()
    expect(you.notice).to_contain_text("The host has skipped you.")
    expect(you.status).to_contain_text("The host skipped you.")

    dialog.get_by_label("Bots").select_option("2")
    dialog.get_by_label("Time to decide").select_option("5 minutes")
    host.until(lambda: room.state["turn_seconds"] == 300)
    assert sum(each["bot"] for each in room.state["seats"]) == 2
    dialog.get_by_role("button", name="Remove… Ace").click()
    audit(host)
    assert you.request("GET").is_success
    other_tab = you.second_tab()
    dialog.get_by_role("button", name="Remove Ace").click()
    for tab in (you, other_tab):
        expect(tab.notice).to_have_text("The host has removed you from your seat.")
    expect(seat(host, 0).locator(".standing")).to_have_text("Left")
    expect(dialog.get_by_role("listitem").locator(".name")).to_have_text(["Guest 2"])
