"""The write-ahead log (WAL): checkpointing it, and checking that it belongs to the database file.

SQLite applies any WAL that it finds next to a file, and a WAL written for another file corrupts it. So after each
checkpoint we commit two header fields. They stay in the WAL until the next checkpoint copies them to the file.

- `user_version` holds two stamps: the file's current one and a new random one. A file with neither is a different file.
- `application_id` holds the file's `schema_version`, which only grows, but restarts in a copy made by SQLite's backup.
"""

import secrets
import sqlite3
import struct
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import IO

from blackjack.storage.errors import CannotOpen
from blackjack.storage.sqlite.connections import connect, error_code

_HEADER = struct.Struct(">18xB21xi16xi")
"""Three fields of the file's header: the write version, `schema_version` and `user_version`."""
_WAL_MODE = 2
"""The write version of a file in WAL mode. A backup has 1."""
_STAMP_RANGE = 2**15


def wal_path(file: Path) -> Path:
    return Path(f"{file}-wal")


def sidecar_files(file: Path) -> list[Path]:
    return [Path(f"{file}{suffix}") for suffix in ("-wal", "-shm", "-journal")]


def checkpoint(file: Path, lock_timeout: float, *, shrink: bool = False) -> None:
    """Copy the WAL into the file while a second connection holds the write lock.

    Before 3.51.3, SQLite can lose commits if a checkpoint starts just as another connection writes (its
    "WAL-reset bug"). Its automatic checkpoints do not block writers, so they are turned off.
    """
    new_connection = partial(connect, file, lock_timeout=lock_timeout)
    with closing(new_connection()) as writer, closing(new_connection()) as checkpointer:
        with writer:
            writer.execute("BEGIN IMMEDIATE")
            busy, frames, copied = checkpointer.execute("PRAGMA wal_checkpoint").fetchone()
            stamps, schema_version = _pragma(writer, "user_version"), _pragma(writer, "schema_version")
        if busy or copied < frames:  # a reader still needs the rest
            return
        if shrink:
            writer.execute("PRAGMA journal_size_limit = 0")
        with writer:  # only a transaction that begins after the checkpoint restarts the WAL
            writer.execute("BEGIN IMMEDIATE")
            if _pragma(writer, "user_version") == stamps:
                file_stamp, new = stamps % _STAMP_RANGE, 1 + secrets.randbelow(_STAMP_RANGE - 1)
                writer.execute(f"PRAGMA user_version = {file_stamp * _STAMP_RANGE + new}")
                writer.execute(f"PRAGMA application_id = {schema_version}")


def clear_stamps(connection: sqlite3.Connection) -> None:
    """Reset the header fields of a copy, which no WAL belongs to."""
    connection.executescript("PRAGMA user_version = 0; PRAGMA application_id = 0")


def wal_matches(file: IO[bytes], connection: sqlite3.Connection) -> bool:
    """Whether the WAL belongs to this file. Call it in a transaction, so that no checkpoint overtakes the reader."""
    write_version, schema_version, stamps = _header(file)
    has_stamp = stamps % _STAMP_RANGE in divmod(_pragma(connection, "user_version"), _STAMP_RANGE)
    return write_version == _WAL_MODE and has_stamp and schema_version >= _pragma(connection, "application_id")


def reject_foreign_wal(file: Path) -> None:
    if has_foreign_wal(file):
        raise CannotOpen(
            f"the log {wal_path(file)} was written for another file, and would corrupt this one. If you replaced or "
            "deleted the database on purpose, move that log away. `blackjack restore` restores a backup safely"
        )


def has_foreign_wal(file: Path) -> bool:
    """Call this before connecting: on POSIX, closing the file here releases all of this process's locks on it."""
    try:
        if not wal_path(file).stat().st_size:
            return False
    except (FileNotFoundError, NotADirectoryError):
        return False
    if not file.exists():
        return True
    with file.open("rb", buffering=0) as content:
        if _header(content)[0] != _WAL_MODE:  # SQLite would delete the WAL of an empty file
            return True
        with closing(read_only(file)) as reader:
            reader.execute("BEGIN")
            is_stamped = _pragma(reader, "user_version")  # formats 1 and 2 wrote no stamps
            return not (wal_matches(content, reader) and (is_stamped or _passes_integrity_check(reader)))


def read_only(file: Path) -> sqlite3.Connection:
    """A connection that never checkpoints. While it is open, closing another connection does not checkpoint either."""
    return sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True, isolation_level=None)


def _passes_integrity_check(connection: sqlite3.Connection) -> bool:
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
