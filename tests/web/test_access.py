from ipaddress import IPv4Address
from zlib import crc32

import pytest

from blackjack.settings import Settings
from blackjack.web.guards.host_and_origin import HostAndOriginMiddleware
from blackjack.web.guards.origins import AllowedOrigins
from tests.servers import Server, wait_for
from tests.storage.direct import run_sql
from tests.web.calling import Caller, path_of


@pytest.fixture
def proxied(behind_proxy, request):
    """Gives each test its own client address, so that tests do not share rate limits."""
    return Caller(behind_proxy, **{"X-Forwarded-For": str(IPv4Address(crc32(request.node.name.encode())))})


@pytest.fixture(scope="module")
def behind_proxy():
    """A server configured to run behind a local reverse proxy."""
    options = "--allow-host cards.example --allow-origin https://Front.example:443/ --forwarded-allow-ips 127.0.0.1"
    limits = "--max-creations 3 --max-analyses 2"
    with Server(*f"{options} {limits} --root-path /bj/ --access-log".split()) as server:
        yield server


@pytest.mark.parametrize("origin", ["http://localhost:5173", "https://127.0.0.1", "http://[::1]:3000"])
def test_local_origins_get_cors_headers_even_on_errors(api, origin):
    for method, path in [("POST", "/games"), ("GET", "/games/none"), ("PUT", "/games"), ("GET", "/players?x=1")]:
        headers = api.send(method, path, headers={"Origin": origin}).headers
        assert headers["Access-Control-Allow-Origin"] == origin
        assert {"ETag", "Location", "Retry-After"} <= set(headers["Access-Control-Expose-Headers"].split(", "))
    requested = {
        "Access-Control-Request-Method": "DELETE",
        "Access-Control-Request-Headers": "authorization, if-match",
    }
    preflight = api.send("OPTIONS", "/me", headers={"Origin": origin} | requested)
    assert (preflight.status_code, preflight.headers["Access-Control-Allow-Headers"]) == (
        200,
        "authorization, if-match",
    )


@pytest.mark.parametrize(
    "origin", ["https://elsewhere.example", "null", "http://localhost.example", "http://127.0.0.1.example", ""]
)
def test_other_origins_cannot_make_a_move(api, origin):
    state = api.play()
    problem = api.refused("forbidden", "POST", path_of(state, "/deal"), headers={"Origin": origin})
    assert "Access-Control-Allow-Origin" not in problem["headers"]
    assert api.get(path_of(state)) == state


def test_a_loopback_server_accepts_only_loopback_hosts(api):
    for host in ("localhost", "LOCALHOST:80", "127.0.0.1:1", "[::1]:8000"):
        assert api.ok("GET", "/health", headers={"Host": host})["status"] == "ok"
    for host in ("elsewhere.example", "localhost.example", "127.0.0.1.example", "localhost:80@elsewhere.example"):
        assert "--allow-host" in api.refused("forbidden", "GET", "/", headers={"Host": host})["detail"]


@pytest.mark.parametrize(("allowed", "answered"), [((), True), (("cards.example",), False)])
def test_a_public_server_accepts_any_host_unless_hosts_are_configured(allowed, answered):
    assert (
        HostAndOriginMiddleware(None, Settings(loopback=False, allow_hosts=allowed))._allows_host("other.example")
        == answered
    )


def test_configured_hosts_and_origins_are_allowed(proxied):
    for origin in ("https://front.example", "https://cards.example"):
        reply = proxied.send("GET", "/tables", headers={"Host": "cards.example", "Origin": origin})
        assert reply.headers["Access-Control-Allow-Origin"] == origin
    proxied.refused("forbidden", "GET", "/tables", headers={"Origin": "http://front.example"})


def test_paths_in_responses_start_with_the_root_path(proxied):
    created = proxied.send("POST", "/games")
    assert created.headers["Location"] == f"/bj{path_of(created.json())}"
    assert proxied.act(created.json(), "deal")["dealer"]["cards"][1]["image"] == "/bj/cards/back.svg"
    assert proxied.get("/openapi.json")["servers"] == [{"url": "/bj"}]
    assert proxied.send("GET", "/client/manifest.webmanifest").status_code == 200
    assert (
        f"{proxied.server.url}/bj/games/x/hit" in proxied.refused("method_not_allowed", "GET", "/games/x/hit")["detail"]
    )


def test_new_games_and_analyses_are_rate_limited_per_address(proxied):
    limited, other = (
        Caller(proxied.server, **{"X-Forwarded-For": address}) for address in ("2001:db8::1", "192.0.2.7")
    )
    state, *_ = [limited.play() for _ in range(3)]
    assert 0 < int(limited.refused("too_many_requests", "POST", "/games")["headers"]["Retry-After"]) <= 60
    limited.refused("too_many_requests", "POST", "/players", {"name": "a"}, {"X-Forwarded-For": "2001:db8::2"})
    assert [limited.send("GET", path_of(state, "/review")).status_code for _ in range(3)] == [200, 200, 429]
    assert limited.act(state, "deal")["round"] == 1
    assert other.play()["version"] == 0


def test_a_password_is_required_when_open_names_are_off(proxied):
    assert "password" in proxied.refused("unauthorized", "POST", "/players", {"name": "open", "password": ""})["detail"]


def test_secrets_stay_out_of_the_log(proxied):
    player = proxied.signed_in(password="four suits")
    state = player.play("deal")
    player.send("POST", "/players?name=a&password=swordfish")
    player.send("GET", "/line%0Abreak")
    player.get("/health")
    log = proxied.server.log
    assert f"/games/{state['id'][:4]}.../deal" in log and "\nbreak" not in log
    assert not [
        secret
        for secret in (state["id"], player.headers["Authorization"][7:], "swordfish", "four suits")
        if secret in log
    ]


def test_a_full_server_creates_no_games_but_existing_ones_continue():
    with Server("--max-games", "2") as server:
        api = Caller(server)
        first, second = api.play("deal stay"), api.play("deal")
        assert api.refused("unavailable", "POST", "/games")["headers"]["Retry-After"]
        assert api.act(first, "deal")["round"] == 2
        api.ok("DELETE", path_of(second))
        assert api.play()["phase"] == "ready"


def test_an_internal_error_is_a_problem_document_and_is_logged_without_the_game_id(tmp_path):
    with Server(database=tmp_path / "b.db") as server:
        api = Caller(server, Origin="http://localhost:3000", Connection="close")
        state = api.play()
        run_sql(str(tmp_path / "b.db"), "UPDATE games SET state = 'damaged'")
        for method, tail in [("GET", ""), ("POST", "/deal")]:
            assert api.refused("internal_error", method, path_of(state, tail))["headers"]["Access-Control-Allow-Origin"]
        wait_for(lambda: server.log.count("Exception in ASGI application") == 2, "both errors in the log")
        assert state["id"] not in server.log and api.play("deal")["round"] == 1


def test_the_daily_round_limit_per_address_is_separate_for_guests_and_players():
    with Server("--max-rounds", "2", "--forwarded-allow-ips", "127.0.0.1") as server:
        guest, other = (Caller(server, **{"X-Forwarded-For": address}) for address in ("192.0.2.1", "192.0.2.2"))
        player = Caller(server, **guest.headers | Caller(server).signed_in().headers)
        for caller in (guest, player):
            caller.refused("not_found", "POST", "/games/none/deal")
            state = caller.play("deal stay deal stay")
            problem = caller.refused("too_many_requests", "POST", path_of(state, "/deal"))
            assert int(problem["headers"]["Retry-After"]) > 23 * 3600
            assert len(caller.get(path_of(state, "/rounds"))["rounds"]) == 2
        assert [caller.play("deal new deal")["round"] for caller in (other, *[Caller(server)] * 2)] == [2] * 3


def test_an_address_cannot_fill_the_disk_with_learning_progress_under_many_names():
    with Server("--max-learning", "1", "--forwarded-allow-ips", "127.0.0.1") as server:
        first, second = (
            Caller(server, **Caller(server).signed_in().headers, **{"X-Forwarded-For": "192.0.2.1"}) for _ in range(2)
        )
        # Replacing an entry adds nothing.
        for key in [*["same"] * 20, *map(str, range(17))]:
            first.ok("PATCH", "/me/learning", {"entries": {key: "x" * 60_000}})
        second.refused("too_many_requests", "PATCH", "/me/learning", {"entries": {"key": 1}})


def ancestors_of(reply):
    return reply.headers["Content-Security-Policy"].partition("frame-ancestors ")[2].split()


def test_only_the_embedded_table_may_be_framed_and_only_by_allowed_origins(api, proxied):
    local = ["'self'", "http://localhost:*", "https://localhost:*", "http://127.0.0.1:*", "https://127.0.0.1:*"]
    assert ancestors_of(api.send("GET", "/embed")) == local
    assert ancestors_of(proxied.send("GET", "/embed")) == [*local, "https://front.example"]
    for path in ("/", "/?embed", "/docs"):
        assert ancestors_of(proxied.send("GET", path)) == ["'none'"]
    for path in ("/client/index.html", "/client/INDEX.html"):
        assert api.send("GET", path).headers["Location"] == "../"
    assert AllowedOrigins(["https://front.example", "*"]).frame_ancestors() == ["*"]
    assert AllowedOrigins(["null", "http://[fd00::1]"]).frame_ancestors() == local


def test_every_origin_may_load_the_embedding_script_and_nothing_else(api, proxied):
    headers = {"Origin": "https://elsewhere.example"}
    for caller in (api, proxied):
        reply = caller.send("GET", "/embed.js", headers=headers)
        assert reply.headers["Access-Control-Allow-Origin"] == headers["Origin"]
        assert reply.headers["Content-Type"].startswith("text/javascript")
        for path in ("/embed", "/client/embed.js", "/games/embed.js"):
            caller.refused("forbidden", "GET", path, headers=headers)
    api.refused("forbidden", "GET", "/embed.js", headers={"Host": "elsewhere.example"})
