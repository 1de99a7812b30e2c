"""SQLite, in a file or in memory.

A short transaction takes less time than handing it to a thread, so it runs on the event loop. It never blocks the loop
on the disk or on another process's lock: it backs off and retries.
"""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from blackjack.storage.database import TIMEOUT, T, Work, back_off
from blackjack.storage.errors import CannotOpen, Conflict, DatabaseUnavailable, as_bug, driver_error, first_line
from blackjack.storage.migrate import Allowed
from blackjack.storage.sqlite.connections import error_code, is_busy, raw_connection, require_format, run, sqlite_engine
from blackjack.storage.sqlite.opening import prepare_file, prepare_memory
from blackjack.storage.sqlite.writer import Writer

_ROUNDS_KEPT_IN_MEMORY = 1000
_BUG_CODES = (0, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH, sqlite3.SQLITE_MISUSE)
"""Error codes that mean a bug in our SQL. 0 stands for an error raised by the driver, which has no code."""


class SQLite:
    def __init__(self, path: Path | None, allowed: Allowed) -> None:
        self.name = str(path) if path else "memory, until it stops"
        self.kept_rounds = None if path else _ROUNDS_KEPT_IN_MEMORY
        self.is_new = False
        # An in-memory database uses one connection for both reads and writes.
        self._engine: Engine | None = None
        self._writer: Writer | None = None
        if not path:
            self._reader = prepare_memory()
            return
        try:
            file, self.is_new = prepare_file(path, allowed)
            self._engine = sqlite_engine(file)
            self._reader, self._writer = self._engine.connect(), Writer(file)
        except (CannotOpen, OSError, sqlite3.Error, DBAPIError) as error:
            cause = getattr(error, "strerror", None) or driver_error(error)
            raise CannotOpen(f"Cannot use the database {path}: {cause}.") from error

    async def read(self, work: Work[T], *, lengthy: bool = False) -> T:
        return await self._with_retries(self._read_on_thread if lengthy else self._read, work)

    async def write(self, work: Work[T]) -> T:
        return await self._with_retries(self._writer.write if self._writer else self._write_in_memory, work)

    async def check(self, work: Work[T]) -> T:
        return await self.write(work)

    async def listen(self, on_message: Callable[[str], None]) -> None:
        return

    async def aclose(self) -> None:
        self._reader.close()
        if self._writer:
            await self._writer.aclose()

    async def _read(self, work: Work[T]) -> T:
        return run(self._reader, work)

    async def _read_on_thread(self, work: Work[T]) -> T:
        def read(engine: Engine) -> T:
            with engine.connect() as connection:
                return run(connection, work)

        return await asyncio.to_thread(read, self._engine) if self._engine else run(self._reader, work)

    async def _write_in_memory(self, work: Work[T]) -> T:
        with raw_connection(self._reader) as driver:
            driver.execute("BEGIN IMMEDIATE")
            return run(self._reader, work)

    async def _with_retries(self, attempt: Callable[[Work[T]], Awaitable[T]], work: Work[T]) -> T:
        deadline = time.monotonic() + TIMEOUT
        while True:
            try:
                return await attempt(work)
            except (Conflict, sqlite3.Error, DBAPIError) as error:
                if not isinstance(error, Conflict) and error_code(error) in _BUG_CODES:
                    require_format(self._reader)  # a newer release may have changed the tables
                    raise as_bug(error) from None
                if not (isinstance(error, Conflict) or is_busy(error)) or time.monotonic() > deadline:
                    raise DatabaseUnavailable(first_line(driver_error(error))) from error
            await back_off()
