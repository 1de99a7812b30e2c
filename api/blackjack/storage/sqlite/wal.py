"""The write-ahead log: folding it into the file, and telling whether it belongs to the file.

SQLite applies any log that it finds beside a file, and one that was written for another file corrupts it. So each
checkpoint is followed by a commit that stamps the header, in the log for now and in the file from the next checkpoint.

- `user_version` has the file's stamp and a new random one. A file with neither is not the one that the log continues.
- `application_id` has the file's `schema_version`. That only grows, but starts again in a copy by SQLite's own backup.
"""

import secrets
import sqlite3
import struct
from contextlib import closing
from pathlib import Path
from typing import IO

from blackjack.storage.errors import CannotOpen
from blackjack.storage.sqlite.connections import connect, error_code

_HEADER = struct.Struct(">18xB21xi16xi")
"""Of the file's header: whether it uses a log, `schema_version` and `user_version`."""
_USES_LOG = 2
"""A backup says 1."""
_STAMPS = 2**15


def log_of(file: Path) -> Path:
    return Path(f"{file}-wal")


def companions(file: Path) -> list[Path]:
    return [Path(f"{file}{suffix}") for suffix in ("-wal", "-shm", "-journal")]


def checkpoint(file: Path, patience: float, *, shrink: bool = False) -> None:
    """Fold the log into the file, while a second connection holds the write lock.

    Before 3.51.3, SQLite can lose commits if a checkpoint starts just as another connection writes (its
    "WAL-reset bug"). Its automatic checkpoints do not keep writers out, so they are turned off.
    """
    with closing(connect(file, patience=patience)) as guard, closing(connect(file, patience=patience)) as folder:
        with guard:
            guard.execute("BEGIN IMMEDIATE")
            busy, frames, folded = folder.execute("PRAGMA wal_checkpoint").fetchone()
            stamps, schema_version = _pragma(guard, "user_version"), _pragma(guard, "schema_version")
        if busy or folded < frames:  # a reader still needs the rest
            return
        if shrink:
            guard.execute("PRAGMA journal_size_limit = 0")
        with guard:  # only a transaction that begins after the checkpoint starts the log afresh
            guard.execute("BEGIN IMMEDIATE")
            if _pragma(guard, "user_version") == stamps:
                of_file, new = stamps % _STAMPS, 1 + secrets.randbelow(_STAMPS - 1)
                guard.execute(f"PRAGMA user_version = {of_file * _STAMPS + new}")
                guard.execute(f"PRAGMA application_id = {schema_version}")


def clear_stamps(connection: sqlite3.Connection) -> None:
    """For a copy, which no log continues."""
    connection.executescript("PRAGMA user_version = 0; PRAGMA application_id = 0")


def log_continues(file: IO[bytes], connection: sqlite3.Connection) -> bool:
    """The connection must be in a transaction, so that no checkpoint takes the file past what it sees."""
    uses_log, schema_version, stamps = _header(file)
    has_stamp = stamps % _STAMPS in divmod(_pragma(connection, "user_version"), _STAMPS)
    return uses_log == _USES_LOG and has_stamp and schema_version >= _pragma(connection, "application_id")


def refuse_foreign_log(file: Path) -> None:
    if has_foreign_log(file):
        raise CannotOpen(
            f"the log {log_of(file)} was written for another file, and would corrupt this one. If you replaced or "
            "deleted the database on purpose, move that log away. `blackjack restore` puts a backup in place safely"
        )


def has_foreign_log(file: Path) -> bool:
    """Ask before connecting to the file: on POSIX, closing it here drops this process's locks on it."""
    try:
        if not log_of(file).stat().st_size:
            return False
    except (FileNotFoundError, NotADirectoryError):
        return False
    if not file.exists():
        return True
    with file.open("rb", buffering=0) as content:
        if _header(content)[0] != _USES_LOG:  # SQLite would delete the log of an empty file
            return True
        with closing(read_only(file)) as reader:
            reader.execute("BEGIN")
            is_stamped = _pragma(reader, "user_version")  # the log of format 1 or 2 is not
            return not (log_continues(content, reader) and (is_stamped or _is_sound(reader)))


def read_only(file: Path) -> sqlite3.Connection:
    """It never folds the log in, and while it is open neither does any connection that closes."""
    return sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True, isolation_level=None)


def _is_sound(connection: sqlite3.Connection) -> bool:
    try:
        return connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    except sqlite3.DatabaseError as error:
        if error_code(error) != sqlite3.SQLITE_CORRUPT:
            raise
        return False


def _header(file: IO[bytes]) -> tuple[int, ...]:
    file.seek(0)
    return _HEADER.unpack(file.read(_HEADER.size).ljust(_HEADER.size, b"\0"))


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchall()[0][0])
