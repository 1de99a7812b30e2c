"""The proxy that `ALL_PROXY` and the like name. Each proxy here is a fake on 127.0.0.1, which connects to nothing."""

import os
import socket
import ssl
import struct
import time
from contextlib import contextmanager, suppress
from dataclasses import make_dataclass
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Event, Thread

import httpx
import pytest

from blackjack.sdk import ApiError, Client, NoReply
from tests.servers import free_port

HTTP_SERVER, HTTPS_SERVER = "http://cards.localhost", "https://cards.localhost"
SHORT_TIMEOUT = 0.05
"""For a proxy that is silent on purpose."""

NO_PASSWORD_NEEDED, PASSWORD_NEEDED, PASSWORD_ACCEPTED = b"\5\0", b"\5\2", b"\1\0"
SOCKS_CONNECTED = b"\5\0\0\1" + bytes(6)
TUNNEL_OPEN = b"HTTP/1.1 200 OK\r\n\r\n"
NO_TABLES = b'HTTP/1.1 200 OK\r\nContent-Length: 14\r\n\r\n{"tables": []}'
# For each step of a handshake: the proxy's URL up to its host, the server, its earlier replies, and how it refuses.
HANDSHAKE_STEPS = {
    "socks greeting": ("socks5://", HTTP_SERVER, [], b"\5\xff"),
    "socks password": ("socks5://user:hunter2@", HTTP_SERVER, [PASSWORD_NEEDED], b"\1\1"),
    "socks connect": ("socks5://", HTTP_SERVER, [NO_PASSWORD_NEEDED], b"\5\5\0\1" + bytes(6)),
    "tls over socks": ("socks5://", HTTPS_SERVER, [NO_PASSWORD_NEEDED, SOCKS_CONNECTED], b"\x15\3\3\0\2\2\x28"),
    "http connect": ("http://", HTTPS_SERVER, [], b"HTTP/1.1 403 Forbidden\r\n\r\n"),
    "tls over http": ("http://", HTTPS_SERVER, [TUNNEL_OPEN], b"\x15\3\3\0\2\2\x28"),
}
UNUSABLE_SETTINGS = [
    ("ALL_PROXY", "socks4://user:hunter2@127.0.0.1:1"),
    ("ALL_PROXY", "socks://127.0.0.1:1"),
    ("HTTPS_PROXY", "http://user:hunter2"),
    ("NO_PROXY", "[::1]:x"),
]
CALLS = {
    "ordinary": Client.new_game,
    "lengthy": Client.my_progress,
    "streamed": lambda client: next(client._api.watch(make_dataclass("Message", [("version", int)]), "/games/x")),
    "lengthy and streamed": Client.simulate,
}


def close(connection):
    connection.close()


def reset(connection):
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    connection.close()


def stay_silent(connection):
    pass


def send_garbage(connection):
    connection.sendall(b"\x99 this is not any protocol\r\n\r\n")


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    # No certificate is ever checked here, and loading the trusted ones is most of the cost of a client.
    monkeypatch.setattr(ssl.SSLContext, "load_verify_locations", lambda *_: None)


@pytest.fixture
def fake_proxy(monkeypatch):
    """Starts a proxy that answers each message with the next of `replies`: bytes, or a function of the socket."""

    @contextmanager
    def start(url_prefix, *replies):
        class Handler(BaseRequestHandler):
            def handle(self):
                with suppress(OSError):
                    for reply in replies:
                        proxy.received.append(self.request.recv(65536))
                        reply(self.request) if callable(reply) else self.request.sendall(reply)
                    while self.request.recv(65536):
                        pass
                proxy.disconnected.set()

        with ThreadingTCPServer(("127.0.0.1", 0), Handler) as proxy:
            proxy.daemon_threads, proxy.received, proxy.disconnected = True, [], Event()
            Thread(target=proxy.serve_forever, args=[0.005], daemon=True).start()
            monkeypatch.setenv("ALL_PROXY", f"{url_prefix}127.0.0.1:{proxy.server_address[1]}")
            try:
                yield proxy
            finally:
                proxy.shutdown()

    return start


def no_reply_from(server, call, timeout=60, http=None):
    with Client(server, timeout=timeout, retries=0, http=http) as client, pytest.raises(NoReply) as raised:
        call(client)
    return raised.value


@pytest.mark.parametrize("scheme", ["socks5://", "socks5h://"])
def test_a_socks_proxy_is_used(fake_proxy, scheme):
    with fake_proxy(scheme, NO_PASSWORD_NEEDED, SOCKS_CONNECTED, NO_TABLES) as proxy, Client(HTTP_SERVER) as client:
        assert client.tables() == []
    assert b"cards.localhost" in proxy.received[1]


@pytest.mark.parametrize("scheme", ["http://", ""])
def test_an_http_proxy_is_used(fake_proxy, scheme):
    with fake_proxy(scheme, NO_TABLES) as proxy, Client(HTTP_SERVER) as client:
        assert client.tables() == []
    assert proxy.received[0].startswith(b"GET http://cards.localhost/tables ")


@pytest.mark.parametrize("failure", [close, reset, stay_silent, send_garbage, "refuse"])
@pytest.mark.parametrize("step", HANDSHAKE_STEPS)
def test_a_failed_handshake_raises_no_reply_for_a_request_that_was_never_sent(fake_proxy, step, failure):
    url_prefix, server, earlier_replies, refusal = HANDSHAKE_STEPS[step]
    with fake_proxy(url_prefix, *earlier_replies, refusal if failure == "refuse" else failure) as proxy:
        for kind, call in CALLS.items():
            error = no_reply_from(server, call, SHORT_TIMEOUT if failure is stay_silent else 60)
            assert not error.maybe_done, kind
            assert f"Cannot reach {server} (through the proxy at 127.0.0.1:" in str(error)
            assert "hunter2" not in str(error)
            assert proxy.disconnected.wait(60), "the client left its socket open"
            proxy.disconnected.clear()


@pytest.mark.parametrize("scheme", ["socks5", "http"])
def test_a_proxy_that_is_not_running_is_named(monkeypatch, scheme):
    address = f"127.0.0.1:{free_port()}"
    monkeypatch.setenv("ALL_PROXY", f"{scheme}://{address}")
    error = no_reply_from(HTTP_SERVER, Client.new_game)
    assert not error.maybe_done
    assert f"through the proxy at {address}" in str(error)


def test_a_failed_handshake_is_retried_even_for_a_request_that_is_not_safe_to_repeat(fake_proxy, pauses):
    with fake_proxy("socks5://", close) as proxy, Client(HTTP_SERVER) as client, pytest.raises(NoReply):
        client.new_game()
    assert len(proxy.received) == len(pauses) + 1 == 4


@pytest.mark.parametrize("failure", [close, reset, stay_silent, send_garbage])
@pytest.mark.parametrize(
    ("scheme", "handshake"), [("socks5://", [NO_PASSWORD_NEEDED, SOCKS_CONNECTED]), ("http://", [])]
)
def test_a_request_that_the_proxy_received_may_have_been_carried_out(fake_proxy, scheme, handshake, failure):
    timeout = httpx.Timeout(60, read=SHORT_TIMEOUT if failure is stay_silent else 60)
    with fake_proxy(scheme, *handshake, failure), httpx.Client(timeout=timeout) as http:
        for kind in ("ordinary", "streamed"):
            assert no_reply_from(HTTP_SERVER, CALLS[kind], http=http).maybe_done, kind


def test_an_http_proxy_that_refuses_a_plain_request_gives_its_own_error(fake_proxy):
    refusal = b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n"
    with fake_proxy("http://", refusal), Client(HTTP_SERVER) as client, pytest.raises(ApiError) as raised:
        client.tables()
    assert (raised.value.status, raised.value.code) == (407, None)


@pytest.mark.parametrize(
    ("kind", "at_once", "late"),
    [
        ("lengthy", b"", b'HTTP/1.1 200 OK\r\nContent-Length: 25\r\n\r\n{"days": [], "cells": []}'),
        ("streamed", b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n\r\n", b'data: {"version": 1}\n\n'),
    ],
    ids=["lengthy", "streamed"],
)
def test_a_lengthy_reply_or_a_stream_may_be_silent_for_longer_than_the_timeout(fake_proxy, kind, at_once, late):
    def reply_slowly(connection):
        if len(proxy.received) > 15:  # a stream that timed out would otherwise be reopened for ever
            return
        connection.sendall(at_once)
        time.sleep(0.3)
        connection.sendall(late)

    with (
        fake_proxy("socks5://", NO_PASSWORD_NEEDED, SOCKS_CONNECTED, reply_slowly) as proxy,
        Client(HTTP_SERVER, timeout=0.15) as client,
    ):
        assert CALLS[kind](client)


def test_this_machine_is_reached_without_the_proxy(server, fake_proxy):
    with fake_proxy("http://", close) as proxy, Client(server.url) as client:
        assert client.health().status == "ok"
    assert proxy.received == []


@pytest.mark.parametrize(("name", "value"), UNUSABLE_SETTINGS)
def test_this_machine_is_reached_despite_unusable_settings(server, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    for host in ("127.0.0.1", "LOCALHOST"):
        with Client(f"http://{host}:{server.port}") as client:
            assert client.health().status == "ok"
    for host in ("[::1]", "127.0.0.2"):
        Client(f"http://{host}").close()


@pytest.mark.parametrize(("name", "value"), UNUSABLE_SETTINGS)
def test_unusable_settings_are_reported_without_the_password(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(ValueError, match=f"proxy settings cannot be used.*{name}") as raised:
        Client(HTTP_SERVER)
    assert "hunter2" not in str(raised.value)
    assert raised.value.__suppress_context__


def test_no_proxy_exempts_a_server(monkeypatch):
    connected_to = []

    def refuse(address, *_, **__):
        connected_to.append(address)
        raise ConnectionRefusedError

    monkeypatch.setattr(socket, "create_connection", refuse)
    monkeypatch.setenv("ALL_PROXY", "socks5://127.0.0.1:1")
    for exempt in ("cards.localhost", ".localhost", "other.localhost, *", HTTP_SERVER):
        monkeypatch.setenv("NO_PROXY", exempt)
        assert "proxy" not in str(no_reply_from(HTTP_SERVER, Client.tables))
    assert connected_to == [("cards.localhost", 80)] * 4
