"""Limits on a connection's memory and lifetime."""

import re
import socket
import time
from contextlib import ExitStack, suppress

import httpx
import psutil
import pytest

from tests.faults.playing import new_game, next_move, ok_json
from tests.servers import Server, setting, wait_for

HALF_A_BODY = b"POST /games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\n{"
CHUNKED = b"POST /games HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n"
ANALYSIS = b'POST /analysis/hand HTTP/1.1\r\nHost: localhost\r\nContent-Length: 24\r\n\r\n{"hand":"A7","upcard":9}'
LARGE_REPLY = b"GET /openapi.json HTTP/1.1\r\nHost: localhost\r\n\r\n"
STREAM = b"GET /games/%s/stream HTTP/1.1\r\nHost: localhost\r\n\r\n"
WITH_FEW_FILES = "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (128, 128))\n"
SHORT_CLIENT_TIMEOUT = setting("web.guards.connections.CLIENT_TIMEOUT", 2) + setting(
    "web.guards.connections._CHECK_INTERVAL", 0.2
)


def connect(server, data=b"", *, small_buffer=False):
    connection = socket.socket()
    connection.settimeout(60)
    if small_buffer:  # it fills quickly, and acknowledges data in small steps
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 8192)
    connection.connect(("127.0.0.1", server.port))
    with suppress(ConnectionError):
        connection.sendall(data)
    return connection


def read_to_end(connection):
    received = b""
    with connection, suppress(ConnectionError):
        while more := connection.recv(65536):
            received += more
    return received


def statuses(received):
    return list(map(int, re.findall(rb"HTTP/1.1 (\d+)", received)))


def still_open(server, connections):
    """The given connections whose other end the server has open."""
    ports = {end.raddr.port for end in psutil.Process(server.process.pid).net_connections() if end.raddr}
    return [connection for connection in connections if connection.getsockname()[1] in ports]


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        running.http.get("/openapi.json")
        running.http.post("/analysis/shoe")
        yield running


@pytest.mark.parametrize(
    "flood",
    [
        CHUNKED + b"0\r\n" + b"a: b\r\n" * 2_000_000,
        LARGE_REPLY * 200_000,
        ANALYSIS * 200_000,
    ],
    ids=["trailers", "pipelined", "pipelined, each taking a while"],
)
def test_a_flood_on_one_connection_takes_no_memory(server, flood):
    memory = psutil.Process(server.process.pid).memory_info
    before = memory().rss
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=1)
    with connection, pytest.raises((ConnectionError, TimeoutError)):
        connection.sendall(flood * 3)
    assert memory().rss - before < 20e6
    assert ok_json(server.http.get("/health"))["status"] == "ok" and "Traceback" not in server.log


def test_a_body_with_too_many_chunks_is_refused(server):
    many = CHUNKED + b"1\r\n \r\n" * 2000 + b"0\r\n\r\n"
    assert statuses(read_to_end(connect(server, many * 2 + b"GET /health HTTP/1.0\r\n\r\n"))) == [201, 201, 200]
    assert b"over 2048 chunks" in read_to_end(connect(server, CHUNKED + b"1\r\n \r\n" * 2049))


def test_a_few_pipelined_requests_are_all_answered(server):
    requests = b"GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n" * 50 + b"GET /health HTTP/1.0\r\n\r\n"
    assert read_to_end(connect(server, requests)).count(b"200 OK") == 51


def test_stalled_clients_are_dropped_but_slow_readers_and_idle_streams_are_not():
    with Server(setup=SHORT_CLIENT_TIMEOUT) as server, ExitStack() as stack:

        def opened(data, **options):
            return stack.enter_context(connect(server, data, **options))

        server.http.get("/openapi.json")
        room = ok_json(server.http.post("/rooms", json={"table": "american", "bots": 6}))
        seat = new_game(server.http, room=room["id"])
        unread_stream = opened(STREAM % seat["id"].encode(), small_buffer=True)
        idle_stream = opened(STREAM % new_game(server.http)["id"].encode())
        for _ in range(100):
            seat = ok_json(server.http.post(next_move(seat)))
        slow_reader, slow_sender = opened(LARGE_REPLY * 200, small_buffer=True), opened(b"GET /")
        stalled = [opened(data) for data in (b"", b"GET /hea", HALF_A_BODY, CHUNKED + b"5\r\n{", LARGE_REPLY * 200)]
        wait_for(lambda: still_open(server, stalled) == stalled, "the server to accept them")

        def all_dropped():
            assert slow_reader.recv(8192)
            with suppress(ConnectionError):
                slow_sender.send(b"a")
            return not still_open(server, [*stalled, unread_stream, slow_sender])

        wait_for(all_dropped, "the server to drop them")
        for _ in range(10):
            time.sleep(0.05)
            assert all_dropped() and still_open(server, [slow_reader, idle_stream]) == [slow_reader, idle_stream]
        assert "Traceback" not in server.log


@pytest.mark.parametrize(
    "length",
    [b"0" * 5000 + b"2", b"9" * 5000, b"-1", b"2, 3", b"2\r\nTransfer-Encoding: chunked"],
    ids=lambda length: length[-4:],
)
def test_an_invalid_content_length_is_a_400(server, length):
    received = read_to_end(connect(server, HALF_A_BODY.replace(b"100", length).removesuffix(b"{")))
    assert received.startswith(b"HTTP/1.1 400") and b"malformed_request" in received


@pytest.mark.parametrize("method", [b"POST", b"HEAD"])
def test_a_malformed_chunked_body_gets_exactly_one_response(server, method):
    assert statuses(read_to_end(connect(server, CHUNKED.replace(b"POST", method) + b"no size\r\n"))) == [400]
    assert "Traceback" not in server.log


def test_a_server_stops_cleanly_with_a_body_half_sent():
    with Server() as server:
        connection = connect(server, HALF_A_BODY)
        server.http.get("/health")
        server.stop()
        assert (read_to_end(connection), len(server.log.splitlines())) == (b"", 1)


def test_idle_connections_cannot_use_up_the_open_files(tmp_path):
    file = tmp_path / "blackjack.db"
    setup = WITH_FEW_FILES + setting("storage.sqlite.writer._ROWS_PER_CHECKPOINT", 20)
    with Server(database=file, setup=setup) as server, ExitStack() as stack:
        for _ in range(300):
            stack.enter_context(connect(server))
        wait_for(lambda: "Dropping the longest idle" in server.log, "the warning")
        server.http.headers["Connection"] = "close"
        server.http.headers["Authorization"] = (
            f"Bearer {ok_json(server.http.post('/players', json={'name': 'a'}))['token']}"
        )
        state, size = new_game(server.http), file.stat().st_size
        for _ in range(60):
            state = ok_json(server.http.post(next_move(state)))
        assert file.stat().st_size > size  # a checkpoint could still open the file
        assert server.log.count("Dropping the longest idle") == 1


# As on Windows: no uvloop, only `select`, which fails with more than 512 sockets.
WITH_WINDOWS_SELECT = """
import select, selectors, sys
sys.modules["uvloop"] = None
class Limited(selectors.SelectSelector):
    def select(self, timeout=None):
        if len(self.get_map()) > 512:
            raise ValueError("too many file descriptors in select()")
        return super().select(timeout)
selectors.DefaultSelector = Limited
del select.poll
"""


def test_a_select_loop_never_gets_more_than_512_sockets():
    with Server(setup=WITH_WINDOWS_SELECT) as server, ExitStack() as stack:
        for _ in range(700):
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        wait_for(lambda: "Dropping the longest idle" in server.log or server.process.poll() is not None, "the limit")
        assert httpx.get(f"{server.url}/health", trust_env=False).is_success
