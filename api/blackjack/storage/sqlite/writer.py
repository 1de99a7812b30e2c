"""Group commit: pending writes share one transaction, and so one wait for the disk.

Their work runs on the event loop, and the commit on a thread. No write returns, and no reader sees it, until the commit
is on disk.
"""

import asyncio
import logging
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from blackjack.storage.database import TIMEOUT, T, Work
from blackjack.storage.errors import DatabaseUnavailable, first_line
from blackjack.storage.sqlite.connections import is_busy, raw_connection, require_format, run, sqlite_engine
from blackjack.storage.sqlite.file_watcher import FileWatcher
from blackjack.storage.sqlite.wal import checkpoint

_ROWS_PER_CHECKPOINT = 600
_CHECKPOINT_LOCK_TIMEOUT = 0.1
_log = logging.getLogger("blackjack")


@dataclass(slots=True)
class _Write:
    work: Work[Any]
    future: asyncio.Future[Any]
    has_run: bool = False
    result: Any = None
    error: Exception | None = None


class Writer:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._connection = sqlite_engine(file).connect()
        self._driver = raw_connection(self._connection)
        self._watcher = FileWatcher(file, self._driver)
        self._thread = ThreadPoolExecutor(1, "commits")
        self._waiting: list[_Write] = []
        self._draining: asyncio.Task[None] | None = None
        self._changes_at_checkpoint = 0

    async def write(self, work: Work[T]) -> T:
        loop = asyncio.get_running_loop()
        write = _Write(work, loop.create_future())
        self._waiting.append(write)
        if not self._draining or self._draining.done():
            self._draining = loop.create_task(self._drain(), context=Context())
        timer = loop.call_later(TIMEOUT, _time_out, write)
        try:
            result: T = await write.future
            return result
        finally:
            timer.cancel()

    async def aclose(self) -> None:
        if self._draining:
            await self._draining
        self._thread.shutdown()
        with self._watcher.closing():
            self._connection.close()

    async def _drain(self) -> None:
        while self._waiting:
            group, self._waiting = [write for write in self._waiting if not write.future.done()], []
            failure = None
            try:
                await self._store(group)
            except Exception as error:
                failure = error
                with suppress(sqlite3.Error):
                    self._driver.rollback()
            # A write that raised also waits for the commit, because its error may depend on an earlier write.
            for write in group:
                _resolve(write, failure or write.error)
            if not failure and self._driver.total_changes - self._changes_at_checkpoint >= _ROWS_PER_CHECKPOINT:
                await asyncio.get_running_loop().run_in_executor(self._thread, self._checkpoint)

    async def _store(self, group: list[_Write]) -> None:
        self._driver.execute("BEGIN IMMEDIATE")
        if self._watcher.is_replaced():
            raise DatabaseUnavailable("its file or its log has been moved or replaced: restart the server")
        require_format(self._connection)
        for write in group:
            self._run_in_savepoint(write)
        try:
            await asyncio.get_running_loop().run_in_executor(self._thread, self._driver.commit)
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_IOERR_FSYNC:  # a restart may still find it in the WAL
                raise DatabaseUnavailable(first_line(error), maybe_done=True) from error
            raise

    def _run_in_savepoint(self, write: _Write) -> None:
        self._driver.execute("SAVEPOINT work")
        try:
            write.result, write.has_run = run(self._connection, write.work), True
        except Exception as error:
            if not self._driver.in_transaction:  # SQLite has rolled the whole group back, as on a full disk
                raise
            write.error = error
            self._driver.execute("ROLLBACK TO work")
        self._driver.execute("RELEASE work")

    def _checkpoint(self) -> None:
        try:
            checkpoint(self._file, _CHECKPOINT_LOCK_TIMEOUT)
            self._changes_at_checkpoint = self._driver.total_changes
        except sqlite3.Error as error:  # the next write tries again
            if not is_busy(error):
                _log.warning(
                    "A checkpoint failed, so the database's write-ahead log keeps growing: %s", first_line(error)
                )


def _resolve(write: _Write, error: Exception | None) -> None:
    if write.future.done():
        return
    if error:
        write.future.set_exception(error)
    else:
        write.future.set_result(write.result)


def _time_out(write: _Write) -> None:
    _resolve(write, DatabaseUnavailable("the disk did not answer in time", maybe_done=write.has_run))
