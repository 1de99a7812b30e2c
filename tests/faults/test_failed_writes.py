"""A failed write leaves the game unchanged, and reads still work."""

import signal
from contextlib import contextmanager

from tests.faults.playing import assert_record_matches_game, assert_unavailable, client, new_game, next_move, ok_json
from tests.servers import Server, wait_for
from tests.storage.direct import run_sql

# SIGUSR1 limits file size to half a page past the end of the WAL, so that the next write fails part-way.
WITH_FILLABLE_DISK = """
import os, resource, signal, sys
log = sys.argv[sys.argv.index("--database") + 1] + "-wal"
original = resource.getrlimit(resource.RLIMIT_FSIZE)
def limit(size, message):
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, original[1]))
    os.write(1, message)
signal.signal(signal.SIGUSR1, lambda *_: limit(os.path.getsize(log) + 2048, b"disk full"))
signal.signal(signal.SIGUSR2, lambda *_: limit(original[0], b"disk cleared"))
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
        state = ok_json(http.post(next_move(state)))
    return state


def assert_nothing_is_lost(server, location, fault):
    http = client(server, "Ada")
    state = in_second_round(http)
    path = f"/games/{state['id']}"
    run_sql(location, "UPDATE tokens SET used_at = used_at - 60")  # so that each request tries to update its token
    with fault:
        assert_unavailable(http.get("/health"))
        for write in (f"{path}/hit", f"{path}/stay", f"{path}/new", "/games"):
            assert_unavailable(http.post(write))
        assert_unavailable(http.post("/players", json={"name": "Bo"}))
        assert_unavailable(http.delete(path))
        assert_unavailable(http.delete("/me"))
        assert ok_json(http.get(path)) == state
        assert ok_json(http.get(f"{path}/review"))["round_count"] == 1
        assert ok_json(http.get("/players?offset=2000"))["total"] == 1
        assert_record_matches_game(http, state)
    assert ok_json(http.get("/health"))["status"] == "ok"
    after = ok_json(http.post(f"{path}/stay"))
    assert (after["version"], after["hands"][0]["cards"]) == (state["version"] + 1, state["hands"][0]["cards"])
    assert_record_matches_game(http, after)
    assert "Traceback" not in server.log


def test_a_full_disk_loses_nothing_on_sqlite(tmp_path):
    file = tmp_path / "blackjack.db"
    with Server("--idle-token-days", "0.1", database=file, setup=WITH_FILLABLE_DISK) as server:
        assert_nothing_is_lost(server, file, full_disk(server))
        server.kill()
    assert run_sql(file, "PRAGMA integrity_check") == [("ok",)]
    assert run_sql(file, "SELECT version FROM games") == [(4,)]


def test_failed_commits_lose_nothing_on_postgres(postgres):
    url = postgres.new_schema()
    with Server("--idle-token-days", "0.1", database=url) as server:
        assert_nothing_is_lost(server, url, failing_commits(url))
