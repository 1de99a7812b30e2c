import pytest
from playwright.sync_api import expect

from tests import luck
from tests.browser.visitor import DESKTOP, Visitor, bearer, launched, seed_storage

expect.set_options(timeout=30_000)


# Not session scope: Playwright runs an event loop in this thread, which must stop before other folders' tests start.
@pytest.fixture(scope="package")
def browser():
    with launched() as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """`visit("reno", "10S KH 6D 9C", odds=True)` opens that game, with those preferences, in a new browser profile.

    With a `name`, that player is signed in. Deals are quick unless a test says otherwise. A game that is opened
    for the test has unlimited chips, unless it is given `chips`.
    Anything in the console fails the test.
    """
    contexts, errors = [], []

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
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=touch,
            is_mobile=touch,
        )
        contexts.append(context)
        context.add_init_script(luck.script())
        seed_storage(context, at.url, identity, {"quick": True, **preferences})
        context.on("console", record_error)
        context.on("weberror", lambda failure: errors.append(failure.error.stack))
        return Visitor(context.new_page(), at).open(url or at.url)

    yield visit
    for context in contexts:
        context.close()
    assert errors == []
