"""Makes the pictures of the table in docs/: `python -m scripts.screenshot`."""

from pathlib import Path

from playwright.sync_api import Browser

from tests.browser.rooms import full_table
from tests.browser.visitor import Visitor, launched, seed_storage
from tests.servers import Server

DOCS = Path(__file__).parent.parent / "docs"
# A blackjack and a win. Then three boxes against a six: a flush, eights that are split, and a twenty.
CARDS = "AS 9H KD 9C  QS 7D JH 10C  KH 8S QS 6H 9H 8D JD 10C 3H KC 2C"
BETS = ("25 5 0", "50 0 0", "25 5 5")
NAMES = ["Player One", "Player Two", None, "Player Five", None, "Player Seven"]


def visitor(browser: Browser, server: Server, url: str, identity: dict[str, str]) -> Visitor:
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    seed_storage(page.context, server.url, identity, {"odds": True, "count": True, "quick": True})
    return Visitor(page, server).open(url)


def screenshot(you: Visitor, name: str) -> None:
    """Takes the screenshot with a hint showing."""
    you.press("?").page.locator("#toolbar .best").wait_for()
    you.page.evaluate("Promise.all([...document.querySelectorAll('#felt img')].map((card) => card.decode()))")
    you.page.screenshot(path=DOCS / name, animations="disabled")


def main() -> None:
    with Server() as server, launched() as browser:
        game = server.http.post("/games", json={"table": "american", "cards": CARDS, "bankroll": 1000}).json()
        you = visitor(browser, server, server.url, {"game": game["id"]})
        you.chip(25).click()
        screenshot(you.press("Enter  Enter s").stake(*BETS).press("Enter s p d"), "table.png")

        you, _ = full_table(lambda url, at: visitor(browser, at, url, {}), server, NAMES, turn_seconds=20)
        screenshot(you.press("p"), "room.png")


if __name__ == "__main__":
    main()
