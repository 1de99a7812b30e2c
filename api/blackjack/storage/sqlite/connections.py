"""Connections to SQLite, and running work on one."""

import sqlite3
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, Executable, NullPool, create_engine

from blackjack.storage.database import TIMEOUT, T, Work
from blackjack.storage.errors import FormatChanged, driver_error
from blackjack.storage.migrate import latest_format
from blackjack.storage.transaction import Parameters, Precompiled, Rows, Transaction

_SETTINGS = (
    "synchronous = FULL",
    "fullfsync = ON",  # on macOS a plain fsync stops at the drive's cache
    "wal_autocheckpoint = 0",
    f"journal_size_limit = {32 * 2**20}",
)


def connect(file: Path | None, options: str = "mode=rw", lock_timeout: float = 0) -> sqlite3.Connection:
    """Connect to a file, or to memory if it is None. `lock_timeout` is how many seconds a statement waits for a lock.

    Connecting itself always waits, because a server that is starting or stopping briefly locks the whole file.
    """
    uri = f"{file.as_uri()}?{options}" if file else ":memory:"
    connection = sqlite3.connect(
        uri, timeout=max(lock_timeout, TIMEOUT), uri=True, isolation_level=None, check_same_thread=False
    )
    try:
        for setting in (*_SETTINGS, f"busy_timeout = {lock_timeout * 1000:.0f}"):
            connection.execute(f"PRAGMA {setting}")
    except sqlite3.Error:
        connection.close()  # otherwise an empty WAL would be left next to a corrupt file
        raise
    return connection


def sqlite_engine(file: Path | None, options: str = "mode=rw", lock_timeout: float = 0) -> Engine:
    creator = partial(connect, file, options, lock_timeout)
    return create_engine("sqlite://", creator=creator, poolclass=NullPool, paramstyle="named")


def raw_connection(connection: Connection) -> sqlite3.Connection:
    driver: Any = connection.connection.driver_connection
    return driver  # type: ignore[no-any-return]


def run(connection: Connection, work: Work[T]) -> T:
    tx = _Transaction(connection)
    try:
        return work(tx)
    finally:
        # A partly read result would stop this connection from seeing later commits.
        for result in tx.results:
            result.close()


def require_format(connection: Connection) -> None:
    found = raw_connection(connection).execute("SELECT max(version_num) FROM alembic_version").fetchall()[0][0]
    if found != latest_format():
        raise FormatChanged(found)


def error_code(error: BaseException) -> int:
    return getattr(driver_error(error), "sqlite_errorcode", 0) & 0xFF


def is_busy(error: BaseException) -> bool:
    return error_code(error) == sqlite3.SQLITE_BUSY


class _Transaction(Transaction):
    def __init__(self, connection: Connection) -> None:
        self._connection, self._driver = connection, raw_connection(connection)
        self.results: list[Rows] = []

    def execute(self, statement: Executable, parameters: Parameters = None) -> Rows:
        self.results.append(self._connection.execute(statement, parameters))
        return self.results[-1]

    def rows(self, statement: Precompiled, **values: object) -> list[Any]:
        return self._driver.execute(statement.sql(self._connection.dialect), values).fetchall()

    def announce(self, message: str) -> None:
        return

    def change_marker(self) -> object:
        """`data_version` changes when another connection commits, and `total_changes` when this one writes."""
        return self._driver.execute("PRAGMA data_version").fetchall(), self._driver.total_changes
