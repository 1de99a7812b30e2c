"""Detects a database that is moved or overwritten while open. SQLite would keep writing, and lose or corrupt data."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from blackjack.storage.sqlite.wal import read_only, wal_matches, wal_path


class FileWatcher:
    def __init__(self, file: Path, connection: sqlite3.Connection) -> None:
        self._file, self._wal, self._connection = file, wal_path(file), connection
        self._file_status, self._wal_status = file.stat(), self._wal.stat()
        self._content = file.open("rb", buffering=0)  # kept open, since closing it would drop SQLite's locks

    def is_replaced(self) -> bool:
        """The connection must be in a transaction."""
        try:
            status, wal_status = self._file.stat(), self._wal.stat()
        except OSError:
            return True
        in_place = os.path.samestat(status, self._file_status) and os.path.samestat(wal_status, self._wal_status)
        if not in_place or self._is_overwritten(status):
            return True
        self._file_status = status
        return False

    @contextmanager
    def closing(self) -> Iterator[None]:
        """Wrap the closing of the last connection, to stop it from checkpointing the WAL into an overwritten file."""
        with self._content, ExitStack() as stack:
            with suppress(OSError, sqlite3.Error), self._connection:
                self._connection.execute("BEGIN")
                if self._is_overwritten(os.fstat(self._content.fileno())):
                    stack.enter_context(closing(read_only(self._file))).execute("PRAGMA user_version").fetchall()
            yield

    def _is_overwritten(self, status: os.stat_result) -> bool:
        """A new modification time is not enough to tell, because a checkpoint also changes it."""
        changed = status.st_mtime_ns != self._file_status.st_mtime_ns
        return changed and not wal_matches(self._content, self._connection)
