"""Spanish 21, Free Bet and Double Exposure at the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout_faults import faults
from tests.browser.rooms import Room, seat
from tests.browser.tables import go_to
from tests.browser.visitor import DESKTOP, PHONE

TABLET = (768, 1024)
SUITED_678 = "6H 6D 7H 9C 8H"
# A five against a king, which doubles to nine and then to sixteen.
TWO_DOUBLES = "2S KH 3D 9C 4H 7D"
# Eights against a six. Both hands can double for free, and the dealer makes 22.
FREE_EIGHTS = "8S 6H 8D KC 3S 9H 2D 9D 6C"

RECORD_WAGERS = """window.wagers = [];
new MutationObserver(() => {
    const shown = [...document.querySelectorAll("#hands .wager b")].map((label) => label.textContent).join();
    if (shown !== wagers.at(-1)) wagers.push(shown);
}).observe(document.querySelector("#hands"), { subtree: true, childList: true })"""


def assert_fits_a_phone_both_ways_up(you):
    for size in (PHONE, PHONE[::-1]):
        you.resize(size)
        assert faults(you.page) == []


def test_a_bonus_is_named_on_its_hand_and_its_pay_table_is_one_click_away(visit):
    you = visit("spanish-21", f"{SUITED_678} KS 6D 5H 9C 6C").stake("10 5").press("Enter h")
    expect(you.status).to_have_text("Your 21 wins. Suited 6-7-8 pays 2 to 1. Side bets pay 20. You win 40.")
    expect(you.page.get_by_role("log")).to_contain_text("Suited 6-7-8 pays 2 to 1.")
    expect(you.reload().hands.locator(".tag > *")).to_have_text(["21", "Bonus +20", "Suited 6-7-8"])
    assert_fits_a_phone_both_ways_up(you)
    you.page.get_by_role("button", name="Bonuses").click()
    expect(you.dialog.get_by_role("row", name="7-7-7 of spades")).to_contain_text("3 to 1")
    expect(you.press("Escape Enter h").hands.locator(".tag > *")).to_have_text(["21", "21 wins +10"])


def test_a_doubled_hand_is_offered_a_redouble_and_a_rescue_by_those_names(visit):
    you = visit("spanish-21", f"{TWO_DOUBLES} {TWO_DOUBLES}", odds=True, warn=True).stake("10").press("Enter")
    under_hand = you.page.locator("#hand-moves [data-command=double]")
    place = under_hand.bounding_box()["x"]
    expect(you.press("d").status).to_have_text("You have 9, dealer shows 10. Stay, redouble or rescue?")
    assert under_hand.bounding_box()["x"] == place  # so that a second click cannot hit Rescue
    you.reload().button("Redouble").click()
    expect(you.settle().spot(1)).to_have_text("Bet 40")
    expect(you.page.locator("#move-values li > :first-child")).to_have_text(["Rescue", "Stay", "Redouble"])
    expect(you.press("?").status).to_contain_text("Hint: Rescue beats stay")
    you.item("Play", "Rescue").click()
    expect(you.status).to_have_text("You rescue. You lose 20.")
    expect(you.hands.locator(".result")).to_have_text("Rescue −20")
    expect(you.button("Surrender")).to_be_visible()
    expect(you.press("Enter d d s").page.locator("#warning")).to_contain_text("On 16, rescue was better")


def test_hi_lo_has_no_true_count_with_spanish_decks(visit):
    you = visit("spanish-21", count=True)
    expect(you.page.locator("#unbalanced dd")).to_have_text("−20")
    expect(you.page.locator("#true-count")).to_be_hidden()


def test_free_bets_are_buttons_from_the_moment_they_are_made_and_a_22_pushes(visit):
    you = visit("free-bet", f"{FREE_EIGHTS} 9S KH 9D QC KD 9H", chips=10, odds=True).stake("10").press("Enter")
    expect(you.page.locator("#dealer-odds")).to_contain_text("22 push")
    you.page.evaluate(RECORD_WAGERS)
    you.button("Free Split").click()
    you.settle().button("Free Double").click()
    you.settle()
    assert you.page.evaluate("wagers")[-2:] == ["Bet 10,Free bet 10", "Bet 10,Free bet 10,Free bet 10"]
    assert_fits_a_phone_both_ways_up(you)
    expect(you.press("d").status).to_have_text("Dealer’s 22 pushes. Push.")
    expect(you.page.locator("#dealer .tag")).to_have_text("22 Push")
    expect(you.press("Enter p s s").hands.locator(".result")).to_have_text(["Loss −10", "Loss (free)"])


@pytest.mark.parametrize(
    ("table", "cards", "keys"), [("spanish-21", TWO_DOUBLES, "Enter d r"), ("free-bet", FREE_EIGHTS, "Enter p")]
)
def test_a_move_that_changes_its_name_shifts_no_button(visit, table, cards, keys):
    you = visit(table, cards)

    def places():
        found = []
        for size in (TABLET, DESKTOP):
            you.resize(size)
            found.append(you.page.locator("#moves button").evaluate_all("all => all.map((one) => one.offsetLeft)"))
        return found

    before = places()
    for key in keys.split():
        you.press(key)
        assert places() == before


def test_a_free_split_is_named_in_a_warning_and_on_the_felt_even_without_betting(visit):
    you = visit("classic", "8S 6H 8D KC 3S", rules={"free_splits": True, "max_hands": 2}, warn=True)
    expect(you.page.locator("#variant-print")).to_have_text("Free splits, except tens")
    expect(you.press("Enter s").page.locator("#warning")).to_contain_text("On 16, free split was better")


def test_both_dealer_cards_are_face_up_and_a_blackjack_there_ends_the_round(visit):
    you = visit("double-exposure", "KS AH 9D 6C  KS AH 9D KC").stake("10").press("Enter")
    assert you.names(you.dealer) == ["ace of hearts", "6 of clubs"]
    expect(you.status).to_have_text("You have 19, dealer shows soft 17. Hit or stay?")
    expect(you.press("s Enter").status).to_have_text("Dealer has blackjack. You lose 10.")


def test_the_felt_and_help_have_the_rules_of_any_mix_and_lose_them_at_the_next_table(visit):
    rules = {"dealer_22_pushes": True, "double_rescue": True, "max_doubles": 2, "blackjack_pays": "7:5"}
    you = visit("reno", rules=rules)
    printed = you.page.locator("#variant-print li")
    expect(printed).to_have_text(["Dealer’s 22 pushes", "Redouble", "Rescue"])
    expect(you.button("Rescue")).to_be_visible()  # there is no other surrender here
    listed = you.choose("Help", "Contents").locator("#table-rules")
    for sentence in ("Blackjack pays 7 to 5.", "A dealer’s 22 pushes", "Redouble once, on hard 10 to 11"):
        expect(listed).to_contain_text(sentence)
    form = you.press("Escape").custom_rules()
    form.get_by_label("Free doubles").check()
    form.get_by_role("button", name="Play by These Rules").click()
    expect(form.get_by_role("alert")).to_contain_text("“Free doubles” cannot be combined with “Most doubles”")
    go_to(you.press("Escape"), "Atlantic City")
    expect(printed).to_have_count(0)
    expect(you.button("Surrender")).to_be_visible()


def test_other_seats_show_their_free_bets(visit, server):
    room = Room(server, "free-bet", "8S KS 6H 8D QD KC 3S 9H 2D")
    friend = room.seat()
    you = room.join(visit)
    friend.play("deal", bet=10)
    you.press("Enter")
    friend.play("split double")
    expect(seat(you, 0).locator(".standing")).to_have_text("10 + 20 free")
    expect(seat(you, 0).locator(".has-free-bet")).to_have_count(2)


def test_a_bots_doubles_are_shown_one_at_a_time(visit, server):
    room = Room(server, "spanish-21", "5S KS 6H 4D QD KC 2S 9H", bots=1)
    you = room.join(visit).press("Enter")
    expect(you.page.get_by_role("log").get_by_text("double, to")).to_have_text(
        ["Bot 1: double, to 2.", "Bot 1: redouble, to 4."]
    )
