"""Makes docs/table.png, the README's picture of the table: `python -m scripts.screenshot`."""

from pathlib import Path

from tests.browser.visitor import Visitor, launched, remembered
from tests.servers import Server

PICTURE = Path(__file__).parent.parent / "docs" / "table.png"
# A blackjack and a win. Then three boxes against a six: a flush, eights that are split, and a twenty.
CARDS = "AS 9H KD 9C  QS 7D JH 10C  KH 8S QS 6H 9H 8D JD 10C 3H KC 2C"
BETS = ("25 5 0", "50 0 0", "25 5 5")


def main() -> None:
    with Server() as server, launched() as browser:
        game = server.http.post("/games", json={"table": "american", "cards": CARDS, "bankroll": 1000}).json()
        stored = remembered(server.url, {"game": game["id"]}, {"odds": True, "count": True, "quick": True})
        page = browser.new_page(viewport={"width": 1280, "height": 800}, storage_state=stored)
        you = Visitor(page, server).open(server.url)
        you.chip(25).click()
        you.press("Enter  Enter s").stake(*BETS).press("Enter s p d ?")
        page.locator("#toolbar .best").wait_for()
        page.evaluate("Promise.all([...document.querySelectorAll('#felt img')].map((card) => card.decode()))")
        page.screenshot(path=PICTURE, animations="disabled")


if __name__ == "__main__":
    main()
