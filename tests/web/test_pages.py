import pytest
from playwright.sync_api import expect

from tests.browser.visitor import launched

SCRIPT = "/client/js/store.js"


def varies_by_encoding(reply):
    return reply.headers.get_list("Vary", split_commas=True).count("Accept-Encoding") == 1


def test_every_style_of_card_is_served_and_cacheable(api):
    styles = api.get("/cards")
    for code, names in [("KH", styles["faces"]), ("back", styles["backs"])]:
        replies = [api.send("GET", f"/cards/{code}.svg?style={name}") for name in names]
        assert {reply.headers["Content-Type"] for reply in replies} == {"image/svg+xml"}
        assert "max-age" in replies[0].headers["Cache-Control"]
        assert api.send("GET", f"/cards/{code}.svg").text == replies[0].text != replies[2].text


@pytest.mark.parametrize(("code", "path"), [("not_found", "1X.svg"), ("invalid_request", "KH.svg?style=medallion")])
def test_an_unknown_card_or_style_is_refused(api, code, path):
    api.refused(code, "GET", f"/cards/{path}")


def test_the_client_is_compressed_and_the_api_is_not(server):
    for path in ("/", SCRIPT, "/client/css/base.css"):
        compressed, plain = (server.http.get(path, headers={"Accept-Encoding": name}) for name in ("gzip", "identity"))
        assert (compressed.headers["Content-Encoding"], plain.headers.get("Content-Encoding")) == ("gzip", None)
        assert compressed.content == plain.content
        assert varies_by_encoding(compressed)
        assert varies_by_encoding(plain)
    assert "Content-Encoding" not in server.http.get("/tables").headers


def test_head_revalidation_and_ranges_work_with_compression(server):
    whole, head = server.http.get(SCRIPT), server.http.head(SCRIPT)
    assert whole.headers["ETag"].startswith("W/")
    assert head.content == b""
    for name in ("Content-Encoding", "Content-Length", "ETag", "Vary"):
        assert head.headers[name] == whole.headers[name]

    unchanged = server.http.get(SCRIPT, headers={"If-None-Match": whole.headers["ETag"]})
    assert (unchanged.status_code, unchanged.headers["ETag"]) == (304, whole.headers["ETag"])
    part = server.http.get(SCRIPT, headers={"Range": "bytes=100-999"})
    assert (part.status_code, part.content) == (206, whole.content[100:1000])
    for reply in (unchanged, part):
        assert "Content-Encoding" not in reply.headers
        assert varies_by_encoding(reply)


def test_the_reference_page_creates_a_game_and_requests_nothing_from_other_sites(server):
    requested = []
    with launched() as browser:
        page = browser.new_page()
        page.on("request", lambda request: requested.append(request.url))
        page.goto(f"{server.url}/docs")
        page.get_by_text("Create Game", exact=True).click()
        page.get_by_role("button", name="Execute").click()
        expect(page.locator(".live-responses-table")).to_contain_text("201", timeout=30_000)
    assert not [url for url in requested if not url.startswith((server.url, "data:"))]
