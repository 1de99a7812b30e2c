"""Behind a proxy, no caller is taken for someone at this machine."""

import socket

import httpx
import pytest

from blackjack.sdk import Client
from tests.faults.playing import done
from tests.proxies import BARE_BLOCK, MANUAL, MANUALS_BLOCK, nginx
from tests.servers import Server
from tests.streams import stream

MANUALS_OPTIONS = MANUAL.partition("$ blackjack serve --root-path")[2].partition("\n")[0]
APPENDING_BLOCK = MANUALS_BLOCK.replace("$remote_addr", "$proxy_add_x_forwarded_for")


def through(port, **headers):
    return httpx.Client(base_url=f"http://127.0.0.1:{port}/blackjack", headers=headers, trust_env=False)


def assert_not_local(http):
    """Where the name Ada has no password, and an address may make three games and sign-ins."""
    for name in ("Ada", "Bo"):
        assert "password" in http.post("/players", json={"name": name}).json()["detail"]
    assert [http.post("/games").status_code for _ in range(2)] == [201, 429]


@pytest.fixture
def with_open_name(tmp_path):
    with Server(database=tmp_path / "b.db") as server:
        done(server.http.post("/players", json={"name": "Ada"}))
    return lambda *options: Server("--max-creations", "3", *options, database=tmp_path / "b.db")


@pytest.mark.parametrize("option", ["--allow-host=cards.example", "--allow-host=*", "--root-path=/blackjack"])
def test_no_one_is_local_to_a_server_with_a_public_name_or_path(with_open_name, option):
    with with_open_name(option) as server:
        assert_not_local(server.http)
        assert server.log.count("--forwarded-allow-ips 127.0.0.1") == 1


@pytest.mark.parametrize("block", [BARE_BLOCK, MANUALS_BLOCK], ids=["bare", "manual"])
def test_a_proxy_that_the_server_was_not_told_of_is_noticed_and_direct_callers_stay_local(with_open_name, block):
    with with_open_name() as server, nginx(server, block) as port:
        assert "--forwarded-allow-ips" not in server.log
        assert_not_local(through(port))
        assert server.log.count("--forwarded-allow-ips 127.0.0.1") == 1
        assert [server.http.post("/players", json={"name": "Ada"}).status_code for _ in range(4)] == [200] * 4


@pytest.mark.parametrize("header", ["Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP", "Via"])
def test_any_forwarding_header_closes_open_names(server, header):
    assert server.http.post("/players", json={"name": header}, headers={header: "127.0.0.1"}).status_code == 401


def test_a_local_program_that_speaks_plain_http_1_0_is_no_proxy(server):
    with socket.create_connection(("127.0.0.1", server.port)) as line:
        line.sendall(b'POST /players HTTP/1.0\r\nContent-Length: 15\r\n\r\n{"name": "1.0"}')
        assert line.recv(100).startswith(b"HTTP/1.1 201")


def test_names_stay_open_where_the_host_asks_for_that(with_open_name):
    with with_open_name("--allow-host", "cards.example", "--open-names") as server:
        assert server.http.post("/players", json={"name": "Ada"}).status_code == 200


@pytest.mark.parametrize("trusted", ["*", "0.0.0.0/0", "192.0.2.1,*", "127.0.0.1", "192.0.2.1"])
def test_a_caller_cannot_choose_their_address(trusted):
    with (
        Server("--max-creations", "1", "--forwarded-allow-ips", trusted) as server,
        nginx(server, APPENDING_BLOCK if "*" in trusted or "/" in trusted else MANUALS_BLOCK) as port,
    ):
        claims = ["198.51.100.1", "198.51.100.2", "127.0.0.1"]
        answers = [through(port, **{"X-Forwarded-For": claim}).post("/games").status_code for claim in claims]
        assert answers == [201, 429, 429]


def test_guesses_through_a_proxy_do_not_lock_the_owner_out_at_the_machine():
    with Server("--max-failed-sign-ins", "1") as server:
        right, wrong = ({"name": "Ada", "password": password} for password in ("right", "wrong"))
        done(server.http.post("/players", json=right))
        far = [server.http.post("/players", json=body, headers={"Via": "proxy"}).status_code for body in (wrong, right)]
        assert (far, server.http.post("/players", json=right).status_code) == ([401, 429], 200)


def test_behind_the_manuals_nginx():
    with Server("--root-path", *MANUALS_OPTIONS.split(), "--metrics") as server, nginx(server) as port:
        site = {"Host": f"cards.example:{port}", "Origin": f"http://cards.example:{port}"}
        http = through(port, **site)
        made = http.post("/games")
        assert made.headers["Location"] == f"/blackjack/games/{done(made)['id']}"
        game = f"http://127.0.0.1:{port}{made.headers['Location']}"
        with stream(f"{game}/stream", site) as messages:
            assert next(messages) == done(made)
            assert done(http.post(f"{game}/deal")) == next(messages)
        assert [http.get("/metrics").status_code, server.http.get("/metrics").status_code] == [404, 200]
        assert "--forwarded-allow-ips" not in server.log
        # As over HTTP/3, the name comes in the request's target, and there is no Host header.
        with socket.create_connection(("127.0.0.1", port)) as line:
            line.sendall(f"POST {site['Origin']}/blackjack/games HTTP/1.0\r\nOrigin: {site['Origin']}\r\n\r\n".encode())
            assert line.recv(100).startswith(b"HTTP/1.1 201")


def test_a_simulation_outlasts_the_proxys_timeout_and_runs_once():
    impatient = BARE_BLOCK.replace("}", "proxy_read_timeout 2s; }")
    with Server("--access-log") as server, nginx(server, impatient) as port:
        done(server.http.post("/simulations", json={"rounds": 1000}))  # which loads the simulator
        assert Client(f"http://127.0.0.1:{port}/blackjack").simulate(rounds=100_000_000).rounds == 100_000_000
        server.stop()
        assert server.log.count("POST /simulations") == 2
