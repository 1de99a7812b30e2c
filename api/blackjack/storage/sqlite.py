"""SQLite, in a file or in memory.

A short transaction takes less time than handing it to a thread, so it runs on the event loop. It never waits there
for another process's lock: it gives way and tries again.
"""

import asyncio
import logging
import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, Executable, NullPool, create_engine
from sqlalchemy.exc import DBAPIError, OperationalError

from blackjack.storage.database import PATIENCE, T, Work, give_way
from blackjack.storage.errors import CannotOpen, Conflict, OutOfReach, as_bug, driver_error, first_line
from blackjack.storage.migrate import Allowed, check_format, migrate
from blackjack.storage.transaction import Parameters, Precompiled, Rows, Transaction

_ROUNDS_KEPT_IN_MEMORY = 1000
_START_PATIENCE = 60.0
_WRITES_A_CHECKPOINT = 400
_SETTINGS = (
    "synchronous = NORMAL",
    "checkpoint_fullfsync = ON",  # on macOS a plain fsync stops at the drive's cache
    "wal_autocheckpoint = 0",
    f"journal_size_limit = {32 * 2**20}",
)
_log = logging.getLogger("blackjack")
_OUR_MISTAKES = (0, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH, sqlite3.SQLITE_MISUSE)
"""0 stands for an error of the driver's own, which has no code."""


class SQLite:
    def __init__(self, path: Path | None, allowed: Allowed) -> None:
        self.name = str(path) if path else "memory, until it stops"
        self.kept_rounds = None if path else _ROUNDS_KEPT_IN_MEMORY
        try:
            if path and allowed is Allowed.NOTHING and not path.exists():
                raise CannotOpen("there is no such file")
            self._connection = _open_file(path) if path else _engine(":memory:").connect()
            self.is_new = _migrate(self._connection, allowed) and path is not None
        except (CannotOpen, OSError, sqlite3.Error, DBAPIError) as error:
            cause = getattr(error, "strerror", None) or driver_error(error)
            raise CannotOpen(f"Cannot use the database {path}: {cause}.") from error
        # Further connections, for checkpoints and for work on other threads. Memory can have none.
        self._others = path and _engine(_uri(path, "rw"))
        self._writes = 0

    async def read(self, work: Work[T], *, lengthy: bool = False) -> T:
        return await self._run(work, False, lengthy)

    async def write(self, work: Work[T], *, lengthy: bool = False) -> T:
        result = await self._run(work, True, lengthy)
        self._writes += 1
        if self._others and self._writes >= _WRITES_A_CHECKPOINT:
            self._checkpoint(self._others)
        return result

    async def check(self, work: Work[T]) -> T:
        return await self.read(work)

    async def listen(self, hear: Callable[[str], None]) -> None:
        return

    async def aclose(self) -> None:
        self._connection.close()

    def _checkpoint(self, others: Engine) -> None:
        """Fold the log into the file, while a second connection holds the write lock.

        Before 3.51.3, SQLite can lose commits if a checkpoint starts just as another connection writes (its
        "WAL-reset bug"). Its automatic checkpoints do not keep writers out, so they are turned off.
        """
        try:
            _transact_apart(others, lambda _: self._connection.exec_driver_sql("PRAGMA wal_checkpoint").all(), True)
            self._writes = 0
        except (sqlite3.Error, DBAPIError) as error:  # the next write tries again
            if not _worth_retrying(error):
                _log.warning("The database's log cannot be folded in, and grows: %s", first_line(driver_error(error)))

    async def _run(self, work: Work[T], writing: bool, lengthy: bool) -> T:
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                if lengthy and self._others:
                    return await asyncio.to_thread(_transact_apart, self._others, work, writing)
                return _transact(self._connection, work, writing)
            except (Conflict, sqlite3.Error, DBAPIError) as error:
                if not isinstance(error, Conflict) and _code(error) in _OUR_MISTAKES:
                    raise as_bug(error) from None
                if not _worth_retrying(error) or time.monotonic() > deadline:
                    raise OutOfReach(first_line(driver_error(error))) from error
            await give_way()


class _Transaction(Transaction):
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.driver: Any = connection.connection.driver_connection

    def execute(self, statement: Executable, parameters: Parameters = None) -> Rows:
        return self._connection.execute(statement, parameters)

    def rows(self, statement: Precompiled, **values: object) -> list[Any]:
        found: list[Any] = self.driver.execute(statement.sql(self._connection.dialect), values).fetchall()
        return found

    def defer(self, statement: Precompiled, **values: object) -> None:
        self.rows(statement, **values)

    def announce(self, news: str) -> None:
        return

    def mark(self) -> object:
        """The pragma counts the commits of other connections."""
        return self.driver.execute("PRAGMA data_version").fetchall(), self.driver.total_changes


def _transact(connection: Connection, work: Work[T], writing: bool) -> T:
    tx = _Transaction(connection)
    if not writing:
        return work(tx)
    tx.driver.execute("BEGIN IMMEDIATE")
    try:
        result = work(tx)
        tx.driver.execute("COMMIT")
    except BaseException:
        tx.driver.rollback()
        raise
    return result


def _transact_apart(engine: Engine, work: Work[T], writing: bool) -> T:
    with engine.connect() as connection:
        return _transact(connection, work, writing)


def _worth_retrying(error: Exception) -> bool:
    return isinstance(error, Conflict) or _code(error) == sqlite3.SQLITE_BUSY


def _code(error: Exception) -> int:
    return getattr(driver_error(error), "sqlite_errorcode", 0) & 0xFF


def _open_file(path: Path) -> Connection:
    path = Path(os.path.realpath(path))  # SQLite keeps its log beside the file itself, not beside a link to it
    if path.exists() and not path.is_file():
        raise CannotOpen("it is a folder, not a file" if path.is_dir() else "it is not a file")
    with suppress(FileExistsError):  # a file in the folder's place is named by the next step
        path.parent.mkdir(mode=0o700, parents=True)
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)
    # Root could write to a file that is marked read-only, but someone marked it for a reason.
    if not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)):
        raise CannotOpen("the file or its folder cannot be written")
    if not path.stat().st_size:
        with suppress(PermissionError):  # another user made it ready, and chose its mode
            path.chmod(0o600)
    _check_file(path)
    connection = _engine(_uri(path, "rw"), _START_PATIENCE).connect()
    _turn_on_wal(connection)
    return connection


def _check_file(path: Path) -> None:
    # SQLite takes a file of one byte for an empty database, and would write over it.
    if path.stat().st_size == 1:
        raise CannotOpen("file is not a database")
    # A writer, on closing, would fold a crashed server's log into the file. A reader would leave an empty log behind.
    mode = "ro" if Path(f"{path}-wal").exists() else "rw"
    with _engine(_uri(path, mode), _START_PATIENCE).connect() as reader:
        reader.exec_driver_sql("BEGIN")
        check_format(reader)


def _turn_on_wal(connection: Connection) -> None:
    """This one statement does not wait for a lock, which another server that is starting may hold."""
    deadline = time.monotonic() + _START_PATIENCE
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL").all()
        except OperationalError as error:
            if not _worth_retrying(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
        else:
            return


def _migrate(connection: Connection, allowed: Allowed) -> bool:
    try:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        is_new = migrate(connection, allowed)
        connection.commit()
    except BaseException:
        connection.close()
        raise
    connection.exec_driver_sql("PRAGMA busy_timeout = 0").all()
    return is_new


def _engine(uri: str, patience: float = 0) -> Engine:
    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(uri, timeout=patience, uri=True, isolation_level=None, check_same_thread=False)
        try:
            for setting in _SETTINGS:
                connection.execute(f"PRAGMA {setting}")
        except sqlite3.Error:
            connection.close()  # or it would leave an empty log beside a damaged file
            raise
        return connection

    return create_engine("sqlite://", creator=connect, poolclass=NullPool, paramstyle="named")


def _uri(path: Path, mode: str) -> str:
    return f"{path.as_uri()}?mode={mode}"
