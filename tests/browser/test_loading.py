"""What the first load weighs, and what is loaded later."""

import re
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.visitor import SIXTEEN_AGAINST_TEN, new_name

CLIENT = Path(__file__).parents[2] / "client"


def scripts_and_styles(you):
    names = you.page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    paths = [CLIENT / urlsplit(name).path.removeprefix("/client/") for name in names]
    return {path for path in paths if path.suffix in (".js", ".css")}


def test_the_first_load_is_under_150_000_bytes_and_holds_all_that_is_imported(visit):
    you = visit(name=new_name())
    first = scripts_and_styles(you)
    # A browser may remember an import that failed, so only `loadModule` may reach beyond the first load.
    for module in CLIENT.rglob("*.js"):
        for imported in re.findall(r'^import [^;]*?"(.+)";', module.read_text("utf-8"), re.MULTILINE):
            assert (module.parent / imported).resolve() in first, f"{module.name} imports {imported}"

    you.page.evaluate("localStorage.setItem('blackjack preferences', JSON.stringify({ odds: true, count: true }))")
    expect(you.reload().page.locator(".panel:visible")).to_have_count(2)
    with_panels = scripts_and_styles(you)
    assert first < with_panels
    assert sum(path.stat().st_size for path in with_panels) < 150_000

    for_betting = scripts_and_styles(visit("american")) - first
    assert 0 < sum(path.stat().st_size for path in for_betting) < 32_000


def test_what_is_loaded_on_demand_survives_failed_requests_and_no_key_plays_meanwhile(visit):
    you, lost = visit("classic", SIXTEEN_AGAINST_TEN).press("Enter"), set()
    doomed = {"history.js", "rounds.js", "history.html", "history.css", "count.js"}

    def lose_once(route):
        name = urlsplit(route.request.url).path.rsplit("/", 1)[1]
        if name in doomed - lost:
            lost.add(name)
            return route.abort()
        return route.continue_()

    you.intercept("**/client/**", lose_once)
    you.choose("Learn", "Show Count")
    you.item("Learn", "History").click()
    expect(you.dialog.get_by_role("alert")).to_have_text("The server cannot be reached.")
    you.press("h s")
    expect(you.dialog).to_contain_text("No rounds yet")
    expect(you.dialog).to_have_css("width", "832px")
    expect(you.page.locator("#running-count")).to_have_text("−1")
    assert (lost, you.moves_sent) == (doomed, ["deal"])


def test_a_betting_table_opens_only_once_its_parts_have_come(visit):
    you = visit("american")
    for pattern in ("**/betting/bets.js", "**/betting/spots.css", "**/side-bets"):
        you.drop(pattern, times=1)
    you.reload().stake("10 5")
    expect(you.status).to_contain_text("21+3 is 5, of 15 in all.")
    expect(you.page.locator(".spot")).to_have_count(2)
    expect(you.page.locator("#chips .chip")).to_have_count(4)


def test_no_move_seems_open_before_the_first_game_has_come(visit):
    you = visit()
    held = you.hold("**/games/*")
    you.page.reload()
    expect(you.button("Deal Hand")).to_be_disabled()
    expect(you.status).to_have_text("Waiting for the server…")
    held[0].continue_()
    expect(you.button("Deal Hand")).to_be_enabled()
