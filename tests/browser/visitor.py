"""Someone at the table: a browser page, driven as a person would drive it."""

import json
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.programs import chromium

DESKTOP = (1280, 800)
PHONE = (360, 640)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

# Cards come in the order dealt: player, dealer, player, hole card, and on.
SIXTEEN_AGAINST_TEN = "10S KH 6D 9C"
TWENTY_AGAINST_NINETEEN = "10S KH QD 9C"
FOUR_EIGHTS = "8S 6H 8D 10C 8H 8C 3S"
ACE_UP = "10S AH 9D 7C"


@contextmanager
def launched():
    path = chromium()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


def remembered(page_origin, api, seat, preferences):
    """What a browser would have stored on an earlier visit."""
    stored = {f"blackjack {api}/": seat, "blackjack preferences": preferences}
    items = [{"name": name, "value": json.dumps(value)} for name, value in stored.items() if value]
    return {"cookies": [], "origins": [{"origin": page_origin, "localStorage": items}]}


class Visitor:
    def __init__(self, page, server):
        self.page = page
        self.server = server
        self.status = page.locator("#status")
        self.notice = page.locator("#notice")
        self.dealer = page.locator("#dealer .cards")
        self.hands = page.locator("#hands .hand")
        self.bet = page.locator("#bet")
        self.dialog = page.locator("dialog[open]").last
        self.moves_sent = []
        page.on("request", self._note_move)

    def open(self, url):
        self.page.goto(url)
        return self.settle()

    def reload(self):
        self.page.reload()
        return self.settle()

    def settle(self):
        """Waits until the table takes moves again."""
        expect(self.page.locator("#table:not([data-busy])")).to_be_attached()
        return self

    def button(self, label):
        return self.page.get_by_role("toolbar").get_by_role("button", name=label, exact=True)

    def chip(self, value):
        return self.page.get_by_role("button", name=f"{value} chip", exact=True)

    def item(self, menu, label):
        self.page.get_by_role("menuitem", name=menu, exact=True).click()
        return self.page.get_by_role("menu").locator("button", has_text=label)

    def choose(self, menu, label):
        self.item(menu, label).click()
        return self.dialog

    def preferences(self, tab):
        self.choose("Settings", "Preferences…").get_by_role("tab", name=tab).click()
        return self.dialog

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)
            self.settle()
        return self

    def sign_in(self, name):
        self.choose("Game", "Player…").get_by_label("Name", exact=True).fill(name)
        self.page.keyboard.press("Enter")
        expect(self.page.locator("#player-name bdi")).to_have_text(name)
        return self.settle()

    def cards(self, hand=0):
        return self.hands.nth(hand).locator(".cards")

    def names(self, cards):
        return [image.get_attribute("alt") for image in cards.locator("img").all()]

    @property
    def seat(self):
        return json.loads(self.page.evaluate("key => localStorage.getItem(key)", f"blackjack {self.server.url}/"))

    def ask(self, method, path="", **options):
        """A request about this visitor's game, behind the page's back."""
        seat = self.seat
        headers = {"Authorization": f"Bearer {seat['token']}"} if seat.get("token") else {}
        return self.server.http.request(method, f"/games/{seat['game']}{path}", headers=headers, **options)

    @property
    def game(self):
        return self.ask("GET").json()

    def _note_move(self, request):
        if request.method == "POST" and "/games/" in request.url:
            self.moves_sent.append(request.url.rsplit("/", 1)[1])
