"""Where the moves are: at the bottom of a phone, and under the hand in play at a desk."""

import pytest
from playwright.sync_api import expect

from tests.browser.rooms import full_table
from tests.browser.visitor import ACE_UP, DESKTOP, FOUR_EIGHTS, PHONE, SIXTEEN_AGAINST_TEN, THREE_BOXES

PHONES = [(320, 568), PHONE, (390, 844), (568, 320), (667, 375), (844, 390)]
BOXES = """(buttons) => Object.fromEntries(
    buttons.map((button) => [button.dataset.command ?? button.id, button.getBoundingClientRect().toJSON()]))"""


def places(you, selector):
    """The rectangle of each visible button, by its command."""
    return you.page.locator(selector).locator("visible=true").evaluate_all(BOXES)


def beside_hand(you):
    return you.page.get_by_role("group", name="Moves").get_by_role("button")


def command_at(you, place):
    centre = [place["x"] + place["width"] / 2, place["y"] + place["height"] / 2]
    return you.page.evaluate("([x, y]) => document.elementFromPoint(x, y).closest('button')?.dataset.command", centre)


def assert_under_the_hand(you):
    def is_under():
        hand = you.page.locator("#hands [aria-current] .cards").bounding_box()
        hit, stay = (places(you, "#hand-moves button")[move] for move in ("hit", "stay"))
        return hit["left"] < hand["x"] + hand["width"] / 2 < stay["right"] and 0 < hit["y"] - hand["y"] < 250

    you.until(is_under)


def test_a_phone_has_the_moves_at_the_bottom_and_the_rest_of_the_header_in_one_row(visit):
    you = visit("vegas-strip", ACE_UP, touch=True).press("Enter")
    for width, height in PHONES:
        you.resize((width, height))
        moves = places(you, "#moves button")
        assert list(moves) == ["deal", "hit", "stay", "double", "split", "surrender", "insure", "decline"]
        felt = you.page.locator("#table").bounding_box()
        assert all(move["height"] >= 44 and move["top"] >= felt["y"] + felt["height"] for move in moves.values())
        assert height - 8 < moves["hit"]["bottom"] <= height

        top = places(you, "#titlebar button, #toolbar > :first-child button, #exit button")
        assert list(top) == ["tables", "player", "new", "shuffle", "quit"]
        assert max(place["bottom"] for place in top.values()) <= felt["y"] + 1 < 50
        assert you.button("Hint").bounding_box()["y"] > height / 2


def test_hint_is_clear_of_every_move_and_shuffle_of_its_neighbours_on_a_phone(visit):
    def gap(a, b):
        return max(a["left"] - b["right"], b["left"] - a["right"], a["top"] - b["bottom"], b["top"] - a["bottom"])

    you = visit("vegas-strip", ACE_UP, touch=True)
    for key in ("Enter", "n"):
        you.press(key)
        for size in PHONES:
            you.resize(size)
            buttons = places(you, "#toolbar button")
            assert min(gap(buttons["hint"], move) for move in places(you, "#moves button").values()) >= 12, size
            if size in [(390, 844), (844, 390)]:
                assert min(gap(buttons["shuffle"], buttons[other]) for other in ("new", "quit")) >= 8, size


def test_a_phone_keeps_its_moves_when_the_toolbar_is_off(visit):
    you = visit("vegas-strip", ACE_UP, size=PHONE, touch=True, toolbar=False)
    for size in (PHONE, (844, 390)):
        you.resize(size)
        assert places(you, "#toolbar button") == places(you, "#moves button")
        expect(you.page.locator("#toolbar [tabindex='0']")).to_be_visible()
    for label in ("Deal Hand", "Decline", "Stay"):
        you.button(label).tap()
        you.settle()
    assert you.moves_sent == ["deal", "decline", "stay"]


def test_the_moves_stay_clear_of_a_phones_safe_area(visit):
    you = visit("vegas-strip", size=(844, 390), touch=True)
    browser = you.page.context.new_cdp_session(you.page)
    you.listeners.callback(browser.send, "Emulation.setSafeAreaInsetsOverride", {"insets": {}})
    browser.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 47, "right": 47, "bottom": 21}})
    for place in places(you, "#toolbar button").values():
        assert place["left"] >= 47 and place["right"] <= 844 - 47 and place["bottom"] <= 390 - 21


@pytest.mark.parametrize("size", [PHONE, (390, 844), (667, 375)])
def test_no_move_takes_anothers_place_on_a_phone(visit, size):
    you = visit("vegas-strip", "8S AH 8D 7C 2H KD", size=size, touch=True).stake("500")
    seen = places(you, "#moves button")
    for label in ("Deal Hand", "Decline", "Hit Me", "Hit Me"):
        you.button(label).press("Enter")
        now = places(you.settle(), "#moves button")
        seen = now | seen
        assert now.items() <= seen.items()
        assert all(command_at(you, place) in (move, "hint", None) for move, place in seen.items())
    assert you.moves_sent == ["deal", "decline", "hit", "hit"]


def test_the_focus_returns_to_the_table_when_the_answers_leave_a_phone(visit):
    you = visit("vegas-strip", ACE_UP, size=PHONE).press("Enter")
    you.button("Decline").press("Enter")
    expect(you.page.locator("#table")).to_be_focused()
    expect(you.page.locator("#toolbar [tabindex='0']")).to_be_visible()


def test_a_phone_shows_the_whole_stake_the_balance_and_the_price_of_insurance(visit):
    you = visit("american", "10S 9S 8S AH 9D 9H 8D 7C", chips=1000, size=(320, 568), touch=True)
    you.stake("100 25 25", "150", "150")
    for size in [(320, 568), (667, 375)]:
        you.resize(size)
        assert you.page.locator("#rail").inner_text().split()[:4] == ["Bankroll", "1,000", "Balance", "0"]
        expect(you.page.get_by_text("In all 450")).to_be_visible()
    you.bet.fill("50")
    expect(you.button("Deal Hand")).to_have_attribute("data-cost", "350")
    you.button("Deal Hand").tap()
    expect(you.page.get_by_text("Costs 50. Pays 2 to 1.")).to_be_visible()
    assert you.game["bankroll"] == 650


def test_the_folded_menu_bar_opens_by_touch_and_by_keyboard(visit):
    you = visit(size=PHONE, touch=True)
    bar, unfold = you.page.get_by_role("menubar"), you.page.get_by_role("button", name="Menus")
    expect(bar).to_be_hidden()
    unfold.tap()
    expect(you.page.get_by_role("menu", name="Game")).to_be_visible()
    unfold.tap()
    expect(bar).to_be_hidden()
    you.press("F10")
    expect(bar).to_be_visible()
    you.press("ArrowRight ArrowDown Enter")
    expect(bar).to_be_hidden()
    assert you.moves_sent == ["deal"]


def test_at_a_desk_the_allowed_moves_follow_the_hand_in_play(visit):
    you = visit("american", THREE_BOXES, chips=1000).stake("10", "10", "10")
    expect(beside_hand(you)).to_have_count(0)
    you.page.locator("#rail").get_by_role("button", name="Deal 30").click()
    for move, allowed in [
        ("Stay", "hit stay double surrender"),
        ("Split", "hit stay double split surrender"),
        ("Double Down", "hit stay double"),
        ("Stay", "hit stay double"),
    ]:
        expect(beside_hand(you)).to_have_text(allowed.title().split(), use_inner_text=True)
        assert_under_the_hand(you)
        you.page.get_by_role("group", name="Moves").get_by_label(move).click()
        you.settle()
    assert you.moves_sent == ["deal", "stay", "split", "double", "stay"]


def test_at_a_desk_hit_keeps_its_place_and_nothing_replaces_it(visit):
    you = visit("classic", "2S KH 3D 9C 4H 5H KD")
    you.page.locator("#hands").get_by_role("button", name="Deal").click()
    assert_under_the_hand(you.settle())
    hit = places(you, "#hand-moves button")["hit"]
    for _ in range(2):
        assert places(you.press("h"), "#hand-moves button")["hit"] == hit
    assert command_at(you.press("h"), hit) is None
    expect(you.status).to_contain_text("You bust")


def test_moves_that_have_just_shifted_to_another_hand_take_no_click(visit):
    you = visit("vegas-strip", f"{FOUR_EIGHTS} 2D", size=DESKTOP).press("Enter")
    row = you.page.locator("#hand-moves .moves")
    beside_hand(you).first.click(trial=True)
    row.evaluate("row => { row.animate = (...how) => Element.prototype.animate.apply(row, how).pause() }")
    you.press("p")
    expect(row).to_have_css("pointer-events", "none")
    row.evaluate("row => row.getAnimations().forEach((settling) => settling.finish())")
    assert command_at(you, places(you, "#hand-moves button")["hit"]) == "hit"


def test_in_a_room_the_moves_are_under_the_players_own_seat(visit, server):
    you, _ = full_table(visit, server, [None] * 6)
    assert_under_the_hand(you)
    you.page.get_by_role("group", name="Moves").get_by_label("Stay").click()
    expect(beside_hand(you)).to_have_count(0)
    assert you.moves_sent == ["deal", "stay"]


@pytest.mark.parametrize("touch", [False, True])
def test_a_click_on_the_felt_applies_a_typed_bet_and_still_does_its_job(visit, touch):
    you = visit("american", f"{SIXTEEN_AGAINST_TEN} {SIXTEEN_AGAINST_TEN}", touch=touch).press("Enter s")
    card = you.page.locator("#hands [data-gesture=deal] .card").last
    you.bet.fill("40")
    card.tap() if touch else card.click()
    assert [box["bet"] for box in you.settle().game["boxes"]] == [40]

    you.press("s").bet.fill("60")
    you.page.locator("#add-box").click()
    expect(you.status).to_contain_text("Box 2 is 60, of 120 in all.")
