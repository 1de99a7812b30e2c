"""One clear line at start, and the file is untouched."""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from blackjack.storage.location import prepare_database
from tests.forking import run_forked
from tests.storage.direct import run_sql

# Root may write anywhere. It becomes nobody after the imports, since nobody may not be able to read this Python.
WITHOUT_PRIVILEGE = """
import os, pwd, sys, blackjack.cli.running, encodings.idna
if os.geteuid() == 0:
    nobody = pwd.getpwnam("nobody")
    os.setgroups([])
    os.setgid(nobody.pw_gid)
    os.setuid(nobody.pw_uid)
open(sys.argv[-1], "rb").close()
blackjack.cli.main()
"""


def newer(file):
    prepare_database(str(file))
    run_sql(file, "UPDATE alembic_version SET version_num = '999'")


def newer_and_killed(file):
    """The news of its format is still in the log."""
    live = file.with_name("live.db")
    prepare_database(str(live))
    with closing(sqlite3.connect(live, isolation_level=None)) as connection:
        connection.execute("UPDATE alembic_version SET version_num = '999'")
        for suffix in ("", "-wal", "-shm"):
            shutil.copy(f"{live}{suffix}", f"{file}{suffix}")


def cut_short(file):
    prepare_database(str(file))
    os.truncate(file, file.stat().st_size // 2)


def read_only(file):
    prepare_database(str(file))
    file.chmod(0o444)


BAD_FILES = {
    "text": (lambda file: file.write_text("Dear diary,\n" * 100), "not a database"),
    "one byte": (lambda file: file.write_text("\n"), "not a database"),
    "cut short": (cut_short, "malformed"),
    "foreign": (lambda file: run_sql(file, "CREATE TABLE games (title)"), "another program"),
    "foreign, with a log": (lambda file: run_sql(file, "PRAGMA journal_mode=WAL", "CREATE TABLE t (a)"), "another"),
    "newer": (newer, "newer format 999"),
    "newer and killed": (newer_and_killed, "newer format 999"),
    "read-only": (read_only, "cannot be written"),
}


def files_in(folder):
    """SQLite's `-shm` holds no data, and every reader writes to it."""
    files = [path for path in folder.iterdir() if not path.name.endswith("-shm")]
    return {path.name: (path.read_bytes(), path.stat().st_mode, path.stat().st_mtime_ns) for path in files}


def run_without_privilege(*arguments):
    return subprocess.run(
        [sys.executable, "-c", WITHOUT_PRIVILEGE, *arguments], capture_output=True, text=True, timeout=60
    )


def assert_refused(file, cause, run=run_forked):
    before = files_in(file.parent)
    ended = run("serve", "--port", "0", "--database", file)
    assert (ended.returncode, ended.stdout, len(ended.stderr.splitlines())) == (1, "", 1), ended.stderr
    assert str(file) in ended.stderr and cause in ended.stderr
    assert files_in(file.parent) == before


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_file_is_refused(tmp_path, kind):
    make, cause = BAD_FILES[kind]
    make(tmp_path / "blackjack.db")
    assert_refused(tmp_path / "blackjack.db", cause)


@pytest.mark.parametrize(("file_mode", "folder_mode"), [(0o464, 0o777), (0o666, 0o555)], ids=["file", "folder"])
def test_what_only_others_may_write_is_refused(file_mode, folder_mode):
    with tempfile.TemporaryDirectory() as folder:  # pytest's own are closed to other users
        file = Path(folder, "blackjack.db")
        prepare_database(str(file))
        file.chmod(file_mode)
        file.parent.chmod(folder_mode)
        assert_refused(file, "cannot be written", run_without_privilege)
