"""On SQLite a write is on disk before it is acknowledged. strace watches the syncs, and slows or fails them."""

import re
import sys
from contextlib import contextmanager
from itertools import count

import pytest

from tests.faults.playing import assert_unavailable, client, in_parallel, new_game, next_move, ok_json
from tests.programs import program
from tests.servers import COMMAND, Server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="strace needs Linux")


@contextmanager
def traced(folder, injection):
    """Yields the server, and a function that lists the thread id of each successful sync so far."""
    trace = folder / "trace"
    options = f"-D -f --seccomp-bpf -o {trace} -e trace=fsync,fdatasync -e inject=fsync,fdatasync:{injection}"
    with Server(database=folder / "b.db", command=(program("strace"), *options.split(), *COMMAND)) as server:
        yield server, lambda: list(map(int, re.findall(r"^(\d+) .*sync.* = 0", trace.read_text(), re.MULTILINE)))


def test_replies_wait_for_a_shared_sync_that_runs_off_the_event_loop(tmp_path):
    with traced(tmp_path, "delay_enter=30ms") as (server, syncs):
        at_start = len(syncs())

        def synced(reply):
            nonlocal sync_count
            assert reply.is_success and sync_count < (sync_count := len(syncs()))
            return reply

        http = client(server, "Ada")
        state, sync_count = new_game(http), len(syncs())
        for _ in range(8):
            state = synced(http.post(next_move(state))).json()
        synced(http.put("/me/password", json={"password": "new"}))

        def play(game):
            for _ in range(10):
                game = ok_json(server.http.post(next_move(game)))

        games, sync_count = [new_game(server.http) for _ in range(16)], len(syncs())
        in_parallel(play, games)
        assert len(syncs()) - sync_count < 16 * 10 / 2
        assert server.process.pid not in syncs()[at_start:]


def test_a_move_whose_sync_fails_is_reported_as_maybe_done_and_is_not_visible(tmp_path):
    with traced(tmp_path, "error=EIO:when=40") as (server, _):
        state = new_game(server.http)
        for moves in count():
            assert moves < 40
            if not (reply := server.http.post(next_move(state))).is_success:
                break
            state = reply.json()
        assert_unavailable(reply)
        assert reply.json()["maybe_done"] is True
        assert ok_json(server.http.get(f"/games/{state['id']}")) == state
        assert ok_json(server.http.post(next_move(state)))["version"] == state["version"] + 1
