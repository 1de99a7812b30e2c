import pytest
from playwright.sync_api import expect

from tests.browser.pointers import Finger, Mouse, centre
from tests.browser.visitor import DESKTOP, FOUR_EIGHTS, PHONE, SIXTEEN_AGAINST_TEN


@pytest.fixture(params=["mouse", "touch"])
def sit(request, visit):
    def sit(*game, **options):
        touch = request.param == "touch"
        you = visit(*game, touch=touch, size=PHONE if touch else DESKTOP, **options)
        return you, (Finger if touch else Mouse)(you.page)

    return sit


def empty_felt(you):
    return 20, centre(you.cards())[1]


def test_clicks_on_the_cards_deal_hit_stay_and_deal_again(sit):
    you, pointer = sit("classic", "2S KH 3D 9C 4H 5S 6S 7S 8S")
    pointer.click(you.cards())
    expect(you.status).to_contain_text("You have 5")
    pointer.click(you.cards())
    expect(you.status).to_contain_text("You have 9")
    pointer.click(you.dealer)
    expect(you.dealer).to_have_attribute("data-gesture", "deal")
    pointer.click(you.dealer)
    expect(you.status).to_contain_text("You have 12")
    assert you.moves_sent == ["deal", "hit", "stay", "deal"]


def test_a_double_click_on_the_cards_or_a_button_takes_one_card_even_when_it_has_already_landed(sit):
    you, pointer = sit("classic", "2S KH 3D 9C 4H 5S 2C")
    you.press("Enter")
    for target, total in [(you.cards(), 9), (you.button("Hit Me"), 14)]:
        place = centre(target)
        pointer.click(place)
        expect(you.status).to_contain_text(f"You have {total}")
        pointer.click(place, count=2)
        you.settle()
    assert you.press("s").moves_sent == ["deal", "hit", "hit", "stay"]


def test_quick_separate_clicks_on_a_button_each_take_a_card(sit):
    you, pointer = sit("vegas-strip", "2S KH 3D 9C 2H 2D 2C")
    you.press("Enter")
    for count, total in [(1, 7), (2, 9), (3, 11)]:
        pointer.click(you.button("Hit Me"), count, after=0.36)
        expect(you.status).to_contain_text(f"You have {total}")
        you.settle()


def test_a_click_just_after_a_result_does_not_deal(sit):
    you, pointer = sit("classic", f"{SIXTEEN_AGAINST_TEN} KS")
    you.press("Enter")
    you.page.clock.install(time=0)
    you.page.clock.pause_at(3600)
    pointer.click(you.cards())
    expect(you.status).to_have_text("You bust with 26. Dealer wins.")
    pointer.click(you.cards())
    you.page.clock.run_for(1000)
    expect(you.cards()).to_have_attribute("data-gesture", "deal")
    pointer.click(you.cards(), count=2)
    assert (you.settle().moves_sent, you.game["round"]) == (["deal", "hit"], 1)


def test_the_first_chip_replaces_the_bet_and_the_rest_add_to_it_however_fast(sit):
    you, pointer = sit("vegas-strip", SIXTEEN_AGAINST_TEN)
    for count in (1, 2, 3):
        pointer.click(you.chip(25), count)
    pointer.click(you.chip(5))
    expect(you.page.locator("#hands .wager")).to_have_text("Bet 80")
    you.press("Enter s")
    expect(you.status).to_contain_text("You lose 80.")
    pointer.click(you.chip(100))
    expect(you.bet).to_have_value("100")
    expect(you.page.locator("#hands .wager")).to_have_text("Bet 100")


def test_a_chip_counts_when_it_is_dropped_on_the_wager_and_nowhere_else(sit):
    you, pointer = sit("vegas-strip")
    wager = you.page.locator("#hands .wager")
    for value, place in [(100, you.dealer), (25, wager), (5, wager)]:
        pointer.carry(you.chip(value), place)
        pointer.drop()
    expect(you.bet).to_have_value("30")
    assert you.moves_sent == []


def test_chips_go_to_the_spot_that_is_clicked_or_that_they_are_dropped_on(sit):
    you, pointer = sit("american")
    pointer.click(you.spot(1, "21+3"))
    expect(you.status).to_have_text("Choose chips for 21+3.")
    pointer.click(you.chip(5))
    for value, place in [(25, you.page.locator("#add-box")), (1, you.spot(2, "lucky-lucky")), (100, you.spot(1))]:
        pointer.carry(you.chip(value), place)
        pointer.drop()
    expect(you.status).to_contain_text("Box 1 is 100, of 131 in all.")
    expect(you.page.locator("#hands .spot b")).to_have_text(["5", "", "", "1"])


def test_chips_can_be_made_to_take_a_double_click(sit):
    you, pointer = sit("vegas-strip", doubleClick=True)
    pointer.click(you.chip(100))
    expect(you.status).to_have_text("Double-click a chip to bet it.")
    for count in (1, 2, 3, 4):
        pointer.click(you.chip(5), count)
    expect(you.bet).to_have_value("10")


def test_a_double_click_on_a_chip_doubles_down(sit):
    you, pointer = sit("vegas-strip", "6S 6H 5D 10C KS 9D")
    you.press("Enter")
    pointer.click(you.chip(25))
    assert you.settle().moves_sent == ["deal"]
    pointer.click(you.chip(25), count=2)
    expect(you.status).to_have_text("Dealer busts with 25. You win 2.")


def test_a_dragged_card_splits_a_click_on_the_other_hand_stays_and_either_wager_takes_a_chip(sit):
    you, pointer = sit("vegas-strip", "8S 6H 8D 10C 2H 3H")
    you.press("Enter")
    pointer.carry(you.cards().locator("img").last, empty_felt(you))
    pointer.drop()
    expect(you.status).to_contain_text("Hand 1 of 2 has 10")
    pointer.click(you.cards(1))
    expect(you.status).to_contain_text("Hand 2 of 2 has 11")
    assert you.moves_sent == ["deal", "split", "stay"]

    you.press("s")
    pointer.carry(you.chip(25), you.page.locator("#hands .wager").last)
    pointer.drop()
    expect(you.bet).to_have_value("25")


def test_a_drag_does_nothing_after_escape_or_when_it_ends_on_cards(sit):
    you, pointer = sit("vegas-strip", FOUR_EIGHTS)
    you.press("Enter")
    top, ghost = you.cards().locator("img").last, you.page.locator(".ghost")
    pointer.carry(top, empty_felt(you))
    expect(ghost).to_be_visible()
    you.press("Escape")
    expect(ghost).to_have_count(0)
    pointer.drop()
    x, y = centre(top)
    for place in (you.dealer, (x, y + 25)):
        pointer.carry(top, place)
        pointer.drop()
    you.press("s")
    assert you.moves_sent == ["deal", "stay"]
