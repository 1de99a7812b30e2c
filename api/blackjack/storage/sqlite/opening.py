"""Prepares a SQLite database for use: checks it, then creates or upgrades it."""

import logging
import os
import sqlite3
import time
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from blackjack.storage.errors import CannotOpen
from blackjack.storage.migrate import Allowed, check_format, latest_format, migrate
from blackjack.storage.sqlite.connections import connect, is_busy, sqlite_engine
from blackjack.storage.sqlite.copies import copy_into, move_into_place, unused_name
from blackjack.storage.sqlite.wal import checkpoint, reject_foreign_wal, wal_path

_STARTUP_TIMEOUT = 60.0
_log = logging.getLogger("blackjack")


def prepare_memory() -> Connection:
    connection = sqlite_engine(None).connect()
    migrate(connection)
    connection.commit()
    return connection


def prepare_file(path: Path, allowed: Allowed) -> tuple[Path, bool]:
    """Returns the real path, because SQLite keeps the WAL there and not next to a symlink, and whether it is new."""
    file = Path(os.path.realpath(path))
    if allowed is Allowed.NOTHING and not file.exists():
        raise CannotOpen("there is no such file")
    if file.exists() and not file.is_file():
        raise CannotOpen("it is a folder, not a file" if file.is_dir() else "it is not a file")
    reject_foreign_wal(file)
    _make_writable_file(file)
    _check_content(file, allowed)
    with sqlite_engine(file, lock_timeout=_STARTUP_TIMEOUT).connect() as connection:
        _turn_on_wal(connection)
        # Checkpoint twice, so that the WAL's stamps match no copy of the file that was taken earlier.
        _checkpoint(file)
        is_new = _migrate(connection, file, allowed)
        _checkpoint(file)
    return file, is_new


def _checkpoint(file: Path) -> None:
    with suppress(sqlite3.OperationalError):  # on a full disk the server still starts, and serves reads
        checkpoint(file, _STARTUP_TIMEOUT, shrink=True)


def _make_writable_file(file: Path) -> None:
    with suppress(FileExistsError):  # if the parent is a file, the next step reports that
        file.parent.mkdir(mode=0o700, parents=True)
    with suppress(FileExistsError):
        file.touch(mode=0o600, exist_ok=False)
    # Root could write to a file that is marked read-only, but someone marked it for a reason.
    if not (file.stat().st_mode & 0o222 and os.access(file, os.W_OK) and os.access(file.parent, os.W_OK)):
        raise CannotOpen("the file or its folder cannot be written")
    if not file.stat().st_size:
        with suppress(PermissionError):  # another user created the empty file and chose its mode
            file.chmod(0o600)


def _check_content(file: Path, allowed: Allowed) -> None:
    # SQLite treats a one-byte file as an empty database, and would overwrite it.
    if file.stat().st_size == 1:
        raise CannotOpen("file is not a database")
    # Leave the files unchanged: closing a writer checkpoints a crashed server's WAL, and a reader leaves an empty WAL.
    with sqlite_engine(file, "mode=ro" if wal_path(file).exists() else "mode=rw", _STARTUP_TIMEOUT).connect() as reader:
        reader.exec_driver_sql("BEGIN")
        check_format(reader, allowed)


def _turn_on_wal(connection: Connection) -> None:
    """Retry by hand: this pragma ignores the busy timeout, and another starting server may hold the lock."""
    deadline = time.monotonic() + _STARTUP_TIMEOUT
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL").all()
        except OperationalError as error:
            if not is_busy(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
        else:
            return


def _migrate(connection: Connection, file: Path, allowed: Allowed) -> bool:
    """The pre-upgrade copy gets its final name last, so that repeatedly interrupted upgrades leave only one copy."""
    pending = file.with_name(f".{file.name}.upgrading")
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    try:
        found = migrate(connection, allowed, before_upgrade=partial(_copy, file, pending))
        if found not in (None, latest_format()):
            backup = unused_name(file, f"format-{found}")
            move_into_place(pending, backup)
            _log.warning("A copy of the database from before the upgrade is saved as %s.", backup)
    finally:
        pending.unlink(missing_ok=True)
    connection.commit()
    return found is None


def _copy(file: Path, copy: Path) -> None:
    copy.unlink(missing_ok=True)
    with closing(connect(file, lock_timeout=_STARTUP_TIMEOUT)) as source:
        copy_into(copy, source)
