import os
import shutil
import stat
from pathlib import Path

import pytest

from blackjack.storage.location import prepare_database
from tests.cli.test_backup import files_in, run
from tests.faults.playing import new_game, next_move, ok_json
from tests.servers import Server
from tests.storage.direct import run_sql
from tests.storage.formats import FORMAT_1


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    prepare_database("live.db")
    assert run("backup copy.db").exit_code == 0
    return tmp_path


def test_restore_refuses_while_a_server_runs_and_saves_a_killed_servers_last_moves(folder):
    with Server(database=folder / "live.db") as server:
        backed_up = new_game(server.http)
        assert run("backup copy.db --overwrite").exit_code == 0
        latest = ok_json(server.http.post(next_move(backed_up)))
        refused = run("restore copy.db --yes")
        assert (refused.exit_code, "is in use" in refused.stderr) == (1, True)
        latest = ok_json(server.http.post(next_move(latest)))
        server.kill()
        backup = Path("copy.db").read_bytes()
        assert "saved as" in run("restore copy.db", "y\n").stdout
        assert (sorted(files_in(folder)), Path("copy.db").read_bytes()) == (
            ["copy.db", "live.db", "live.replaced.db"],
            backup,
        )
        server.start()
        assert ok_json(server.http.get(f"/games/{backed_up['id']}")) == backed_up
        server.stop()
        assert "live.replaced-2.db" in run("restore live.replaced.db --yes").stdout
        server.start()
        assert ok_json(server.http.get(f"/games/{backed_up['id']}")) == latest


@pytest.mark.parametrize("damage", ["overwritten", "copied over", "deleted"])
def test_restore_repairs_a_database_that_no_server_can_open(folder, damage):
    with Server(database=folder / "live.db") as server:
        new_game(server.http)
        server.kill()
    Path("live.db").unlink()
    if damage != "deleted":
        Path("live.db").write_bytes(b"damage" * 9000 if damage == "overwritten" else Path("copy.db").read_bytes())
    before = files_in(folder)
    assert run("restore copy.db --yes").exit_code == 0
    prepare_database("live.db")
    assert run_sql("live.db", "SELECT count(*) FROM games") == [(0,)]
    after = files_in(folder)
    assert [after.get(f"live.replaced.db{suffix}") for suffix in ("", "-wal")] == [
        before.get("live.db"),
        before["live.db-wal"],
    ]


def test_an_earlier_releases_backup_is_restored_to_a_new_folder_without_confirmation(folder):
    FORMAT_1.install_at("old.db")
    Path("old.db").chmod(0o400)
    assert run("restore old.db --database new/b.db").exit_code == 0
    assert stat.S_IMODE(Path("new/b.db").stat().st_mode) == 0o600
    FORMAT_1.replay_against(str(folder / "new/b.db"))


def test_the_file_keeps_its_owner_and_its_mode(folder):
    owner = (os.getuid() or 10001, os.getgid())
    os.chown("live.db", *owner)
    Path("live.db").chmod(0o640)
    assert run("restore copy.db --yes").exit_code == 0
    found = Path("live.db").stat()
    assert (found.st_uid, found.st_gid, stat.S_IMODE(found.st_mode)) == (*owner, 0o640)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("copy.db", "Aborted"),
        ("missing.db --yes", "There is no backup"),
        (". --yes", "is a folder"),
        ("live.db --yes", "the database itself"),
        ("notes.txt --yes", "not a database"),
        ("empty.db --yes", "not a Blackjack database"),
        ("short.db --yes", "malformed"),
        ("damaged.db --yes", "damaged|malformed"),
        ("newer.db --yes", "newer format 999"),
        ("copy.db --yes --database .", "is not a file"),
        ("copy.db --yes --database postgresql://127.0.0.1/games", "pg_restore"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(folder, arguments, cause):
    intact = Path("copy.db").read_bytes()
    Path("notes.txt").write_text("Dear diary,\n" * 100)
    Path("empty.db").touch()
    Path("short.db").write_bytes(intact[: len(intact) // 2])
    Path("damaged.db").write_bytes(intact[:-4096] + b"damaged!" * 512)
    run_sql(shutil.copy("copy.db", "newer.db"), "UPDATE alembic_version SET version_num = '999'")
    before = files_in(folder)
    result = run(f"restore {arguments}", "n\n")
    assert (result.exit_code, result.stdout.strip()) in ((1, ""), (1, "n"))
    assert any(option in result.stderr for option in cause.split("|")), result.stderr
    assert files_in(folder) == before
