"""A bad database file stops the server with a one-line error, and is left unchanged."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from blackjack.storage.location import prepare_database
from tests.forking import run_forked
from tests.storage.direct import run_sql

# Root can write anywhere, so switch to the user `nobody`. Import first, since `nobody` may not be able to read Python.
WITHOUT_PRIVILEGE = """
import os, pwd, sys, encodings.idna
if os.geteuid() == 0:
    nobody = pwd.getpwnam("nobody")
    os.setgroups([])
    os.setgid(nobody.pw_gid)
    os.setuid(nobody.pw_uid)
open(sys.argv[-1], "rb").close()
"""


def newer(file):
    prepare_database(str(file))
    run_sql(file, "UPDATE alembic_version SET version_num = '999'")


def newer_and_killed(file):
    """The format change is still only in the WAL."""
    live = file.with_name("live.db")
    prepare_database(str(live))
    with closing(sqlite3.connect(live, isolation_level=None)) as connection:
        connection.execute("UPDATE alembic_version SET version_num = '999'")
        for suffix in ("", "-wal", "-shm"):
            shutil.copy(f"{live}{suffix}", f"{file}{suffix}")


def truncated(file):
    prepare_database(str(file))
    os.truncate(file, file.stat().st_size // 2)


def read_only(file):
    prepare_database(str(file))
    file.chmod(0o444)


BAD_FILES = {
    "text": (lambda file: file.write_text("Dear diary,\n" * 100), "not a database"),
    "one byte": (lambda file: file.write_text("\n"), "not a database"),
    "truncated": (truncated, "malformed"),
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


def assert_refused(file, cause, setup=""):
    before = files_in(file.parent)
    result = run_forked("serve", "--port", "0", "--database", file, setup=setup)
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (1, "", 1), result.stderr
    assert str(file) in result.stderr and cause in result.stderr
    assert files_in(file.parent) == before


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_file_is_refused(tmp_path, kind):
    make, cause = BAD_FILES[kind]
    make(tmp_path / "blackjack.db")
    assert_refused(tmp_path / "blackjack.db", cause)


@pytest.mark.parametrize(("file_mode", "folder_mode"), [(0o464, 0o777), (0o666, 0o555)], ids=["file", "folder"])
def test_a_file_or_folder_that_the_user_cannot_write_is_refused(file_mode, folder_mode):
    with tempfile.TemporaryDirectory() as folder:  # other users cannot enter pytest's tmp_path
        file = Path(folder, "blackjack.db")
        prepare_database(str(file))
        file.chmod(file_mode)
        file.parent.chmod(folder_mode)
        assert_refused(file, "cannot be written", WITHOUT_PRIVILEGE)
