import os
import socket
import socketserver
from contextlib import suppress
from threading import Thread

import pytest

from blackjack.sdk import Client

SITE = "http://cards.localhost"


class Socks(socketserver.BaseRequestHandler):
    """A SOCKS5 proxy that leads to the tests' server, whatever it is asked for."""

    def handle(self):
        self.request.recv(100)
        self.request.sendall(b"\5\0")
        self.server.asked = self.request.recv(100)
        self.request.sendall(b"\5\0\0\1" + bytes(6))
        with socket.create_connection(("127.0.0.1", self.server.upstream)) as upstream, suppress(OSError):
            upstream.sendall(self.request.recv(65536).replace(b"keep-alive", b"close"))
            while reply := upstream.recv(65536):
                self.request.sendall(reply)


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.mark.parametrize("scheme", ["socks5", "socks5h", "socks"])
def test_a_socks_proxy_is_used(server, monkeypatch, scheme):
    with socketserver.TCPServer(("127.0.0.1", 0), Socks) as proxy:
        proxy.upstream = server.port
        Thread(target=proxy.handle_request, daemon=True).start()
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://127.0.0.1:{proxy.server_address[1]}/")
        with Client(SITE) as client:
            assert client.health().status == "ok" and b"cards.localhost" in proxy.asked


def test_a_proxy_that_cannot_be_used_matters_only_where_it_would_be(server, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", "socks4://user:hunter2@127.0.0.1:1")
    assert Client(server.url).health().status == "ok"
    with pytest.raises(ValueError, match=r"socks4 proxy cannot be used.*NO_PROXY") as refusal:
        Client(SITE)
    assert "hunter2" not in str(refusal.value)
    for exempt in ("cards.localhost", ".localhost", "other.localhost, *", SITE):
        monkeypatch.setenv("NO_PROXY", exempt)
        Client(SITE).close()
    monkeypatch.setenv("NO_PROXY", "::2")
    Client("http://[::2]:8000").close()
