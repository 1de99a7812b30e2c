"""What one connection can hold, and for how long."""

import re
import socket
import sys
import time
from contextlib import ExitStack, suppress

import httpx
import psutil
import pytest

from tests.faults.playing import done, new_game, next_move
from tests.servers import Server, wait_for

HALF_A_BODY = b"POST /games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\n{"
CHUNKED = b"POST /games HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n"
ANALYSIS = b'POST /analysis/hand HTTP/1.1\r\nHost: localhost\r\nContent-Length: 24\r\n\r\n{"hand":"A7","upcard":9}'
LARGE_REPLY = b"GET /openapi.json HTTP/1.1\r\nHost: localhost\r\n\r\n"
STREAM = b"GET /games/%s/stream HTTP/1.1\r\nHost: localhost\r\n\r\n"
WITH_FEW_FILES = """
import resource
from blackjack.cli import main
resource.setrlimit(resource.RLIMIT_NOFILE, (128, 128))
main()
"""


def connect(server, sending=b""):
    line = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    with suppress(ConnectionError):
        line.sendall(sending)
    return line


def all_it_says(line):
    said = b""
    with line, suppress(ConnectionError):
        while more := line.recv(65536):
            said += more
    return said


def statuses(said):
    return list(map(int, re.findall(rb"HTTP/1.1 (\d+)", said)))


def is_held(server, line):
    port = line.getsockname()[1]
    return any(one.raddr and one.raddr.port == port for one in psutil.Process(server.process.pid).net_connections())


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
    line = socket.create_connection(("127.0.0.1", server.port), timeout=1)
    with line, pytest.raises((ConnectionError, TimeoutError)):
        line.sendall(flood * 3)
    assert memory().rss - before < 20e6
    assert done(server.http.get("/health"))["status"] == "ok" and "Traceback" not in server.log


def test_a_body_in_countless_chunks_is_refused_unread(server):
    many = CHUNKED + b"1\r\n \r\n" * 2000 + b"0\r\n\r\n"
    assert statuses(all_it_says(connect(server, many * 2 + b"GET /health HTTP/1.0\r\n\r\n"))) == [201, 201, 200]
    assert b"over 2048 chunks" in all_it_says(connect(server, CHUNKED + b"1\r\n \r\n" * 2049))


def test_a_blank_line_before_a_request_is_passed_over(server):
    requests = b"\r\n" + HALF_A_BODY.replace(b"100", b"2") + b"}\r\nGET /health HTTP/1.0\r\n\r\n"
    assert statuses(all_it_says(connect(server, requests))) == [201, 200]


def test_a_few_pipelined_requests_are_all_answered(server):
    requests = b"GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n" * 50 + b"GET /health HTTP/1.0\r\n\r\n"
    assert all_it_says(connect(server, requests)).count(b"200 OK") == 51


def test_a_caller_who_keeps_the_server_waiting_is_dropped_and_a_slow_reader_is_not(server):
    with ExitStack() as stack:
        stalls = [b"", b"GET /hea", HALF_A_BODY, CHUNKED + b"5\r\n{", LARGE_REPLY * 200]
        seat = new_game(server.http, room=done(server.http.post("/rooms", json={"table": "american", "bots": 6}))["id"])
        unread, quiet = (
            stack.enter_context(connect(server, STREAM % one["id"].encode())) for one in (seat, new_game(server.http))
        )
        for _ in range(700):
            seat = done(server.http.post(next_move(seat)))
        lines = [unread, *(stack.enter_context(connect(server, sent)) for sent in stalls)]
        slow_reader = stack.enter_context(socket.socket())
        slow_reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 8192)  # it acknowledges little by little
        slow_reader.connect(("127.0.0.1", server.port))
        slow_reader.sendall(LARGE_REPLY * 200)
        dribbling = stack.enter_context(connect(server, b"GET /"))
        wait_for(lambda: all(is_held(server, line) for line in [*lines, dribbling]), "the server to take them")

        def all_dropped():
            assert slow_reader.recv(4096)
            with suppress(ConnectionError):
                dribbling.send(b"a")
            return not any(is_held(server, line) for line in [*lines, dribbling])

        wait_for(all_dropped, "the server to drop them")
        for _ in range(15):
            time.sleep(0.05)
            assert all_dropped() and is_held(server, slow_reader) and is_held(server, quiet)
    assert "Traceback" not in server.log


@pytest.mark.parametrize(
    "length",
    [b"0" * 5000 + b"2", b"9" * 5000, b"-1", b"2, 3", b"2\r\nTransfer-Encoding: chunked"],
    ids=lambda length: length[-4:],
)
def test_a_strange_length_is_a_400(server, length):
    said = all_it_says(connect(server, HALF_A_BODY.replace(b"100", length).removesuffix(b"{")))
    assert said.startswith(b"HTTP/1.1 400") and b"malformed_request" in said


@pytest.mark.parametrize("method", [b"POST", b"HEAD"])
def test_a_body_that_turns_out_not_to_be_http_gets_one_reply(server, method):
    assert statuses(all_it_says(connect(server, CHUNKED.replace(b"POST", method) + b"no size\r\n"))) == [400]
    assert "Traceback" not in server.log


def test_a_server_stops_cleanly_with_a_body_half_sent():
    with Server() as server:
        line = connect(server, HALF_A_BODY)
        server.http.get("/health")
        server.stop()
        assert (all_it_says(line), len(server.log.splitlines())) == (b"", 1)


def test_silent_callers_cannot_use_up_the_open_files(tmp_path):
    file = tmp_path / "blackjack.db"
    with Server(database=file, command=(sys.executable, "-c", WITH_FEW_FILES)) as server, ExitStack() as stack:
        for _ in range(300):
            stack.enter_context(connect(server))
        wait_for(lambda: "It drops the idlest" in server.log, "a word in the log")
        server.http.headers["Connection"] = "close"
        server.http.headers["Authorization"] = (
            f"Bearer {done(server.http.post('/players', json={'name': 'a'}))['token']}"
        )
        state, size = new_game(server.http), file.stat().st_size
        for _ in range(400):
            state = done(server.http.post(next_move(state)))
        assert file.stat().st_size > size  # the log was folded in
        assert server.log.count("It drops the idlest") == 1


# As on Windows: no uvloop, nothing but `select`, and that fails past 512 sockets.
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
from blackjack.cli import main
main()
"""


def test_a_loop_that_can_hold_only_512_sockets_is_never_given_more():
    with Server(command=(sys.executable, "-c", WITH_WINDOWS_SELECT)) as server, ExitStack() as stack:
        for _ in range(700):
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        wait_for(lambda: "It drops the idlest" in server.log or server.process.poll() is not None, "it to be full")
        assert httpx.get(f"{server.url}/health", trust_env=False).is_success
