"""A browser page with helpers that drive it as a player would."""

import json
import uuid
from contextlib import ExitStack, contextmanager
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect, sync_playwright

from tests.programs import chromium
from tests.servers import wait_for

DESKTOP = (1280, 800)
PHONE = (360, 640)
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    # The address bar's pop-ups double a window's cost. The other features are from Playwright's list, which this
    # replaces.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch",
]

# Playwright's own waits poll, with growing pauses. The timeout is one that a test's fake clock does not control.
# The first check has the lowest priority, so that what a key has queued, such as an `import()`, runs before it.
UNTIL_IDLE = """new Promise((resolve, reject) => {
    const table = document.querySelector("#table");
    const check = () => table.hasAttribute("data-busy") || resolve(observer.disconnect());
    const observer = new MutationObserver(check);
    scheduler.postTask(() => reject(new Error("The table stayed busy")), { delay: 60_000 });
    scheduler.postTask(() => {
        observer.observe(table, { attributeFilter: ["data-busy"] });
        check();
    }, { priority: "background" });
})"""

# Listening for Playwright's request events instead would send every file's request to Python.
RECORD_MOVES = """const realFetch = fetch;
window.fetch = (url, options) => {
    const move = options?.method === "POST" && String(url).match(/\\/games\\/.+\\/(\\w+)$/);
    if (move) sessionStorage.moves = `${sessionStorage.moves ?? ""} ${move[1]}`;
    return realFetch(url, options);
};"""

# Cards come in the order dealt: player, dealer, player, hole card, and on.
KEYS = {"hit": "h", "stay": "s", "double": "d", "split": "p", "surrender": "r"}
FOUR_FIVES = "5S 5H 5D 5C 4H 4D 3S"
SIXTEEN_AGAINST_TEN = "10S KH 6D 9C"
TWENTY_AGAINST_NINETEEN = "10S KH QD 9C"
FOUR_EIGHTS = "8S 6H 8D 10C 8H 8C 3S"
ACE_UP = "10S AH 9D 7C"
# Against a six: a flush, eights to split and then double, and a twenty. The dealer busts.
THREE_BOXES = "KH 8S QS 6H 9H 8D JD 10C 3S 10D 9C KD"


@contextmanager
def launched(*flags):
    path = chromium()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=[*QUIET, *flags])
        yield browser
        browser.close()


def seed_storage(context, origin, identity, preferences):
    """Empties each origin's storage on its first load, and gives `origin` what an earlier visit would have stored.

    Playwright's `storage_state` would open an extra page to do so.
    """
    stored = {f"blackjack {origin}/": identity, "blackjack preferences": preferences}
    items = json.dumps({name: json.dumps(value) for name, value in stored.items() if value})
    seed = uuid.uuid4()
    return context.add_init_script(f"""if (origin !== "null" && localStorage.seed !== "{seed}") {{
        localStorage.clear();
        sessionStorage.clear();
        Object.assign(localStorage, {{ seed: "{seed}" }}, origin === "{origin}" && {items});
    }}""")


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def new_name():
    """Tests share a server, and must not share players."""
    return f"Player {uuid.uuid4().hex[:8]}"


class Visitor:
    def __init__(self, page, server):
        self.page = page
        self.server = server
        self.status = page.locator("#status")
        self.notice = page.locator("#notice")
        self.dealer = page.locator("#dealer .cards")
        self.hands = page.locator("#hands .hand")
        self.bet = page.locator("#bet")
        self.badge = page.locator("#player-name")
        self.dialog = page.locator("dialog[open]").last
        self.listeners = ExitStack()

    def listen(self, event, handler):
        """Use this instead of `page.on`, whose handler would stay on the tab for later tests."""
        self.page.context.on(event, handler)
        self.listeners.callback(self.page.context.remove_listener, event, handler)

    def open(self, url):
        self.page.goto(url)
        return self.settle()

    def reload(self):
        self.page.reload()
        return self.settle()

    def settle(self):
        """Waits until the table accepts moves again."""
        self.page.evaluate(UNTIL_IDLE)
        return self

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate("new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))")

    def button(self, label):
        return self.page.locator(f"#toolbar [aria-label='{label}']")

    def chip(self, value):
        return self.page.locator(f"#chips [aria-label='{value} chip']")

    def box(self, number):
        return self.page.locator("#hands .box").nth(number - 1)

    def spot(self, box, side_bet=""):
        return self.box(box).locator(f"[data-spot='{side_bet}']").first

    def stake(self, *bets):
        """Types a bet on each spot from the left, opening boxes as needed: `stake("10 5 0", "25")`."""
        for number, box in enumerate(bets, 1):
            if number > self.page.locator("#hands .box").count():
                self.page.locator("#add-box").click()
            for place, chips in enumerate(box.split()):
                self.box(number).locator("[data-spot]").nth(place).click()
                self.bet.fill(chips)
                self.page.keyboard.press("Enter")
        return self

    def item(self, menu, label):
        self.page.bring_to_front()  # a background tab renders slowly, and clicks wait for frames
        if (unfold := self.page.locator("#unfold")).is_visible():
            unfold.click()
        self.page.locator(f"#menubar button:has(+ [aria-label='{menu}'])").click()
        return self.page.locator(f"#menubar [aria-label='{menu}'] button", has_text=label)

    def choose(self, menu, label):
        self.item(menu, label).click()
        expect(self.page.locator("#loading-dialog")).to_be_hidden()
        return self.dialog

    def preferences(self, tab):
        self.choose("Settings", "Preferences…").get_by_role("tab", name=tab).click()
        return self.dialog

    def custom_rules(self):
        self.preferences("Rules").get_by_text("Custom rules", exact=True).click()
        expect(self.dialog.get_by_label("Decks", exact=True)).to_be_visible()
        return self.dialog

    def press(self, keys):
        """Presses each key in turn, waiting before and after it until the table accepts moves."""
        self.settle()
        for key in keys.split():
            self.page.keyboard.press(key)
            self.settle()
        return self

    def confirm(self, label):
        self.page.get_by_role("alertdialog").get_by_role("button", name=label).click()
        expect(self.page.get_by_role("alertdialog")).to_be_hidden()
        return self

    def enter_name(self, name):
        self.choose("Game", "Player…").get_by_label("Name", exact=True).fill(name)
        self.page.keyboard.press("Enter")

    def sign_in(self, name):
        self.enter_name(name)
        expect(self.status).to_contain_text(f"Welcome, {name}.")
        return self.settle()

    def play_out(self):
        """Deals a round of unknown cards, and declines and stays until it is over."""
        return self.press("Enter n s")

    def second_tab(self, closing_this=False):
        if closing_this:
            self.page.close()
        return Visitor(self.page.context.new_page(), self.server).open(self.page.url)

    def refocus(self):
        """Simulates returning to the window."""
        self.page.evaluate("dispatchEvent(new Event('focus'))")

    def sign_out(self):
        self.item("Game", "Player…").click()
        self.dialog.get_by_role("button", name="Sign Out").click()
        return self

    def intercept(self, pattern, handler, **options):
        """Like `page.route`, but waits until the route is active, so that the next request cannot miss it."""
        self.page.route(pattern, handler, **options)
        self.page.route("**/probe", lambda route: route.fulfill(), times=1)
        self.until(lambda: self.page.evaluate("fetch('probe').then((reply) => reply.ok)"))

    def drop(self, pattern, **options):
        """Makes matching requests fail before they reach the server."""
        self.intercept(pattern, lambda route: route.abort(), **options)

    def hold(self, pattern):
        """Holds matching requests until the test releases them."""
        held = []
        self.intercept(pattern, lambda route: held.append(route))
        return held

    def until(self, condition):
        """Like `wait_for`, but keeps processing the page's events."""
        return wait_for(lambda: self.page.evaluate("1") and condition(), "the page")

    def cards(self, hand=0):
        return self.hands.nth(hand).locator(".cards")

    def names(self, cards):
        return [image.get_attribute("alt") for image in cards.locator("img").all()]

    @property
    def identity(self):
        return json.loads(self.page.evaluate("key => localStorage.getItem(key)", f"blackjack {self.server.url}/"))

    @property
    def host_keys_name(self):
        return f"blackjack host keys {self.server.url}/"

    @property
    def host_keys(self):
        return json.loads(self.page.evaluate("key => localStorage.getItem(key)", self.host_keys_name))

    def store_host_key(self, room, key):
        self.page.evaluate(
            "([name, keys]) => (localStorage[name] = keys)", [self.host_keys_name, json.dumps({room: key})]
        )

    def requester(self):
        """A function that sends API requests for this visitor's current game, bypassing the page."""
        identity = self.identity
        headers = bearer(identity.get("token"))
        room = parse_qs(urlsplit(self.page.url).query).get("room")
        game = identity["rooms"][room[0]] if room else identity["game"]
        return lambda method, path="": self.server.http.request(method, f"/games/{game}{path}", headers=headers)

    def request(self, method, path=""):
        return self.requester()(method, path)

    @property
    def game(self):
        return self.request("GET").json()

    @property
    def moves_sent(self):
        return self.page.evaluate("sessionStorage.moves ?? ''").split()
