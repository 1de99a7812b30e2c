"""Each table's game waits for its player, and whatever ends one asks first."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables import ahead_at_reno, go_to, table_button
from tests.browser.visitor import SIXTEEN_AGAINST_TEN, new_name


@pytest.mark.parametrize("named", [False, True])
def test_a_game_waits_with_its_chips_score_and_shoe_and_an_untouched_one_is_deleted(visit, server, named):
    you = ahead_at_reno(visit, name=named and new_name())
    left = you.game
    untouched = go_to(you, "Macau").requester()
    reno = table_button(you.reload(), "Reno")
    expect(reno).to_contain_text("Your game waits: 1,100 chips, score 1–0.")
    expect(you.dialog.get_by_text("Your game waits")).to_have_count(1)
    reno.click()
    expect(you.page.locator("#bankroll")).to_have_text("1,100")
    assert (you.settle().game, untouched("GET").status_code) == (left, 404)


def test_a_players_game_waits_through_signing_out_and_on_another_device(visit):
    you = ahead_at_reno(visit, name=(name := new_name()))
    left = you.game
    expect(go_to(you, "Classic").play_out().sign_out().status).to_contain_text("Signed out.")
    expect(table_button(you.settle(), "Reno")).to_contain_text("edge 0")
    expect(you.dialog.get_by_text("Your game waits")).to_have_count(0)
    assert go_to(visit().sign_in(name), "Reno").game == left


def test_an_unranked_hand_waits_and_a_ranked_one_is_played_out_after_asking(visit):
    you = visit("classic", SIXTEEN_AGAINST_TEN).press("Enter")
    expect(table_button(go_to(you, "Reno"), "Classic")).to_contain_text("a hand in play")
    expect(go_to(you.press("Escape"), "Classic").status).to_contain_text("You have 16")

    you = visit(name=new_name()).press("Enter")
    classic, reno = you.requester(), table_button(you, "Reno")
    reno.click()
    assert you.confirm("Keep Playing").game["phase"] == "playing"
    reno.click()
    expect(you.confirm("Change Table").notice).to_contain_text("Your hand at Classic was played out for you.")
    assert classic("GET").json()["phase"] == "finished"


def test_a_game_with_custom_rules_waits_beside_the_tables_own(visit):
    you = ahead_at_reno(visit)
    you.custom_rules().get_by_label("Decks", exact=True).fill("3")
    you.press("Enter")
    expect(you.page).to_have_title("Blackjack – Reno (custom)")
    custom = you.settle().play_out().game
    expect(go_to(you, "Reno").page.locator("#bankroll")).to_have_text("1,100")
    entry = you.preferences("Rules").get_by_role("region", name="Your other games").get_by_role("button")
    expect(entry.locator("small")).to_have_text("Decks: 3.")
    entry.click()
    expect(you.page).to_have_title("Blackjack – Reno (custom)")
    assert you.settle().game == custom

    # Entering the same rules again leads to the same game.
    go_to(you, "Reno").reload().custom_rules().get_by_label("Decks", exact=True).fill("3")
    you.press("Enter")
    expect(you.page).to_have_title("Blackjack – Reno (custom)")
    assert you.settle().game == custom


def test_a_failed_lookup_does_not_start_a_second_game_and_an_expired_game_is_forgotten(visit):
    you = ahead_at_reno(visit)
    reno, left = you.requester(), you.game
    go_to(you, "Classic").drop(f"**/games/{left['id']}")
    table_button(you, "Reno").click()
    expect(you.dialog.get_by_role("alert")).to_contain_text("cannot be reached")
    assert you.game["table"] == "classic"
    you.page.unroute_all()
    reno("DELETE").raise_for_status()
    expect(go_to(you.press("Escape"), "Reno").page.locator("#bankroll")).to_have_text("1,000")
    assert left["id"] not in you.identity["guestGames"]


def test_quit_says_what_would_be_lost(visit):
    you = ahead_at_reno(visit).press("Shift+Q")
    expect(you.dialog).to_contain_text("This game ends for good: 1,100 chips, score 1–0.")
    assert you.confirm("Keep Playing").game["bankroll"] == 1100
