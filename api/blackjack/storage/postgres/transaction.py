"""A transaction on PostgreSQL. Its methods run in SQLAlchemy's greenlet, from which they await the async driver."""

from asyncio import CancelledError
from contextlib import suppress
from functools import cached_property
from typing import Any

import psycopg
from psycopg.pq import TransactionStatus
from sqlalchemy import Connection, Engine, Executable, PoolProxiedConnection, Text, bindparam, cast, func, select
from sqlalchemy.util import await_

from blackjack.storage.database import TIMEOUT
from blackjack.storage.errors import FormatChanged
from blackjack.storage.migrate import latest_format
from blackjack.storage.transaction import Parameters, Precompiled, Rows, Transaction

CHANNEL = "blackjack"
_NOTIFY = Precompiled(select(func.pg_notify(bindparam("channel"), bindparam("message"))))
_SNAPSHOT = Precompiled(select(cast(func.txid_current_snapshot(), Text)))
"""The current snapshot, which changes whenever a writing transaction ends."""
BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED"
"""At this level, a read that follows a lock sees the latest data."""
_BEGIN_WRITE = f"""{BEGIN};
-- Rather than wait long for a lock, release the connection and retry.
SET LOCAL lock_timeout = '50ms';
-- A server that hangs loses its locks.
SET LOCAL idle_in_transaction_session_timeout = '{TIMEOUT}s';
-- Reading the format locks its table, so an upgrade waits for this transaction.
SELECT version_num, CASE current_setting('synchronous_commit')
    WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END FROM alembic_version"""


class PostgresTransaction(Transaction):
    """Without `begin_write`, each statement runs on its own, which is enough for work that only reads."""

    def __init__(self, engine: Engine, pooled: PoolProxiedConnection) -> None:
        self._engine, self._pooled = engine, pooled
        driver: Any = pooled.driver_connection
        self._cursor: psycopg.AsyncCursor[Any] = driver.cursor()

    @cached_property
    def _connection(self) -> Connection:
        """Created lazily, because a move uses only precompiled statements."""
        return Connection(self._engine, self._pooled)

    def begin_write(self) -> None:
        await_(self._cursor.execute(_BEGIN_WRITE, binary=False))  # only the text protocol accepts several statements
        await_(self._cursor.set_result(-1))
        [(found, _)] = await_(self._cursor.fetchall())
        if found != latest_format():
            raise FormatChanged(found)

    def execute(self, statement: Executable, parameters: Parameters = None) -> Rows:
        return self._connection.execute(statement, parameters)

    def rows(self, statement: Precompiled, **values: object) -> list[Any]:
        self.run(statement, **values)
        return await_(self._cursor.fetchall())

    def run(self, statement: Precompiled, **values: object) -> None:
        await_(self._cursor.execute(statement.sql(self._engine.dialect), values))

    def announce(self, message: str) -> None:
        self.run(_NOTIFY, channel=CHANNEL, message=message)

    def change_marker(self) -> object:
        return self.row(_SNAPSHOT)[0]

    def commit(self) -> None:
        await_(self._cursor.connection.commit())

    def try_rollback(self) -> bool:
        """Returns False if the connection is lost, or is still running a statement that timed out."""
        driver = self._cursor.connection
        if driver.info.transaction_status in (TransactionStatus.INTRANS, TransactionStatus.INERROR):
            with suppress(psycopg.Error, CancelledError):
                await_(driver.rollback())
        return driver.info.transaction_status == TransactionStatus.IDLE
