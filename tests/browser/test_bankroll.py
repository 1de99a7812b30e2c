from playwright.sync_api import expect

from tests.browser.layout_faults import faults
from tests.browser.rooms import Room, sit_down
from tests.browser.visitor import ACE_UP, FOUR_EIGHTS, SIXTEEN_AGAINST_TEN


def test_a_new_game_has_the_preferred_bankroll(visit):
    you = visit()
    bankroll = you.page.locator("#bankroll")
    you.preferences("Rules").get_by_role("button", name="Reno").click()
    expect(bankroll).to_have_text("1,000")

    field = you.settle().preferences("Game").get_by_label("Chips to start with")
    for typed in ("250", "0", "2.5", ""):
        field.fill(typed)
        field.press("Enter")
    you.dialog.get_by_role("button", name="Close").click()
    expect(bankroll).to_have_text("1,000")
    you.button("New Game").click()
    expect(bankroll).to_have_text("250")

    form = you.settle().custom_rules()
    form.get_by_label("Smallest bet").fill("500")
    form.get_by_role("button", name="Play by These Rules").click()
    expect(bankroll).to_have_text("5,000")

    you.settle().preferences("Game").get_by_label("Unlimited chips").check()
    you.press("Escape Shift+N")
    expect(bankroll).to_be_hidden()
    assert (you.game["bankroll"], you.game["rules"]["min_bet"]) == (None, 500)


def test_bets_and_moves_that_the_bankroll_cannot_cover_are_explained(visit):
    you = visit("vegas-strip", f"{FOUR_EIGHTS} {ACE_UP}", chips=30)
    you.chip(100).click()
    expect(you.status).to_have_text("You have only 30 chips. Your bet is 30. Deal when you are ready.")
    you.press("b")
    expect(you.status).to_have_text("You have only 30 chips. Lower a bet to pay for another box.")
    you.stake("20", "11").button("Deal Hand").click()
    expect(you.status).to_have_text("You have only 30 chips, and your other bets take 20. Change your bet.")
    assert you.moves_sent == []

    you.page.get_by_role("button", name="Clear the bet").click()
    you.press("Enter")
    expect(you.page.locator("#bankroll")).to_have_text("10")
    expect(you.status).to_contain_text("Hit, stay or surrender? Too few chips to double or split.")
    expect(you.button("Split")).to_be_disabled()
    you.press("s")
    expect(you.page.locator("#bankroll")).to_have_text("50")


def test_a_hand_that_is_no_pair_is_not_said_to_lack_chips_for_a_split(visit):
    you = visit("vegas-strip", SIXTEEN_AGAINST_TEN, chips=1).press("Enter")
    expect(you.status).to_contain_text("Hit, stay or surrender? Too few chips to double.")


def test_repeated_bets_are_reduced_to_fit_the_bankroll(visit):
    you = visit("american", "10S 10D 10H KH 6D 7C 5H KC", chips=130)
    you.stake("30 5", "30", "30").press("Enter s s s")
    expect(you.status).to_contain_text("You lose 95. Bets cut to your last 35.")
    expect(you.box(3)).to_contain_class("cut")
    expect(you.page.locator("#add-box")).to_be_hidden()
    you.spot(3).click()
    expect(you.status).to_contain_text("Box 2 is 5, of 35 in all.")
    you.press("Enter")
    assert [(box["bet"], box["side_bets"]) for box in you.game["boxes"]] == [(30, []), (5, [])]


def test_running_out_of_chips_shows_statistics_and_survives_a_reload(visit):
    you = visit("reno", SIXTEEN_AGAINST_TEN, rules={"min_bet": 10}, chips=14).press("Enter s")
    broke = you.page.get_by_role("region", name="Out of chips")
    for _ in range(2):
        expect(broke).to_contain_text("14 chips lasted 1 round. Hands: 0 won, 1 lost, 0 pushed.")
        expect(broke).to_contain_text("The last 4 will not cover a bet of 10.")
        expect(you.status).to_contain_text("You lose 10. You are out of chips.")
        assert faults(you.page) == []
        you.press("Enter").reload()
    expect(you.press("?").status).to_have_text("Hint: you are out of chips. Start a new game to play on.")
    expect(broke.locator(".best")).to_have_text("Start again")
    broke.get_by_role("button", name="Start again").click()
    expect(you.page.locator("#bankroll")).to_have_text("14")
    expect(broke).to_be_hidden()
    assert you.moves_sent == ["deal", "stay", "new"]


def test_in_a_room_hint_says_to_deal_only_to_a_seat_that_can(visit, server):
    room = Room(server, "reno", SIXTEEN_AGAINST_TEN)
    you = visit(url=room.link, bankroll=1)
    expect(you.button("Hint")).to_be_disabled()
    expect(sit_down(you).press("?").status).to_have_text("Hint: deal a hand.")
    expect(you.press("Enter s ?").status).to_have_text("Hint: you are out of chips. Buy in again to play on.")
    expect(you.page.locator("#broke .best")).to_have_text("Buy in again")
