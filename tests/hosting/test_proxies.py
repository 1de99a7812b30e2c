"""Behind a proxy, no client is treated as local."""

import shutil
import socket

import httpx
import pytest

from blackjack.sdk import Client
from tests.faults.playing import ok_json
from tests.proxies import DOCUMENTED_BLOCK, MANUAL, MINIMAL_BLOCK, nginx
from tests.servers import Server
from tests.streams import stream

DOCUMENTED_OPTIONS = MANUAL.partition("$ blackjack serve --root-path")[2].partition("\n")[0]
APPENDING_BLOCK = DOCUMENTED_BLOCK.replace("$remote_addr", "$proxy_add_x_forwarded_for")


def proxy_client(port, **headers):
    return httpx.Client(base_url=f"http://127.0.0.1:{port}/blackjack", headers=headers, trust_env=False)


def assert_not_local(http):
    """Assumes that Ada has no password, and that an address is allowed three new games or sign-ins."""
    for name in ("Ada", "Bo"):
        assert "password" in http.post("/players", json={"name": name}).json()["detail"]
    assert [http.post("/games").status_code for _ in range(2)] == [201, 429]


@pytest.fixture(scope="module")
def database_with_open_name(tmp_path_factory):
    with Server(database=(file := tmp_path_factory.mktemp("open_name") / "b.db")) as server:
        ok_json(server.http.post("/players", json={"name": "Ada"}))
    return file


@pytest.fixture
def with_open_name(database_with_open_name, tmp_path):
    shutil.copy(database_with_open_name, tmp_path / "b.db")
    return lambda *options: Server("--max-creations", "3", *options, database=tmp_path / "b.db")


@pytest.mark.parametrize("option", ["--allow-host=cards.example", "--allow-host=*", "--root-path=/blackjack"])
def test_no_one_is_local_to_a_server_with_a_public_name_or_path(with_open_name, option):
    with with_open_name(option) as server:
        assert_not_local(server.http)
        assert server.log.count("--forwarded-allow-ips 127.0.0.1") == 1


@pytest.mark.parametrize("block", [MINIMAL_BLOCK, DOCUMENTED_BLOCK], ids=["minimal", "documented"])
def test_an_untrusted_proxy_is_detected_and_direct_clients_stay_local(with_open_name, block):
    with with_open_name() as server, nginx(server, block) as port:
        assert "--forwarded-allow-ips" not in server.log
        assert_not_local(proxy_client(port))
        assert server.log.count("--forwarded-allow-ips 127.0.0.1") == 1
        assert [server.http.post("/players", json={"name": "Ada"}).status_code for _ in range(4)] == [200] * 4


@pytest.mark.parametrize("header", ["Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP", "Via"])
def test_any_forwarding_header_closes_open_names(server, header):
    assert server.http.post("/players", json={"name": header}, headers={header: "127.0.0.1"}).status_code == 401


def test_a_local_http_1_0_client_is_not_mistaken_for_a_proxy(server):
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(b'POST /players HTTP/1.0\r\nContent-Length: 15\r\n\r\n{"name": "1.0"}')
        assert connection.recv(100).startswith(b"HTTP/1.1 201")


def test_the_open_names_option_applies_even_with_a_public_host_name(with_open_name):
    with with_open_name("--allow-host", "cards.example", "--open-names") as server:
        assert server.http.post("/players", json={"name": "Ada"}).status_code == 200


@pytest.mark.parametrize("trusted", ["*", "0.0.0.0/0", "192.0.2.1,*", "127.0.0.1", "192.0.2.1"])
def test_a_client_cannot_forge_its_address(trusted):
    with (
        Server("--max-creations", "1", "--forwarded-allow-ips", trusted) as server,
        nginx(server, APPENDING_BLOCK if "*" in trusted or "/" in trusted else DOCUMENTED_BLOCK) as port,
    ):
        claims = ["198.51.100.1", "198.51.100.2", "127.0.0.1"]
        statuses = [proxy_client(port, **{"X-Forwarded-For": claim}).post("/games").status_code for claim in claims]
        assert statuses == [201, 429, 429]


def test_wrong_passwords_through_a_proxy_do_not_lock_out_a_local_client():
    with Server("--max-failed-sign-ins", "1") as server:
        right, wrong = ({"name": "Ada", "password": password} for password in ("right", "wrong"))
        ok_json(server.http.post("/players", json=right))
        remote = [
            server.http.post("/players", json=body, headers={"Via": "proxy"}).status_code for body in (wrong, right)
        ]
        assert (remote, server.http.post("/players", json=right).status_code) == ([401, 429], 200)


def test_the_documented_nginx_configuration_works():
    with Server("--root-path", *DOCUMENTED_OPTIONS.split(), "--metrics") as server, nginx(server) as port:
        site = {"Host": f"cards.example:{port}", "Origin": f"http://cards.example:{port}"}
        http = proxy_client(port, **site)
        created = http.post("/games")
        assert created.headers["Location"] == f"/blackjack/games/{ok_json(created)['id']}"
        game = f"http://127.0.0.1:{port}{created.headers['Location']}"
        with stream(f"{game}/stream", site) as messages:
            assert next(messages) == ok_json(created)
            assert ok_json(http.post(f"{game}/deal")) == next(messages)
        assert [http.get("/metrics").status_code, server.http.get("/metrics").status_code] == [404, 200]
        assert "--forwarded-allow-ips" not in server.log
        # As over HTTP/3, the name comes in the request's target, and there is no Host header.
        with socket.create_connection(("127.0.0.1", port)) as connection:
            connection.sendall(
                f"POST {site['Origin']}/blackjack/games HTTP/1.0\r\nOrigin: {site['Origin']}\r\n\r\n".encode()
            )
            assert connection.recv(100).startswith(b"HTTP/1.1 201")


def test_a_simulation_outlasts_the_proxys_timeout_and_runs_once():
    short_timeout = MINIMAL_BLOCK.replace("}", "proxy_read_timeout 2s; }")
    with Server("--access-log") as server, nginx(server, short_timeout) as port:
        ok_json(server.http.post("/simulations", json={"rounds": 1000}))  # loads the simulator
        assert Client(f"http://127.0.0.1:{port}/blackjack").simulate(rounds=100_000_000).rounds == 100_000_000
        server.stop()
        assert server.log.count("POST /simulations") == 2


def test_an_invitation_has_the_address_of_the_proxy():
    with Server("--root-path", *DOCUMENTED_OPTIONS.split()) as server, nginx(server) as port:
        http = proxy_client(port, Host="cards.example")
        room = ok_json(http.post("/rooms"))["id"]
        invitation = ok_json(http.get(f"/rooms/{room}/invitation"))
    assert (invitation["link"], invitation["shared"]) == (f"http://cards.example:{port}/blackjack/?room={room}", True)
