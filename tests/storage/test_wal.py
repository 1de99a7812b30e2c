"""A killed server's write-ahead log (WAL) is applied to its own database file, and never to another."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from blackjack.storage.errors import CannotOpen
from blackjack.storage.location import prepare_database
from blackjack.storage.sqlite.backup import BackupFailed, back_up, restore
from tests.faults.playing import assert_unavailable, new_game, next_move, ok_json
from tests.servers import Server, setting
from tests.storage.direct import run_sql
from tests.storage.formats import FORMAT_2


def copy_by_sqlite(source, target):
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(target)) as copy:
        live.backup(copy)


@pytest.fixture(scope="module")
def killed(tmp_path_factory):
    """A folder with a killed server's database and earlier copies of it, and the last acknowledged game state."""
    folder = tmp_path_factory.mktemp("killed")
    live = folder / "live.db"
    prepare_database(str(folder / "another database"))
    with Server(database=live, setup=setting("storage.sqlite.writer._ROWS_PER_CHECKPOINT", 60)) as server:
        state = new_game(server.http)
        server.stop()
        shutil.copy(live, folder / "plain copy of the stopped file")
        server.start()
        for move in range(60):  # past a checkpoint
            state = ok_json(server.http.post(next_move(state)))
            if move == 10:
                copy_by_sqlite(live, folder / "early copy by SQLite")
        copy_by_sqlite(live, folder / "late copy by SQLite")
        back_up(live, folder / "backup")
        state = ok_json(server.http.post(next_move(state)))
        server.kill()
    (folder / "empty file").touch()
    return folder, state


@pytest.fixture
def live(killed, tmp_path):
    """The killed server's database, moved to another folder with its WAL, as an administrator might do."""
    for name in ("live.db", "live.db-wal"):
        shutil.copy(killed[0] / name, tmp_path)
    return tmp_path / "live.db"


def test_a_databases_own_wal_is_applied(killed, live):
    prepare_database(str(live))
    assert run_sql(live, "SELECT version FROM games") == [(killed[1]["version"],)]


@pytest.mark.parametrize(
    "other",
    [
        "backup",
        "plain copy of the stopped file",
        "early copy by SQLite",
        "late copy by SQLite",
        "another database",
        "empty file",
    ],
)
def test_an_overwritten_database_is_refused_until_the_wal_is_removed(killed, live, other):
    shutil.copy(killed[0] / other, live)
    log = live.with_name("live.db-wal")
    before = live.read_bytes(), log.read_bytes()
    with pytest.raises(CannotOpen, match=r"live\.db-wal was written for another file"):
        prepare_database(str(live))
    with pytest.raises(BackupFailed, match="another file"):
        back_up(live, live.with_name("copy.db"))
    assert (live.read_bytes(), log.read_bytes()) == before
    log.unlink()
    prepare_database(str(live))
    assert run_sql(live, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize("rolled_back", [False, True])
def test_the_wal_of_an_earlier_release_is_applied(tmp_path, rolled_back):
    old = FORMAT_2.install_at(str(tmp_path / "old.db"))
    if rolled_back:
        prepare_database(old)
        restore(tmp_path / "old.format-2.db", tmp_path / "old.db", confirm=lambda: None)
    with closing(sqlite3.connect(old, isolation_level=None)) as connection:
        connection.executescript("PRAGMA journal_mode = WAL; CREATE INDEX more ON games (version); DELETE FROM tokens")
        for suffix in ("", "-wal"):
            shutil.copy(f"{old}{suffix}", tmp_path / f"killed.db{suffix}")
    prepare_database(str(tmp_path / "killed.db"))
    assert run_sql(tmp_path / "killed.db", "SELECT * FROM tokens") == []


def test_the_wal_of_an_earlier_release_is_refused_where_it_would_corrupt_the_file(tmp_path):
    old, killed = FORMAT_2.install_at(str(tmp_path / "old.db")), tmp_path / "killed.db"
    run_sql(old, "PRAGMA journal_mode = WAL")
    shutil.copy(old, killed)
    with closing(sqlite3.connect(old, isolation_level=None)) as connection:
        connection.executescript("DELETE FROM rounds; VACUUM; PRAGMA wal_checkpoint(TRUNCATE); DELETE FROM games")
        shutil.copy(f"{old}-wal", f"{killed}-wal")
    with pytest.raises(CannotOpen, match="another file"):
        prepare_database(str(killed))


def test_vacuuming_a_live_database_is_not_mistaken_for_replacing_it(tmp_path):
    with Server(database=(live := tmp_path / "live.db")) as server:
        with closing(sqlite3.connect(live, isolation_level=None)) as connection:
            connection.executescript("VACUUM; PRAGMA wal_checkpoint; ANALYZE")
        state = new_game(server.http)
        back_up(live, tmp_path / "copy.db")
        server.kill()
        server.start()
        assert ok_json(server.http.get(f"/games/{state['id']}")) == state


def test_a_running_server_never_writes_to_an_overwritten_database(tmp_path):
    with Server(database=(live := tmp_path / "live.db")) as server:
        back_up(live, copy := tmp_path / "copy.db")
        state = new_game(server.http)
        shutil.copy(copy, live)
        assert_unavailable(server.http.post(next_move(state)))
    assert live.read_bytes() == copy.read_bytes()
    with pytest.raises(CannotOpen, match="another file"):
        prepare_database(str(live))
