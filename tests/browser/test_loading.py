"""The size of the first load, and features that load later."""

import pytest
from playwright.sync_api import expect

from tests.browser.rooms import Room
from tests.browser.visitor import SIXTEEN_AGAINST_TEN, new_name
from tests.servers import Server

FIRST_LOAD_LIMIT = 70_000
# A transfer size is the compressed body, plus a nominal 300 bytes for the headers.
TRANSFER_SIZES = """Object.fromEntries(performance.getEntriesByType("resource")
    .filter(({ name }) => /\\.(js|css)$/.test(name))
    .map(({ name, transferSize }) => [name, transferSize]))"""


def size_on_the_wire(reply):
    headers = sum(len(name + b": " + value + b"\r\n") for name, value in reply.headers.raw)
    return len("HTTP/1.1 200 OK\r\n\r\n") + headers + reply.num_bytes_downloaded


def reload_when_offered(you):
    expect(you.dialog.get_by_role("alert")).to_have_text("Part of the page could not be loaded.")
    you.page.unroute_all()
    with you.page.expect_event("load"):
        you.dialog.get_by_role("button", name="Reload").click()
    return you.settle()


def test_the_first_load_is_within_its_budget_with_its_headers(visit):
    with Server() as server:  # the browser has cached nothing from a new server
        you = visit(name=new_name(), at=server)  # a signed-in player loads more than a guest
        you.page.wait_for_load_state("networkidle")
        sizes = you.page.evaluate(TRANSFER_SIZES)
        assert all(sizes.values()) and 0 < sum(sizes.values()) <= FIRST_LOAD_LIMIT
        assert sum(size_on_the_wire(server.http.get(url)) for url in sizes) <= FIRST_LOAD_LIMIT


def test_a_classic_round_needs_no_more_files_than_the_first_load(visit):
    you = visit("classic", "2S KH 3D 9C 4H")
    loaded = you.page.evaluate(TRANSFER_SIZES)
    assert you.press("Enter h s").moves_sent == ["deal", "hit", "stay"]
    assert you.page.evaluate(TRANSFER_SIZES) == loaded


def test_a_dialog_that_fails_to_load_offers_a_reload_that_keeps_the_bets(visit):
    you = visit("american", SIXTEEN_AGAINST_TEN).press("Enter s").stake("10 5", "20")
    game = you.identity["game"]
    for file in ("history/rounds.js", "history.css", "history.html"):
        you.drop(f"**/{file}")
        you.item("Learn", "History").click()
        expect(reload_when_offered(you).page.locator("#total")).to_have_text("In all 35")
    expect(you.choose("Learn", "History").locator(".round")).to_have_count(1)
    you.press("Escape Enter")
    assert (you.game["id"], [box["bet"] for box in you.game["boxes"]]) == (game, [10, 20])


def test_keys_do_not_play_while_a_dialog_loads_and_play_continues_without_a_failed_panel(visit):
    you = visit("classic", SIXTEEN_AGAINST_TEN).press("Enter")
    held = you.hold("**/learn/history.js")
    you.item("Learn", "History").click()
    assert you.press("h s").moves_sent == ["deal"]
    you.until(lambda: held)[0].continue_()
    expect(you.dialog).to_contain_text("No rounds yet")

    you.press("Escape").drop("**/quiz.js")
    you.item("Learn", "Show Count").click()
    expect(you.dialog.get_by_role("button", name="Reload")).to_be_visible()
    assert you.press("Escape s").moves_sent == ["deal", "stay"]
    expect(you.reload().dialog.get_by_role("button", name="Reload")).to_be_visible()
    expect(reload_when_offered(you).page.locator("#running-count")).to_have_text("−1")


@pytest.mark.parametrize("file", ["betting/bets.js", "rooms/seats.css"])
def test_a_seat_and_its_bet_survive_a_reload_in_which_the_table_fails_to_load(visit, server, file):
    room = Room(server, "american")
    you = room.join(visit).stake("10 5")
    game = you.game["id"]
    you.drop(f"**/{file}")
    expect(you.reload().notice).to_contain_text("Reload it to try again.")
    expect(reload_when_offered(you).page.locator("#total b")).to_have_text("15")
    assert you.game["id"] == game


def test_a_table_with_side_bets_opens_once_their_pay_tables_have_loaded(visit):
    you = visit("american")
    you.drop("**/side-bets", times=1)
    expect(you.reload().stake("10 5").status).to_contain_text("21+3 is 5, of 15 in all.")


def test_a_doubled_hand_survives_failures_to_load_its_game(visit):
    you = visit("spanish-21", "2S KH 3D 9C 4H").press("Enter d")
    you.drop("**/variants/moves.js")
    expect(reload_when_offered(you.reload()).button("Rescue")).to_be_enabled()
    you.drop("**/bonuses", times=1)
    expect(you.reload().button("Rescue")).to_be_enabled()


def test_moves_are_disabled_until_the_first_game_has_loaded(visit):
    you = visit()
    held = you.hold("**/games/*")
    you.page.reload()
    expect(you.button("Deal Hand")).to_be_disabled()
    expect(you.status).to_have_text("Waiting for the server…")
    held[0].continue_()
    expect(you.button("Deal Hand")).to_be_enabled()
