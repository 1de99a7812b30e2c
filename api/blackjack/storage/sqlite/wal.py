"""The write-ahead log: folding it into the file, and telling whether it belongs to the file.

SQLite applies any log that it finds beside a file, and one that was written for another file corrupts it. So each
checkpoint is followed by a commit that puts two numbers in the log's copy of the header. `application_id` is the file's
fingerprint as it then stands, and a random `user_version` gives the file a new one at the next checkpoint. A file with
neither of those fingerprints is not the one that the log continues.
"""

import secrets
import sqlite3
import struct
from contextlib import closing
from pathlib import Path

from blackjack.storage.errors import CannotOpen
from blackjack.storage.sqlite.connections import connect

_HEADER = struct.Struct(">18xB21xi16xi")
"""Of the file's header: whether it uses a log, `schema_version` and `user_version`."""
_USES_LOG = 2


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
            fingerprint = _fingerprint(guard)
        if busy or folded < frames:  # a reader still needs the rest
            return
        if shrink:
            guard.execute("PRAGMA journal_size_limit = 0")
        with guard:  # only a transaction that begins after the checkpoint starts the log afresh
            guard.execute("BEGIN IMMEDIATE")
            if _fingerprint(guard) == fingerprint:
                guard.execute(f"PRAGMA application_id = {fingerprint}")
                guard.execute(f"PRAGMA user_version = {1 + secrets.randbelow(2**31 - 1)}")


def refuse_foreign_log(file: Path) -> None:
    if has_foreign_log(file):
        raise CannotOpen(
            f"the log {log_of(file)} was written for another file, and would corrupt this one. If you replaced or "
            "deleted the database on purpose, delete that log too. `blackjack restore` puts a backup in place safely"
        )


def has_foreign_log(file: Path) -> bool:
    """Ask before opening the file: on POSIX, reading it directly drops this process's locks on it."""
    try:
        if not log_of(file).stat().st_size:
            return False
    except (FileNotFoundError, NotADirectoryError):
        return False
    if _header(file)[0] != _USES_LOG:  # as a backup's says
        return True
    with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True, isolation_level=None)) as reader:
        reader.execute("BEGIN")  # no running server's checkpoint can now take the file past what is read here
        if not _pragma(reader, "user_version"):  # a log of format 1 or 2
            return False
        _, schema_version, user_version = _header(file)
        return schema_version ^ user_version not in (_pragma(reader, "application_id"), _fingerprint(reader))


def _header(file: Path) -> tuple[int, ...]:
    try:
        with file.open("rb") as content:
            return _HEADER.unpack(content.read(_HEADER.size))
    except (FileNotFoundError, struct.error):
        return 0, 0, 0


def _fingerprint(connection: sqlite3.Connection) -> int:
    """A copy made by SQLite's own backup has the same `user_version`, but another `schema_version`."""
    return _pragma(connection, "schema_version") ^ _pragma(connection, "user_version")


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchone()[0])
