"""The felt on every screen, with the worst hands and every panel."""

from playwright.sync_api import expect

from tests.browser.layout_faults import faults
from tests.browser.rooms import full_table
from tests.browser.visitor import ACE_UP, DESKTOP, FOUR_EIGHTS, PHONE, SIXTEEN_AGAINST_TEN, new_name

UPRIGHT = [(320, 568), (375, 553), PHONE, (390, 844), (640, 640), (720, 640), (768, 1024)]
SIDEWAYS = [(568, 320), (740, 304), (667, 375), (844, 390), (1024, 640), (1280, 560), DESKTOP, (1920, 1080)]
PANELS = {"odds": True, "count": True, "warn": True}

# Four hands, of 6, 2, 2 and 4 cards, against a dealer who draws to seven.
LONG_HANDS = "8S 2H 8D 2C 8H 8C 3S 2D 2H 2C AS 10D 9S 2S 3D 2H  2S 2D 2D 3C KD"

LABEL = """(hands, text) => hands.forEach((hand) => {
    const label = hand.querySelector("small") ?? hand.appendChild(document.createElement("small"));
    Object.assign(label, { textContent: text, style: "grid-column: 1 / -1; font-size: 12px; text-align: center" });
})"""


def check_sizes(you, sizes=UPRIGHT + SIDEWAYS):
    found = {}
    for width, height in sizes:
        you.page.set_viewport_size({"width": width, "height": height})
        found[width, height] = faults(you.page)
    assert {size: each for size, each in found.items() if each} == {}


def test_the_worst_hands_and_every_panel_fit_every_screen(visit):
    you = visit("vegas-strip", f"{ACE_UP} {LONG_HANDS}", name=new_name().ljust(32, "W"), **PANELS)
    you.bet.fill("999")
    you.press("Enter Enter")
    expect(you.page.locator("#move-values .top")).to_be_visible()
    check_sizes(you)

    you.press("i s Enter p p p h h h h s s s h h")
    expect(you.page.locator("#hands .card")).to_have_count(14)
    expect(you.page.locator("#move-values .top")).to_be_visible()
    expect(you.page.locator("#ranks-left li")).to_have_count(10)
    expect(you.page.locator("#warning")).not_to_be_empty()
    check_sizes(you)

    you.page.get_by_label("Quiz me").check()
    you.press("s")
    expect(you.dealer.locator("img")).to_have_count(7)
    expect(you.page.get_by_label("Running count?")).to_be_visible()
    check_sizes(you)

    you.choose("Game", "Quit")
    you.confirm("Quit")
    expect(you.status).to_contain_text("Final score")
    check_sizes(you, [(320, 568), (568, 320), (740, 304), DESKTOP])


def test_the_largest_bets_and_the_longest_odds_fit_the_smallest_screens(visit):
    rules = {"max_bet": 1_000_000, "five_card_win": "both"}
    you = visit("vegas-downtown", "8S AH 8D 7C 8H 8C 3S 10D 2S 10H 10C 9D 3H 9S", rules=rules, **PANELS)
    you.bet.fill("1000000")
    for keys, ready in [("Enter Enter", "#move-values .top"), ("i p p p d d d d", "#verdict")]:
        expect(you.press(keys).page.locator(ready)).to_be_visible()
        check_sizes(you, [(320, 568), (375, 553), (568, 320), (740, 304)])


def test_three_boxes_with_side_bets_and_splits_fit_every_screen(visit):
    cards = "8S 6S 10S AH 8D 4S QD 6C  3S 2D 8H 10D 9C 5H 2C 10H"
    you = visit("american", cards, chips=1500, odds=True, warn=True).stake("200 25 25", "150 25 25", "125 25 25")
    expect(you.page.locator("#pay-edge")).not_to_be_empty()
    check_sizes(you)
    for keys, ready in [
        ("Enter i i", "#move-values .top"),
        ("i p h s p s", "#move-values .top"),
        ("s d s", "#verdict"),
    ]:
        expect(you.press(keys).page.locator(ready)).to_be_visible()
        check_sizes(you)


def test_going_broke_on_three_boxes_fits_the_smallest_screens(visit):
    you = visit("macau", "10S 9S 10D KH 6D 7C 5H KC", chips=90, odds=True).stake(*["20 5 5"] * 3).press("Enter s s s")
    expect(you.page.locator("#broke")).to_be_visible()
    expect(you.page.locator("#odds")).to_be_hidden()
    check_sizes(you, [(320, 568), (568, 320), (740, 304), DESKTOP])


def test_a_room_of_seven_with_splits_and_long_names_fits_every_screen(visit, server):
    you, friends = full_table(visit, server, [new_name().ljust(32, "W") for _ in range(6)], odds=True)
    expect(you.press("p").page.locator("#move-values .top")).to_be_visible()
    check_sizes(you)
    you.press("d s")
    friends[4].play("hit hit hit hit stay")
    friends[5].play("stay")
    expect(you.page.locator("#verdict")).to_be_visible()
    check_sizes(you)
    check_sizes(visit(url=you.page.url), [(320, 568), (568, 320), DESKTOP])


def test_the_layout_fits_more_boxes_and_extra_labels(visit):
    """Uses a fake response to draw seven labelled boxes, and then three boxes of four hands."""
    you = visit("vegas-strip", f"{FOUR_EIGHTS} 10H 10D 9S").press("Enter p p p s s s")
    game = you.game
    state = dict(game)
    you.intercept(f"**/games/{game['id']}", lambda route: route.fulfill(json=state))
    for boxes, each, beside, sizes in [
        (7, 1, "Player One", [PHONE, (844, 390), DESKTOP]),
        (3, 4, "", [PHONE, (1024, 640)]),
    ]:
        hands = [hand | {"box": box} for box in range(boxes) for hand in game["hands"][-each:]]
        state |= {"boxes": game["boxes"] * boxes, "hands": hands, "version": state["version"] + 1}
        state |= {"active_box": boxes - 1, "active_hand": len(hands) - 1}
        you.refocus()
        expect(you.hands).to_have_count(len(hands))
        you.settle().hands.evaluate_all(LABEL, beside)
        check_sizes(you, sizes)

    # If nothing fits, the cards keep their minimum size and the felt scrolls to the active hand.
    you.page.set_viewport_size({"width": 568, "height": 320})
    assert any("is cut" in fault for fault in faults(you.page))
    expect(you.hands.last).to_be_in_viewport(ratio=0.9)
    assert you.cards().locator("img").first.bounding_box()["width"] == 40


def test_on_a_phone_the_odds_are_below_the_hands_and_the_cards_keep_their_size(visit):
    you = visit("vegas-strip", f"{SIXTEEN_AGAINST_TEN} 2S", size=PHONE, touch=True, odds=True, count=True)
    widths = set()
    for key, ready in [("Enter", "#move-values .top"), ("h", "#move-values .top"), ("s", "#verdict")]:
        expect(you.press(key).page.locator(ready)).to_be_visible()
        assert faults(you.page) == []
        widths.add(you.cards().locator("img").first.bounding_box()["width"])
    assert len(widths) == 1
    assert you.page.locator("#odds").bounding_box()["y"] > you.hands.bounding_box()["y"]
