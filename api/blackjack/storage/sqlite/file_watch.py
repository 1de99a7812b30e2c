"""Notices a database that is moved or copied over while it is open. SQLite would write on, and lose or corrupt it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from blackjack.storage.sqlite.wal import log_continues, log_of, read_only


class FileWatch:
    def __init__(self, file: Path, connection: sqlite3.Connection) -> None:
        self._file, self._log, self._connection = file, log_of(file), connection
        self._file_status, self._log_status = file.stat(), self._log.stat()
        self._content = file.open("rb", buffering=0)  # kept open, since closing it would drop SQLite's locks

    def is_replaced(self) -> bool:
        """The connection must be in a transaction."""
        try:
            status, log_status = self._file.stat(), self._log.stat()
        except OSError:
            return True
        in_place = os.path.samestat(status, self._file_status) and os.path.samestat(log_status, self._log_status)
        if not in_place or self._is_overwritten(status):
            return True
        self._file_status = status
        return False

    @contextmanager
    def closing(self) -> Iterator[None]:
        """Around the closing of the last connection, which must not fold the log into a file that was copied over."""
        with self._content, ExitStack() as stack:
            with suppress(OSError, sqlite3.Error), self._connection:
                self._connection.execute("BEGIN")
                if self._is_overwritten(os.fstat(self._content.fileno())):
                    stack.enter_context(closing(read_only(self._file))).execute("PRAGMA user_version").fetchall()
            yield

    def _is_overwritten(self, status: os.stat_result) -> bool:
        """A checkpoint changes the file too."""
        changed = status.st_mtime_ns != self._file_status.st_mtime_ns
        return changed and not log_continues(self._content, self._connection)
