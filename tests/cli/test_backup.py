import os
import re
import stat
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import pytest
from typer.testing import CliRunner

from blackjack.cli import app
from blackjack.storage.location import prepare_database
from tests.faults.playing import assert_record_matches_game, client, new_game, next_move, ok_json
from tests.forking import run_forked
from tests.servers import Server, wait_for
from tests.storage.direct import FORMAT, run_sql


def test_a_backup_taken_during_play_is_consistent_and_playable(tmp_path):
    live, copy, copied = tmp_path / "live.db", tmp_path / "copies/copy.db", Event()
    copy.parent.mkdir()
    with Server(database=live) as server, ThreadPoolExecutor(1) as thread:
        http = client(server, "Ada")
        states = [new_game(http, table="vegas-strip")]

        def play():
            while not copied.is_set():
                states.append(ok_json(http.post(next_move(states[-1]))))

        playing = thread.submit(play)
        try:
            wait_for(lambda: len(states) > 10, "some moves")
            acknowledged = states[-1]["version"]
            run_forked("backup", copy, "--database", live).check_returncode()
        finally:
            copied.set()
        playing.result()
    assert (list(copy.parent.iterdir()), stat.S_IMODE(copy.stat().st_mode)) == ([copy], 0o600)
    assert run_sql(copy, "PRAGMA integrity_check") == [("ok",)]
    with Server(database=copy) as restored:
        http.base_url = restored.url
        state = ok_json(http.get(f"/games/{states[0]['id']}"))
        assert state["version"] >= acknowledged and state == states[state["version"]]
        assert_record_matches_game(http, ok_json(http.post(next_move(state))))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    prepare_database("live.db")
    Path("notes.txt").write_text("Dear diary,\n" * 100)
    Path("link.db").symlink_to("live.db")
    Path("empty.db").touch()
    Path("killed.db-wal").touch()
    os.mkfifo("pipe")
    return tmp_path


def run(arguments, typed=""):
    return CliRunner().invoke(app, arguments.split(), input=typed, env={"BLACKJACK_DATABASE": "live.db"})


def files_in(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("table", ["games", "players_by_key"])
def test_a_damaged_database_never_replaces_a_good_copy(folder, table):
    assert run("backup copy.db").exit_code == 0
    [(page,)] = run_sql("live.db", f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    with Path("live.db").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"damage" * 600)
    before = files_in(folder)
    result = run("backup copy.db --overwrite")
    assert (result.exit_code, result.stdout, files_in(folder)) == (1, "", before)
    assert re.search("damaged|malformed", result.stderr)


def test_overwrite_replaces_an_existing_file(folder):
    assert run("backup notes.txt --overwrite").exit_code == 0
    assert run_sql("notes.txt", "SELECT * FROM alembic_version") == [(FORMAT,)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("notes.txt", "pass --overwrite"),
        (". --overwrite", "is a folder"),
        ("pipe --overwrite", "is not a file"),
        ("live.db --overwrite", "the database itself"),
        ("link.db --overwrite", "the database itself"),
        ("live.db-wal --overwrite", "the database itself"),
        ("killed.db --overwrite", "in use, or was not closed"),
        ("missing/copy.db", "No such file or directory"),
        ("~no-such-user/copy.db", "home directory"),
        ("copy.db --database missing.db", "There is no database"),
        ("copy.db --database notes.txt", "not a database"),
        ("notes.txt --overwrite --database empty.db", "not a Blackjack database"),
        ("copy.db --database memory", "Only a SQLite file"),
        ("copy.db --database postgresql://127.0.0.1/games", "pg_dump"),
    ],
)
def test_a_refusal_is_one_line_and_changes_nothing(folder, arguments, cause):
    before = files_in(folder)
    result = run(f"backup {arguments}")
    assert (result.exit_code, len(result.stderr.splitlines())) == (1, 1) and cause in result.stderr
    assert files_in(folder) == before
