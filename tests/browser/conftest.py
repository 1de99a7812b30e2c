from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests import luck
from tests.browser.embedding import Embedded, Site, script
from tests.browser.lab import ENDLESS, FEW
from tests.browser.profiles import Profiles
from tests.browser.sites import serving
from tests.browser.visitor import DESKTOP, RECORD_MOVES, Visitor, bearer, launched, seed_storage
from tests.servers import Server, setting

expect.set_options(timeout=30_000)

# With no memory for tiles, Chromium lays out and animates as usual but fills in no pixels, which no test here reads.
NO_PIXELS = "--force-gpu-mem-available-mb=0"

CACHE_THE_CLIENT = """
from blackjack.web.pages import _Files

async def get_response(*arguments, original=_Files.get_response):
    response = await original(*arguments)
    response.headers["Cache-Control"] = "max-age=86400"
    return response

_Files.get_response = get_response
"""


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Like the other tests' server, but browsers need not revalidate each of the client's files on every load.

    It also allows a plan too long to finish during a test, and fits its bets as quickly as a short one's.
    """
    database = tmp_path_factory.mktemp("server") / "blackjack.db"
    setup = CACHE_THE_CLIENT + setting("lab.simulation._MAX_FITTING", FEW)
    with Server("--max-simulation-rounds", str(ENDLESS), database=database, setup=setup) as running:
        yield running


# Not session scope: Playwright runs an event loop in this thread, which must stop before other folders' tests start.
@pytest.fixture(scope="package")
def profiles():
    with launched(NO_PIXELS) as browser:
        yield Profiles(browser)


@pytest.fixture
def visit(profiles, server):
    """`visit("reno", "10S KH 6D 9C", odds=True)` opens that game, with those preferences, in a profile of its own.

    With a `name`, that player is signed in. Deals are quick unless a test says otherwise. A game that is opened
    for the test has unlimited chips, unless it is given `chips`.
    Anything in the console fails the test.
    """
    tabs, listeners, errors = ExitStack(), ExitStack(), []

    def record_error(message):
        if not message.text.startswith(("Failed to load resource", "Failed to load a feature")):
            errors.append(message.text)

    def visit(
        table=None,
        cards="",
        *,
        rules=None,
        chips=None,
        name=None,
        at=server,
        url=None,
        size=DESKTOP,
        touch=False,
        **preferences,
    ):
        identity = {}
        if name:
            identity = {"name": name, "token": at.http.post("/players", json={"name": name}).json()["token"]}
        if table:
            asked = {"table": table, "cards": cards, "rules": rules, "bankroll": chips}
            preferences = ({"bankroll": chips} if chips else {"unlimited": True}) | preferences
            identity["game"] = at.http.post("/games", json=asked, headers=bearer(identity.get("token"))).json()["id"]
        page = tabs.enter_context(profiles.borrow(size, touch))
        tabs.enter_context(page.context.add_init_script(luck.script() + RECORD_MOVES))
        tabs.enter_context(seed_storage(page.context, at.url, identity, {"quick": True, **preferences}))
        you = Visitor(page, at)
        listeners.push(you.listeners)
        you.listen("console", record_error)
        you.listen("weberror", lambda failure: errors.append(failure.error.stack))
        return you.open(url or at.url)

    with listeners, tabs:
        yield visit
    assert errors == []


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with serving(folder) as port:
        yield Site(folder, port)


@pytest.fixture
def embed(visit, server, site):
    """Opens a page with this markup, and returns its table `a`."""

    def embed(html, you=None):
        you = you or visit()
        you.page.emulate_media(reduced_motion="reduce")
        you.page.goto(site.publish(script(server) + html))
        return Embedded(you)

    return embed
