"""SQLite, in a file or in memory.

A short transaction takes less time than handing it to a thread, so it runs on the event loop. It never waits there
for the disk, nor for another process's lock: it gives way and tries again.
"""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from blackjack.storage.database import PATIENCE, T, Work, give_way
from blackjack.storage.errors import CannotOpen, Conflict, DatabaseUnavailable, as_bug, driver_error, first_line
from blackjack.storage.migrate import Allowed
from blackjack.storage.sqlite.connections import driver_of, engine_for, error_code, is_busy, require_format, run
from blackjack.storage.sqlite.opening import prepare_file, prepare_memory
from blackjack.storage.sqlite.writer import Writer

_ROUNDS_KEPT_IN_MEMORY = 1000
_OUR_MISTAKES = (0, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH, sqlite3.SQLITE_MISUSE)
"""0 stands for an error of the driver's own, which has no code."""


class SQLite:
    def __init__(self, path: Path | None, allowed: Allowed) -> None:
        self.name = str(path) if path else "memory, until it stops"
        self.kept_rounds = None if path else _ROUNDS_KEPT_IN_MEMORY
        self.is_new = False
        # Memory has one connection, for everything.
        self._engine: Engine | None = None
        self._writer: Writer | None = None
        if not path:
            self._reader = prepare_memory()
            return
        try:
            file, self.is_new = prepare_file(path, allowed)
            self._engine = engine_for(file)
            self._reader, self._writer = self._engine.connect(), Writer(file)
        except (CannotOpen, OSError, sqlite3.Error, DBAPIError) as error:
            cause = getattr(error, "strerror", None) or driver_error(error)
            raise CannotOpen(f"Cannot use the database {path}: {cause}.") from error

    async def read(self, work: Work[T], *, lengthy: bool = False) -> T:
        return await self._retrying(self._read_on_thread if lengthy else self._read, work)

    async def write(self, work: Work[T]) -> T:
        return await self._retrying(self._writer.write if self._writer else self._write_in_memory, work)

    async def check(self, work: Work[T]) -> T:
        return await self.write(work)

    async def listen(self, hear: Callable[[str], None]) -> None:
        return

    async def aclose(self) -> None:
        self._reader.close()
        if self._writer:
            await self._writer.aclose()

    async def _read(self, work: Work[T]) -> T:
        return run(self._reader, work)

    async def _read_on_thread(self, work: Work[T]) -> T:
        if not self._engine:
            return await self._read(work)
        return await asyncio.to_thread(_read_apart, self._engine, work)

    async def _write_in_memory(self, work: Work[T]) -> T:
        with driver_of(self._reader) as driver:
            driver.execute("BEGIN IMMEDIATE")
            return run(self._reader, work)

    async def _retrying(self, attempt: Callable[[Work[T]], Awaitable[T]], work: Work[T]) -> T:
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                return await attempt(work)
            except (Conflict, sqlite3.Error, DBAPIError) as error:
                if not isinstance(error, Conflict) and error_code(error) in _OUR_MISTAKES:
                    require_format(self._reader)  # the statement may be right, and the tables a later release's
                    raise as_bug(error) from None
                if not (isinstance(error, Conflict) or is_busy(error)) or time.monotonic() > deadline:
                    raise DatabaseUnavailable(first_line(driver_error(error))) from error
            await give_way()


def _read_apart(engine: Engine, work: Work[T]) -> T:
    with engine.connect() as connection:
        return run(connection, work)
