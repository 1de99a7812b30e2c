"""A write that fails leaves the game as it was, and reads go on."""

import signal
import sys
from contextlib import contextmanager

from tests.faults.playing import assert_books_balance, assert_unavailable, client, done, new_game, next_move
from tests.servers import Server, wait_for
from tests.storage.direct import connected, run_sql

# On a signal, no file may grow past half a page beyond the end of the database's log: a write is cut off in its middle.
ON_A_SMALL_DISK = """
import os, resource, signal, sys
from blackjack.cli import main
log = sys.argv[sys.argv.index("--database") + 1] + "-wal"
roomy = resource.getrlimit(resource.RLIMIT_FSIZE)
def limit(size, news):
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, roomy[1]))
    os.write(1, news)
signal.signal(signal.SIGUSR1, lambda *_: limit(os.path.getsize(log) + 2048, b"disk full"))
signal.signal(signal.SIGUSR2, lambda *_: limit(roomy[0], b"disk cleared"))
main()
"""
FAIL_ON_COMMIT = (
    "CREATE FUNCTION fail() RETURNS trigger AS 'BEGIN RAISE disk_full; END' LANGUAGE plpgsql",
    *(
        f"CREATE CONSTRAINT TRIGGER fail AFTER INSERT OR UPDATE OR DELETE ON {table} "
        "INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION fail()"
        for table in ("games", "rounds", "tokens")
    ),
)


@contextmanager
def full_disk(server):
    server.process.send_signal(signal.SIGUSR1)
    wait_for(lambda: "disk full" in server.log, "the disk to fill")
    yield
    server.process.send_signal(signal.SIGUSR2)
    wait_for(lambda: "disk cleared" in server.log, "the disk to be cleared")


@contextmanager
def failing_commits(url):
    run_sql(url, *FAIL_ON_COMMIT)
    yield
    run_sql(url, "DROP FUNCTION fail CASCADE")


def in_second_round(http):
    state = new_game(http)
    for _ in range(3):
        state = done(http.post(next_move(state)))
    return state


def assert_nothing_is_lost(server, location, fault):
    http = client(server, "Ada")
    state = in_second_round(http)
    path = f"/games/{state['id']}"
    run_sql(location, "UPDATE tokens SET used_at = used_at - 60")  # so each request has its use to write down
    with fault:
        assert_unavailable(http.get("/health"))
        for write in (f"{path}/hit", f"{path}/stay", f"{path}/new", "/games"):
            assert_unavailable(http.post(write))
        assert_unavailable(http.post("/players", json={"name": "Bo"}))
        assert_unavailable(http.delete(path))
        assert_unavailable(http.delete("/me"))
        assert done(http.get(path)) == state
        assert done(http.get(f"{path}/review"))["round_count"] == 1
        assert done(http.get("/players?offset=2000"))["total"] == 1
        assert_books_balance(http, state)
    assert done(http.get("/health"))["status"] == "ok"
    after = done(http.post(f"{path}/stay"))
    assert (after["version"], after["hands"][0]["cards"]) == (state["version"] + 1, state["hands"][0]["cards"])
    assert_books_balance(http, after)
    assert "Traceback" not in server.log


def test_sqlites_disk_fills(tmp_path):
    file, command = tmp_path / "blackjack.db", (sys.executable, "-B", "-c", ON_A_SMALL_DISK)
    with Server("--idle-token-days", "0.1", database=file, command=command) as server:
        assert_nothing_is_lost(server, file, full_disk(server))
        server.kill()
    assert run_sql(file, "PRAGMA integrity_check") == [("ok",)]
    assert run_sql(file, "SELECT version FROM games") == [(4,)]


def test_postgres_fails_to_commit(postgres):
    url = postgres.new_database()
    with Server("--idle-token-days", "0.1", database=url) as server:
        assert_nothing_is_lost(server, url, failing_commits(url))


def test_another_program_holds_sqlites_lock(tmp_path):
    with Server(database=tmp_path / "blackjack.db") as server:
        state = in_second_round(server.http)
        with connected(tmp_path / "blackjack.db") as other:
            other.exec_driver_sql("BEGIN IMMEDIATE")
            assert_unavailable(server.http.post(next_move(state)))
            assert done(server.http.get(f"/games/{state['id']}")) == state
        assert done(server.http.post(next_move(state)))["version"] == state["version"] + 1
