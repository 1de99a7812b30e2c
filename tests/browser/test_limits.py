"""What the page says to someone whose address has reached a limit."""

import pytest
from playwright.sync_api import expect

from tests.browser.company import Room
from tests.browser.visitor import SIXTEEN_AGAINST_TEN
from tests.servers import Server


@pytest.fixture(scope="module")
def strict():
    with Server("--allow-host", "cards.example", "--max-rounds", "1", "--max-address-seats", "1") as server:
        yield server


def test_a_deal_past_the_days_rounds_says_how_long_to_wait(visit, strict):
    you = visit("classic", SIXTEEN_AGAINST_TEN, at=strict).press("Enter s Enter")
    expect(you.notice).to_contain_text("Wait 24 hours.")
    assert you.game["round"] == 1


def test_a_seat_too_many_leaves_one_watching_with_the_reason(visit, strict):
    room = Room(strict, listed=True)
    room.seat()
    you = visit(url=room.link, at=strict)
    you.page.get_by_role("button", name="Sit Down").click()
    expect(you.notice).to_contain_text("as many seats in listed rooms as it may")
    Room(strict).join(visit)
