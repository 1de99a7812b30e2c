"""Connections to SQLite, and running work on one."""

import sqlite3
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, Executable, NullPool, create_engine

from blackjack.storage.database import PATIENCE, T, Work
from blackjack.storage.errors import FormatChanged, driver_error
from blackjack.storage.migrate import latest_format
from blackjack.storage.transaction import Parameters, Precompiled, Rows, Transaction

_SETTINGS = (
    "synchronous = FULL",
    "fullfsync = ON",  # on macOS a plain fsync stops at the drive's cache
    "wal_autocheckpoint = 0",
    f"journal_size_limit = {32 * 2**20}",
)


def connect(file: Path | None, options: str = "mode=rw", patience: float = 0) -> sqlite3.Connection:
    """To a file or to memory. `patience` is the seconds for which a statement waits for a lock.

    Connecting always waits, since a server that is starting or stopping locks the whole file for a moment.
    """
    uri = f"{file.as_uri()}?{options}" if file else ":memory:"
    connection = sqlite3.connect(
        uri, timeout=max(patience, PATIENCE), uri=True, isolation_level=None, check_same_thread=False
    )
    try:
        for setting in (*_SETTINGS, f"busy_timeout = {patience * 1000:.0f}"):
            connection.execute(f"PRAGMA {setting}")
    except sqlite3.Error:
        connection.close()  # or it would leave an empty log beside a damaged file
        raise
    return connection


def engine_for(file: Path | None, options: str = "mode=rw", patience: float = 0) -> Engine:
    creator = partial(connect, file, options, patience)
    return create_engine("sqlite://", creator=creator, poolclass=NullPool, paramstyle="named")


def driver_of(connection: Connection) -> sqlite3.Connection:
    driver: Any = connection.connection.driver_connection
    return driver  # type: ignore[no-any-return]


def run(connection: Connection, work: Work[T]) -> T:
    tx = _Transaction(connection)
    try:
        return work(tx)
    finally:
        # A result that is left half read would keep this connection from seeing any later commit.
        for result in tx.results:
            result.close()


def require_format(connection: Connection) -> None:
    found = driver_of(connection).execute("SELECT max(version_num) FROM alembic_version").fetchall()[0][0]
    if found != latest_format():
        raise FormatChanged(found)


def error_code(error: BaseException) -> int:
    return getattr(driver_error(error), "sqlite_errorcode", 0) & 0xFF


def is_busy(error: BaseException) -> bool:
    return error_code(error) == sqlite3.SQLITE_BUSY


class _Transaction(Transaction):
    def __init__(self, connection: Connection) -> None:
        self._connection, self._driver = connection, driver_of(connection)
        self.results: list[Rows] = []

    def execute(self, statement: Executable, parameters: Parameters = None) -> Rows:
        self.results.append(self._connection.execute(statement, parameters))
        return self.results[-1]

    def rows(self, statement: Precompiled, **values: object) -> list[Any]:
        return self._driver.execute(statement.sql(self._connection.dialect), values).fetchall()

    def defer(self, statement: Precompiled, **values: object) -> None:
        self.rows(statement, **values)

    def announce(self, news: str) -> None:
        return

    def mark(self) -> object:
        """The pragma counts the commits of other connections."""
        return self._driver.execute("PRAGMA data_version").fetchall(), self._driver.total_changes
