"""The messages shown when a player reaches a server limit."""

import re
import time

import pytest
from playwright.sync_api import expect
from sqlalchemy import select, update

from blackjack.storage.room_snapshots import dump_room, load_room
from blackjack.storage.schema import rooms, uptime
from tests.browser.rooms import Room, wait_for_turn
from tests.browser.visitor import SIXTEEN_AGAINST_TEN
from tests.servers import Server, wait_for
from tests.storage.direct import connected


@pytest.fixture(scope="module")
def strict():
    with Server("--allow-host", "cards.example", "--max-rounds", "1", "--max-address-seats", "1") as server:
        yield server


def test_exceeding_the_daily_round_limit_says_how_long_to_wait(visit, strict):
    you = visit("classic", SIXTEEN_AGAINST_TEN, at=strict).press("Enter s Enter")
    expect(you.notice).to_contain_text("Wait 24 hours.")
    assert you.game["round"] == 1


def test_exceeding_the_seat_limit_is_explained_and_the_visitor_keeps_watching(visit, strict):
    room = Room(strict, listed=True)
    room.seat()
    you = visit(url=room.link, at=strict)
    you.page.get_by_role("button", name="Sit Down").click()
    expect(you.notice).to_contain_text("limit of seats in listed rooms")
    Room(strict).join(visit)


def test_a_player_who_is_alone_is_told_why_a_clock_has_started_and_why_they_lost_their_seat(visit, tmp_path):
    with Server(database=tmp_path / "b.db") as server:
        room = Room(server, "reno", "6S 6H 5D KH 9C", seats=1)
        you = wait_for_turn(room.join(visit).press("Enter"))

        def stranger_asks_for_the_idle_seat():
            with connected(tmp_path / "b.db") as database:
                database.execute(update(uptime).values(since=0))
                stored = load_room(room.id, database.scalar(select(rooms.c.state)))
                idle = stored.with_person(0, active_at=time.time() - 121)
                database.execute(update(rooms).values(state=dump_room(idle)))
            return server.http.post("/games", json={"room": room.id}).status_code

        wait_for(lambda: stranger_asks_for_the_idle_seat() == 409 and room.state["seconds_left"], "the clock")
        expect(you.status).to_contain_text("Move now to keep your seat.")
        expect(you.page.get_by_role("timer")).to_have_attribute("data-seconds", re.compile("[56]"))
        assert you.press("d").game["hands"][0]["bet"] == 2

        wait_for(lambda: stranger_asks_for_the_idle_seat() == 201, "the seat")
        expect(you.notice).to_have_text("You lost your seat because you were idle for too long.")
