"""Playing in a room while the network or the server fails."""

from playwright.sync_api import expect

from tests.browser.rooms import Room, seat, sit_down, wait_for_turn
from tests.servers import Server

# For two seats: a five and a six, against a dealer's nineteen. Then low cards to draw.
LOW_CARDS = "2S 2H KH 3D 4D 9C  4H 5S 2C 3C"


def in_a_round(visit, server):
    """Starts a round in which the browser has the first seat and it is its turn."""
    room = Room(server, "simple", LOW_CARDS, seats=3)
    you = room.join(visit)
    friend = room.seat().play("deal")
    return room, wait_for_turn(you.press("Enter")), friend


def test_the_page_reports_a_killed_server_and_reconnects_after_its_restart(visit, tmp_path):
    with Server(database=tmp_path / "rooms.db") as server:
        _, you, friend = in_a_round(visit, server)
        wait_for_turn(you.reload()).press("s")
        server.kill()
        expect(you.page.locator("#out-of-touch")).to_contain_text("Lost the connection")
        with you.page.expect_response("**/stream", timeout=60_000):
            server.start()
        friend.play("hit stay")
        expect(you.status).to_contain_text("You have 5, dealer has 19.")
        expect(you.page.locator("#out-of-touch")).to_be_empty()
        you.page.close()


def test_a_reply_that_arrives_after_later_versions_is_ignored(visit, server):
    _, you, friend = in_a_round(visit, server)
    held = you.hold("**/hit")
    you.page.keyboard.press("h")
    you.until(lambda: held)
    reply = held[0].fetch()
    expect(you.status).to_contain_text("You have 9")
    you.press("s")
    friend.play("hit")
    expect(seat(you, 1).locator(".card")).to_have_count(3)
    with you.page.expect_event("requestfinished"):
        held[0].fulfill(response=reply)
    expect(you.press("?").status).to_have_text("Hint: wait for your turn.")
    expect(seat(you, 1).locator(".card")).to_have_count(3)
    expect(you.page.get_by_role("log").get_by_text("4 of hearts")).to_have_count(1)


def test_without_a_stream_a_move_with_a_lost_reply_is_recognised_among_later_moves(visit, server):
    room, you, friend = in_a_round(visit, server)
    you.drop("**/stream")
    wait_for_turn(you.reload())
    looks = you.hold("**/games/*")
    moves = you.hold("**/stay")
    you.page.keyboard.press("s")
    you.until(lambda: moves)
    moves[0].fetch()
    friend.play("hit hit")
    room.seat()
    moves[0].abort()
    expect(you.notice).to_contain_text("The server cannot be reached.")
    for look in looks:
        look.continue_()
    you.page.unroute("**/games/*")
    expect(you.notice).to_contain_text("Your last move (stay) was made.")
    expect(you.status).to_have_text("Waiting for Guest 2.")
    friend.play("stay")
    expect(you.page.locator("#verdict")).to_be_visible()
    assert you.moves_sent == ["deal", "stay"]


def test_a_move_that_seemed_lost_is_reported_when_it_arrives(visit, server):
    _, you, _ = in_a_round(visit, server)
    you.drop("**/hit")
    you.page.keyboard.press("h")
    expect(you.notice).to_contain_text("Your last move (hit) was not made.")
    you.settle().request("POST", "/hit").raise_for_status()
    expect(you.notice).to_have_text("Your last move (hit) was made.")


def test_a_stalled_stream_is_replaced(visit, server):
    you = visit()
    you.page.clock.install(time=0)
    with you.page.expect_response("**/stream"):
        you.open((room := Room(server)).link)
    room.seat()
    expect(seat(you, 0)).to_contain_text("Guest 1")
    again = you.hold("**/stream")
    you.page.clock.pause_at(3600)
    you.until(lambda: you.page.clock.run_for(1000) or again)


def test_tabs_share_one_stream_and_each_shows_the_players_turn(visit, server):
    room, first, friend = in_a_round(visit, server)
    with first.page.expect_event("requestfailed", lambda request: request.url.endswith("/stream"), timeout=60_000):
        second = first.second_tab()
    second.press("s")
    friend.play("stay deal")
    for tab in (first, second):
        expect(tab.page).to_have_title("Your deal – Blackjack – Simple")
    second.button("Leave Room").click()
    second.confirm("Leave Room")
    expect(first.notice).to_have_text("You have left your seat in another tab.")
    first.until(lambda: not room.state["seats"][0]["taken"])
    sit_down(second.open(room.link))
    expect(first.page.get_by_role("group", name="Your seat")).to_be_visible()
    expect(first.notice).to_be_empty()


def test_a_turn_that_times_out_while_offline_is_reported_on_reconnecting(visit, server):
    room = Room(server, "simple", LOW_CARDS, turn_seconds=1)
    you = wait_for_turn(room.join(visit).press("Enter"))
    you.page.context.set_offline(True)
    you.page.keyboard.press("h")
    expect(you.notice).to_contain_text("The server cannot be reached.")
    room.seat()
    you.until(lambda: room.state["phase"] == "betting")
    you.page.context.set_offline(False)
    expect(you.notice).to_contain_text("Your last move (hit) was not made.")
    expect(you.status).to_contain_text("Your time ran out.")
