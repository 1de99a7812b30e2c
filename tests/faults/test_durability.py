"""On SQLite a write is on the disk before it is answered. strace watches the syncs, and slows or fails them."""

import re
import sys
from contextlib import contextmanager
from itertools import count

import pytest

from tests.faults.playing import assert_unavailable, client, done, new_game, next_move, together
from tests.programs import program
from tests.servers import COMMAND, Server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="strace is Linux's")


@contextmanager
def traced(folder, tampering):
    """Gives the server, and a function for the threads of the syncs that have succeeded so far."""
    trace = folder / "trace"
    options = f"-D -f --seccomp-bpf -o {trace} -e trace=fsync,fdatasync -e inject=fsync,fdatasync:{tampering}"
    with Server(database=folder / "b.db", command=(program("strace"), *options.split(), *COMMAND)) as server:
        yield server, lambda: list(map(int, re.findall(r"^(\d+) .*sync.* = 0", trace.read_text(), re.MULTILINE)))


def test_each_answer_follows_a_sync_which_writers_share_and_the_event_loop_never_makes(tmp_path):
    with traced(tmp_path, "delay_enter=30ms") as (server, syncs):
        at_start = len(syncs())

        def synced(reply):
            nonlocal so_far
            assert reply.is_success and so_far < (so_far := len(syncs()))
            return reply

        http = client(server, "Ada")
        state, so_far = new_game(http), len(syncs())
        for _ in range(8):
            state = synced(http.post(next_move(state))).json()
        synced(http.put("/me/password", json={"password": "new"}))

        def play(game):
            for _ in range(10):
                game = done(server.http.post(next_move(game)))

        games, so_far = [new_game(server.http) for _ in range(16)], len(syncs())
        together(play, games)
        assert len(syncs()) - so_far < 16 * 10 / 2
        assert server.process.pid not in syncs()[at_start:]


def test_a_move_whose_sync_fails_is_in_doubt_and_is_shown_to_no_one(tmp_path):
    with traced(tmp_path, "error=EIO:when=40") as (server, _):
        state = new_game(server.http)
        for moves in count():
            assert moves < 40
            if not (reply := server.http.post(next_move(state))).is_success:
                break
            state = reply.json()
        assert_unavailable(reply)
        assert reply.json()["maybe_done"] is True
        assert done(server.http.get(f"/games/{state['id']}")) == state
        assert done(server.http.post(next_move(state)))["version"] == state["version"] + 1
