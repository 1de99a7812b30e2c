"""Tests reuse browser profiles, and must not see each other's changes."""

from tests.browser.visitor import DESKTOP, seed_storage

STATE = "[Object.keys(localStorage), sessionStorage.length, matchMedia('print').matches, navigator.onLine]"


def test_a_reused_tab_has_nothing_left_from_its_last_test(profiles, server):
    tabs = []
    for _ in range(2):
        with profiles.borrow(DESKTOP, touch=False) as page, seed_storage(page.context, server.url, {}, {}):
            tabs.append(page)
            page.goto(f"{server.url}/health")
            assert page.evaluate(STATE) == [["seed"], 0, False, True]
            page.evaluate("localStorage.left = sessionStorage.left = 'behind'")
            page.route("**", lambda route: route.abort())
            page.emulate_media(media="print")
            page.context.set_offline(True)
    assert tabs[0] is tabs[1]


def test_a_tab_with_a_fake_clock_is_not_reused(profiles):
    with profiles.borrow(DESKTOP, touch=False) as page:
        page.clock.install()
    assert page.is_closed()
