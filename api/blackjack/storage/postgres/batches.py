"""A transaction on PostgreSQL, in as few round trips as it can be."""

from asyncio import CancelledError
from contextlib import suppress
from functools import cached_property
from typing import Any

import psycopg
from psycopg.pq import TransactionStatus
from sqlalchemy import Connection, Engine, Executable, PoolProxiedConnection, Text, bindparam, cast, func, select
from sqlalchemy.util import await_

from blackjack.storage.database import PATIENCE
from blackjack.storage.migrate import latest_format
from blackjack.storage.transaction import Parameters, Precompiled, Rows, Transaction

CHANNEL = "blackjack"
_NOTIFY = Precompiled(select(func.pg_notify(bindparam("channel"), bindparam("news"))))
_SNAPSHOT = Precompiled(select(cast(func.txid_current_snapshot(), Text)))
"""It names the writing transactions that have ended."""
FORMAT_CHANGED = "BJ001"
"""An error code of our own. Its message is the format that the database has."""
BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED"
"""What is read after taking a lock must be the latest."""
_LOCK_WAIT = 0.05
"""Seconds. Then the work gives its connection to others, and tries again."""
# A server that hangs loses its locks. Reading the format takes a lock too, for which an upgrade waits.
_OPENING = f"""{BEGIN};
SET LOCAL lock_timeout = {_LOCK_WAIT * 1000:.0f};
SET LOCAL idle_in_transaction_session_timeout = {PATIENCE * 1000:.0f};
DO $$ DECLARE format text := (SELECT version_num FROM alembic_version); BEGIN
    IF format != '{latest_format()}' THEN RAISE '%', format USING ERRCODE = '{FORMAT_CHANGED}'; END IF;
    IF current_setting('synchronous_commit') = 'off' THEN SET LOCAL synchronous_commit = on; END IF;
END $$"""


class BatchedTransaction(Transaction):
    """Sends a statement together with all that was deferred before it, so that a move takes two round trips."""

    def __init__(self, engine: Engine, pooled: PoolProxiedConnection, writing: bool) -> None:
        """Work that only reads has no transaction."""
        self._engine, self._pooled = engine, pooled
        driver: Any = pooled.driver_connection
        self._cursor = psycopg.AsyncClientCursor(driver)
        self._writing, self.committing = writing, False
        self._unsent = [_OPENING] if writing else []

    @cached_property
    def _connection(self) -> Connection:
        """Made only when it is wanted, which in a move it is not."""
        return Connection(self._engine, self._pooled)

    def execute(self, statement: Executable, parameters: Parameters = None) -> Rows:
        self._send()
        return self._connection.execute(statement, parameters)

    def rows(self, statement: Precompiled, **values: object) -> list[Any]:
        self.defer(statement, **values)
        self._send()
        await_(self._cursor.set_result(-1))
        return await_(self._cursor.fetchall())

    def defer(self, statement: Precompiled, **values: object) -> None:
        self._unsent.append(self._cursor.mogrify(statement.sql(self._engine.dialect), values))

    def announce(self, news: str) -> None:
        self.defer(_NOTIFY, channel=CHANNEL, news=news)

    def mark(self) -> object:
        return self.row(_SNAPSHOT)[0]

    def commit(self) -> None:
        if self._writing:
            self._unsent.append("COMMIT")
            self.committing = True
            self._send()

    def rolled_back(self) -> bool:
        """Roll back. False where the connection is lost, or is still busy with a statement that was given up."""
        driver = self._cursor.connection
        if driver.info.transaction_status in (TransactionStatus.INTRANS, TransactionStatus.INERROR):
            with suppress(psycopg.Error, CancelledError):
                await_(driver.rollback())
        return driver.info.transaction_status == TransactionStatus.IDLE

    def _send(self) -> None:
        if self._unsent:
            statements, self._unsent = ";".join(self._unsent), []
            await_(self._cursor.execute(statements.encode()))
