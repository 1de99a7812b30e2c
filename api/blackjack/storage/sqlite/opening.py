"""Making a SQLite database ready for use: checked, and then made or upgraded."""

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
from blackjack.storage.sqlite.connections import connect, engine_for, is_busy
from blackjack.storage.sqlite.copies import copy_into, free_name, put_in_place
from blackjack.storage.sqlite.wal import checkpoint, log_of, refuse_foreign_log

_PATIENCE = 60.0
_log = logging.getLogger("blackjack")


def prepare_memory() -> Connection:
    connection = engine_for(None).connect()
    migrate(connection)
    connection.commit()
    return connection


def prepare_file(path: Path, allowed: Allowed) -> tuple[Path, bool]:
    """Returns the file itself, since SQLite keeps its log beside that and not beside a link, and whether it is new."""
    file = Path(os.path.realpath(path))
    if allowed is Allowed.NOTHING and not file.exists():
        raise CannotOpen("there is no such file")
    if file.exists() and not file.is_file():
        raise CannotOpen("it is a folder, not a file" if file.is_dir() else "it is not a file")
    refuse_foreign_log(file)
    _make_writable_file(file)
    _check_content(file, allowed)
    with engine_for(file, patience=_PATIENCE).connect() as connection:
        _turn_on_wal(connection)
        # Twice, so that the log fits no copy that was taken until now.
        _checkpoint(file)
        is_new = _migrate(connection, file, allowed)
        _checkpoint(file)
    return file, is_new


def _checkpoint(file: Path) -> None:
    with suppress(sqlite3.OperationalError):  # on a full disk the server still starts, and serves reads
        checkpoint(file, _PATIENCE, shrink=True)


def _make_writable_file(file: Path) -> None:
    with suppress(FileExistsError):  # a file in the folder's place is named by the next step
        file.parent.mkdir(mode=0o700, parents=True)
    with suppress(FileExistsError):
        file.touch(mode=0o600, exist_ok=False)
    # Root could write to a file that is marked read-only, but someone marked it for a reason.
    if not (file.stat().st_mode & 0o222 and os.access(file, os.W_OK) and os.access(file.parent, os.W_OK)):
        raise CannotOpen("the file or its folder cannot be written")
    if not file.stat().st_size:
        with suppress(PermissionError):  # another user made it ready, and chose its mode
            file.chmod(0o600)


def _check_content(file: Path, allowed: Allowed) -> None:
    # SQLite takes a file of one byte for an empty database, and would write over it.
    if file.stat().st_size == 1:
        raise CannotOpen("file is not a database")
    # A writer, on closing, would fold a crashed server's log into the file. A reader would leave an empty log behind.
    with engine_for(file, "mode=ro" if log_of(file).exists() else "mode=rw", _PATIENCE).connect() as reader:
        reader.exec_driver_sql("BEGIN")
        check_format(reader, allowed)


def _turn_on_wal(connection: Connection) -> None:
    """This one statement does not wait for a lock, which another server that is starting may hold."""
    deadline = time.monotonic() + _PATIENCE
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
    """The old format's copy gets its name last, so an upgrade that is cut off again and again leaves only one."""
    pending = file.with_name(f".{file.name}.upgrading")
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    try:
        found = migrate(connection, allowed, before_upgrade=partial(_copy, file, pending))
        if found not in (None, latest_format()):
            kept = free_name(file, f"format-{found}")
            put_in_place(pending, kept)
            _log.warning("The database as it was before the upgrade is kept as %s.", kept)
    finally:
        pending.unlink(missing_ok=True)
    connection.commit()
    return found is None


def _copy(file: Path, copy: Path) -> None:
    copy.unlink(missing_ok=True)
    with closing(connect(file, patience=_PATIENCE)) as source:
        copy_into(copy, source)
