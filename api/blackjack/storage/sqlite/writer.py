"""Group commit: the writes that are waiting share one transaction, and so one wait for the disk.

Their work runs on the event loop, and the commit on a thread. No one is answered before the commit is on the disk, and
no reader sees it sooner.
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

from blackjack.storage.database import PATIENCE, T, Work
from blackjack.storage.errors import DatabaseUnavailable, first_line
from blackjack.storage.sqlite.connections import driver_of, engine_for, is_busy, require_format, run
from blackjack.storage.sqlite.file_watch import FileWatch
from blackjack.storage.sqlite.wal import checkpoint

_CHANGES_PER_CHECKPOINT = 600
"""In rows."""
_CHECKPOINT_PATIENCE = 0.1
_log = logging.getLogger("blackjack")


@dataclass(slots=True)
class _Write:
    work: Work[Any]
    outcome: asyncio.Future[Any]
    has_run: bool = False
    result: Any = None
    error: Exception | None = None


class Writer:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._connection = engine_for(file).connect()
        self._driver = driver_of(self._connection)
        self._watch = FileWatch(file, self._driver)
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
        timer = loop.call_later(PATIENCE, _give_up, write)
        try:
            result: T = await write.outcome
            return result
        finally:
            timer.cancel()

    async def aclose(self) -> None:
        if self._draining:
            await self._draining
        self._thread.shutdown()
        with self._watch.closing():
            self._connection.close()

    async def _drain(self) -> None:
        while self._waiting:
            group, self._waiting = [write for write in self._waiting if not write.outcome.done()], []
            failure = None
            try:
                await self._store(group)
            except Exception as error:
                failure = error
                with suppress(sqlite3.Error):
                    self._driver.rollback()
            # A refusal waits for the commit too, since it may rest on an earlier write of the group.
            for write in group:
                _answer(write, failure or write.error)
            if not failure and self._driver.total_changes - self._changes_at_checkpoint >= _CHANGES_PER_CHECKPOINT:
                await asyncio.get_running_loop().run_in_executor(self._thread, self._checkpoint)

    async def _store(self, group: list[_Write]) -> None:
        self._driver.execute("BEGIN IMMEDIATE")
        if self._watch.is_replaced():
            raise DatabaseUnavailable("its file or its log has been moved or replaced: start the server again")
        require_format(self._connection)
        for write in group:
            self._run_in_savepoint(write)
        try:
            await asyncio.get_running_loop().run_in_executor(self._thread, self._driver.commit)
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_IOERR_FSYNC:  # it is in the log, where a restart may find it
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
            checkpoint(self._file, _CHECKPOINT_PATIENCE)
            self._changes_at_checkpoint = self._driver.total_changes
        except sqlite3.Error as error:  # the next write tries again
            if not is_busy(error):
                _log.warning("The database's log cannot be folded in, and grows: %s", first_line(error))


def _answer(write: _Write, error: Exception | None) -> None:
    if write.outcome.done():
        return
    if error:
        write.outcome.set_exception(error)
    else:
        write.outcome.set_result(write.result)


def _give_up(write: _Write) -> None:
    _answer(write, DatabaseUnavailable("the disk did not answer in time", maybe_done=write.has_run))
