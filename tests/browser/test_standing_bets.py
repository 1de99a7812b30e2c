"""Bets stand until the player changes them."""

from playwright.sync_api import expect

from tests.browser.rooms import Room
from tests.browser.tables import go_to
from tests.browser.visitor import new_name


def standing(you):
    return you.page.locator("#total b")


def test_bets_survive_a_shuffle_a_reload_another_tab_another_table_and_signing_in(visit):
    you = visit("american").stake("10 5", "20")
    expect(standing(go_to(go_to(you, "Reno"), "American"))).to_have_text("35")
    you.press("Enter n n s s")
    you.choose("Play", "Shuffle Deck")
    expect(you.status).to_contain_text("Shuffled.")
    expect(standing(you.settle().second_tab())).to_have_text("35")
    expect(standing(you.reload())).to_have_text("35")
    expect(standing(go_to(go_to(you, "Reno"), "American"))).to_have_text("35")
    you.sign_in(new_name()).press("Enter")
    assert [(box["bet"], len(box["side_bets"])) for box in you.game["boxes"]] == [(10, 1), (20, 0)]


def test_a_seats_bets_survive_a_round_that_it_sits_out(visit, server):
    room = Room(server, "american", "10S 9S KH QD 9D 9C 10D 7H KD", turn_seconds=5)
    you, friend = room.join(visit), room.seat()
    friend.play("deal")
    you.stake("10 5").press("Enter s")
    friend.play("stay deal")
    expect(you.notice).to_contain_text("The round started without you.")
    expect(standing(you.reload())).to_have_text("15")
