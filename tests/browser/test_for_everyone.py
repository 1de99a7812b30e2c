import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.visitor import ACE_UP, DESKTOP, FOUR_EIGHTS, PHONE, SIXTEEN_AGAINST_TEN, new_name

AXE = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
    "resultTypes": ["violations"],
}
BOTH_SIZES = pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])

# What must be in sight, but is off the screen or under the chips; and what scrolls sideways.
MISFITS = """() => {
    const floor = document.querySelector("#rail").getBoundingClientRect().top;
    const outside = [...document.querySelectorAll(".hand .card, .tag > *, .wager, #odds, header button, #rail *")]
        .filter((each) => each.checkVisibility())
        .filter((each) => {
            const { left, right, top, bottom } = each.getBoundingClientRect();
            return left < 0 || top < 0 || right > innerWidth || bottom > (each.closest("#felt") ? floor : innerHeight);
        });
    const wide = [...document.querySelectorAll("html, #table")].filter((each) => each.scrollWidth > each.clientWidth);
    return [...outside, ...wide].map((each) => each.outerHTML.slice(0, 100));
}"""


def audit(you):
    you.until(lambda: you.page.evaluate("!document.getAnimations().length"))
    results = Axe().run(you.page, options=AXE)
    assert results.violations_count == 0, results.generate_report()
    for content in you.page.locator("dialog[open] .content:visible").all():
        assert content.evaluate("all => all.scrollWidth <= all.clientWidth")


@BOTH_SIZES
def test_axe_finds_nothing_on_the_table(visit, size):
    you = visit("vegas-strip", f"{ACE_UP} {FOUR_EIGHTS}", size=size, odds=True, count=True, warn=True)
    audit(you)
    for keys, sign in [("Enter", "#move-values li"), ("i p", "#warning:not(:empty)"), ("s", "#verdict")]:
        expect(you.press(keys).page.locator(sign).first).to_be_visible()
        audit(you)
    you.page.get_by_label("Quiz me").check()
    expect(you.page.get_by_label("Your count?")).to_be_visible()
    audit(you)
    you.press("Enter p ?")
    expect(you.status).to_contain_text("Hint")
    audit(you)
    you.item("Settings", "Show Toolbar")
    audit(you)
    you.press("Escape Shift+Q")
    audit(you)
    you.dialog.get_by_role("button", name="Quit").click()
    expect(you.status).to_contain_text("Final score")
    audit(you)


@BOTH_SIZES
def test_axe_finds_nothing_in_any_dialog(visit, size):
    you = visit("reno", SIXTEEN_AGAINST_TEN, size=size)
    you.choose("Game", "Player…")
    audit(you)
    you.press("Escape").sign_in(new_name()).play_out().play_out()
    for menu, item, sign in [
        ("Game", "Player…", "#record-name"),
        ("Game", "High Scores", "tbody tr"),
        ("Learn", "History", ".round"),
        ("Learn", "Strategy Chart", "table"),
        ("Learn", "Practice", "#practice-moves"),
        ("Help", "Contents", "#table-rules"),
        ("Help", "Keys", "#key-list"),
        ("Help", "About", "#version"),
    ]:
        dialog = you.choose(menu, item)
        expect(dialog.locator(sign).first).to_be_visible()
        for summary in dialog.locator("summary:visible").all():
            summary.click()
        you.press("s")
        audit(you)
        you.press("Escape")
    for tab, sign in [("Game", "#game-panel"), ("Cards", "#faces img"), ("Rules", "#tables")]:
        expect(you.preferences(tab).locator(sign).first).to_be_visible()
        if tab == "Rules":
            you.dialog.locator("summary").click()
        audit(you)
        you.press("Escape")


def test_four_long_split_hands_fit_every_screen(visit):
    you = visit("vegas-strip", f"{FOUR_EIGHTS} 2D 2H 2C AS 10D 9S 2S 3D 2H", odds=True)
    you.bet.fill("1000")
    you.press("Enter Enter p p p h h h h s s s h h")
    expect(you.page.locator("#hands .card")).to_have_count(14)
    expect(you.page.locator("#move-values .top")).to_be_visible()
    for keys in ("", "s"):
        you.press(keys)
        for width, height in [
            PHONE,
            (412, 915),
            (640, 640),
            (768, 1024),
            (844, 390),
            (1024, 640),
            DESKTOP,
            (1920, 1080),
        ]:
            you.page.set_viewport_size({"width": width, "height": height})
            assert you.page.evaluate(MISFITS) == [], f"at {width} × {height}"


def test_on_a_phone_the_odds_are_below_the_hands_and_a_long_name_fits(visit):
    you = visit("vegas-downtown", size=PHONE, touch=True, odds=True).sign_in(new_name().ljust(32, "W"))
    assert you.page.locator("#odds").bounding_box()["y"] > you.hands.bounding_box()["y"]
    assert you.page.evaluate(MISFITS) == []
