import pytest
from playwright.sync_api import expect

from tests.browser.visitor import launched


def test_every_style_of_card_is_served_and_cacheable(api):
    styles = api.get("/cards")
    for code, names in [("KH", styles["faces"]), ("back", styles["backs"])]:
        replies = [api.send("GET", f"/cards/{code}.svg?style={name}") for name in names]
        assert {reply.headers["Content-Type"] for reply in replies} == {"image/svg+xml"}
        assert "max-age" in replies[0].headers["Cache-Control"]
        assert api.send("GET", f"/cards/{code}.svg").text == replies[0].text != replies[2].text


@pytest.mark.parametrize(("code", "path"), [("not_found", "1X.svg"), ("invalid_request", "KH.svg?style=medallion")])
def test_a_card_or_style_that_is_not_there(api, code, path):
    api.refused(code, "GET", f"/cards/{path}")


def test_the_reference_page_makes_a_game_and_asks_no_other_site(server):
    asked = []
    with launched() as browser:
        page = browser.new_page()
        page.on("request", lambda request: asked.append(request.url))
        page.goto(f"{server.url}/docs")
        page.get_by_text("Create Game", exact=True).click()
        page.get_by_role("button", name="Execute").click()
        expect(page.locator(".live-responses-table")).to_contain_text("201", timeout=30_000)
    assert not [url for url in asked if not url.startswith((server.url, "data:"))]
