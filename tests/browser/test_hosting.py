"""The client as a folder of files, and the places that it can be served from."""

from pathlib import Path
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.sites import serving
from tests.browser.visitor import new_name
from tests.servers import Server

CLIENT = Path(__file__).parents[2] / "client"


@pytest.fixture(scope="module")
def elsewhere():
    with serving(CLIENT) as port:
        yield f"http://127.0.0.1:{port}/"


def deal_and_see_the_cards(you):
    you.press("Enter")
    loaded = "cards => cards.filter((card) => card.naturalWidth).length"
    you.until(lambda: you.page.locator(".hand .card").evaluate_all(loaded) == 4)


def test_the_page_requests_nothing_from_other_sites(visit, server):
    you, asked = visit(), []
    you.listen("request", lambda request: asked.append(request.url))
    deal_and_see_the_cards(you.reload())
    assert asked
    assert [url for url in asked if not url.startswith(f"{server.url}/")] == []


def test_the_same_files_work_from_another_origin(visit, server, elsewhere):
    you = visit(url=f"{elsewhere}?api={server.url}")
    expect(you.choose("Game", "Player…")).to_contain_text(f"You are signing in at {server.url}")
    deal_and_see_the_cards(you.press("Escape").sign_in(new_name()))

    page = (CLIENT / "index.html").read_text("utf-8").replace('api" content=""', f'api" content="{server.url}"')
    you.page.route(elsewhere, lambda route: route.fulfill(response=route.fetch(), body=page))
    you.page.context.grant_permissions(["local-network-access"])
    expect(you.open(elsewhere).page.locator(".hand .card")).to_have_count(4)


def test_a_link_to_another_api_does_not_leak_the_token_or_game(visit):
    you = visit().sign_in(new_name())
    seat, sent = you.identity, []
    with Server() as other:
        you.listen("request", lambda request: sent.append(f"{request.url} {request.headers}"))
        deal_and_see_the_cards(you.open(f"{you.server.url}/?api={other.url}"))
    assert any(f"{other.url}/games" in request for request in sent)
    assert not any(seat["token"] in request or seat["game"] in request for request in sent)
    assert you.identity == seat


def test_an_invalid_api_address_is_explained(visit, elsewhere):
    you = visit()
    you.page.goto(f"{elsewhere}?api=javascript:1")
    expect(you.notice).to_contain_text("must start with http")
    you.page.goto(elsewhere)
    expect(you.notice).to_contain_text(f"No Blackjack server answers at {elsewhere}")


def test_it_works_behind_a_proxy_under_a_path(visit):
    with Server("--root-path", "/casino") as server:
        you, outside_prefix = visit(at=server), []

        def proxy(route):
            if "/casino/" not in route.request.url:
                outside_prefix.append(route.request.url)
            route.continue_(url=route.request.url.replace("/casino/", "/"))

        you.page.route("**", proxy)
        deal_and_see_the_cards(you.open(f"{server.url}/casino/"))
        assert outside_prefix == []


def test_the_manifest_lets_it_be_installed(visit, server):
    you = visit()
    session = you.page.context.new_cdp_session(you.page)
    found = session.send("Page.getAppManifest")
    assert found["errors"] == []
    assert f"{server.url}/".startswith(found["manifest"]["scope"])
    assert server.http.get(found["manifest"]["startUrl"], follow_redirects=True).url == f"{server.url}/"
    for icon in server.http.get(found["url"]).json()["icons"]:
        assert server.http.get(urljoin(found["url"], icon["src"])).headers["Content-Type"].startswith(icon["type"])
