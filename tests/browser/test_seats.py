"""What a room shows of the other players."""

import pytest
from playwright.sync_api import expect

from tests.browser.rooms import Room, full_table, seat
from tests.browser.visitor import DESKTOP, PHONE, new_name

IS_WHOLE = "name => name.scrollWidth <= name.clientWidth && name.scrollHeight <= name.clientHeight"


def expect_to_read(element, text):
    """Only the text that is displayed counts."""
    expect(element).to_be_visible()
    expect(element).to_have_text(text, use_inner_text=True)


def test_a_phone_shows_each_friends_name_total_and_result_in_a_full_room(visit, server):
    names = [new_name()[:12] for _ in range(6)]
    you, friends = full_table(visit, server, names, size=PHONE)
    expect_to_read(seat(you, 0).locator(".standing"), "Bet 75")
    expect_to_read(seat(you, 2).locator(".standing"), "Bust")
    you.press("p d s")
    friends[4].play("hit hit hit hit stay")
    friends[5].play("stay")
    totals = ["11", "20", "25", "21", "19", "20"]
    results = ["Won 75", "Won 200", "Lost 10", "Won 75", "Won 5", "Won 250"]
    for size in (PHONE, (667, 375)):
        you.resize(size)
        for number, name, total, result in zip((0, 1, 2, 4, 5, 6), names, totals, results, strict=True):
            tile = seat(you, number)
            expect_to_read(tile.locator(".standing"), result)
            expect_to_read(tile.locator(".total").first, total)
            expect_to_read(tile.locator("bdi"), name)
            assert tile.locator("bdi").evaluate(IS_WHOLE)
        expect_to_read(seat(you, 6).locator(".balance"), "5,250 chips")

    friends[5].play("deal", bet=10)
    expect_to_read(seat(you, 6).locator(".standing"), "Bet 10")


def test_an_upright_tablet_keeps_its_tiles_and_its_card_size_when_the_round_ends(visit, server):
    you, friends = full_table(visit, server, [new_name() for _ in range(6)], size=(768, 1024))

    def card_widths():
        widths = []
        for size in [(768, 1024), (820, 1180)]:
            you.resize(size)
            expect_to_read(seat(you, 6).locator(".card").first, "10")
            assert all(name.evaluate(IS_WHOLE) for name in you.page.locator(".plate bdi").all())
            widths.append(you.cards().locator("img").first.bounding_box()["width"])
        return widths

    in_play = card_widths()
    you.press("s")
    for friend in friends[4:]:
        friend.play("stay")
    expect(you.page.locator("#verdict")).to_be_visible()
    assert card_widths() == pytest.approx(in_play, rel=0.05)


def test_without_bets_a_result_is_a_word_and_a_leavers_cards_stay(visit, server):
    room = Room(server, "classic", "10S 10H KH 9S 6D 7C")
    friend = room.seat().play("deal")
    you = room.join(visit, size=PHONE)
    friend.play("stay")
    expect_to_read(seat(you, 0).locator(".standing"), "Won")
    friend.leave()
    expect(seat(you, 0)).to_contain_text("Free seat")
    expect(seat(you, 0).locator(".card").first).to_be_visible()


def test_at_a_desk_free_seats_leave_their_width_to_the_names(visit, server):
    room = Room(server)
    for _ in range(3):
        room.seat(f"{new_name()} von Hohenzollern")
    you = room.join(visit, size=DESKTOP)
    names = you.page.locator(".plate bdi:visible")
    expect(names).to_have_count(4)
    assert all(name.evaluate(IS_WHOLE) for name in names.all())
