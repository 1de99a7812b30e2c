"""PostgreSQL, shared by any number of servers, directly or through a pooler."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import NullPool, create_engine, delete, false, insert, select, true, update
from sqlalchemy.exc import DBAPIError

from blackjack.storage.database import T, Work
from blackjack.storage.errors import CannotOpen, DatabaseUnavailable, as_bug, driver_error, first_line
from blackjack.storage.migrate import Allowed, migrate
from blackjack.storage.postgres import listener
from blackjack.storage.postgres.pool import URL, ConnectionPool
from blackjack.storage.postgres.runner import TransactionRunner
from blackjack.storage.postgres.transaction import BEGIN
from blackjack.storage.schema import metadata
from blackjack.storage.transaction import Precompiled, Transaction

_MIGRATION_LOCK = int.from_bytes(b"21 cards")
_NO_TIMEOUTS = """SELECT set_config(name, '0', true) FROM pg_settings WHERE name IN
    ('statement_timeout', 'lock_timeout', 'transaction_timeout', 'idle_in_transaction_session_timeout')"""
"""Disables, for this transaction only, whichever of these timeouts this version of PostgreSQL has."""
# Detect a dead connection within seconds. The URL can override these.
_DEFAULTS = {"connect_timeout": 3, "keepalives_idle": 5, "keepalives_interval": 2, "tcp_user_timeout": 10_000}
_PING, _PING_INTERVAL = select(true()), 1.0
_NO_OP_WRITES = [
    Precompiled(statement)
    for table in metadata.sorted_tables
    for statement in (
        insert(table).from_select(table.c.keys(), select(table).where(false())),
        update(table).where(false()).values({table.c[0]: table.c[0]}),
        delete(table).where(false()),
    )
]
"""No-op writes. They fail on a standby, in a read-only database, or if a privilege on any table is missing."""


class PostgreSQL:
    kept_rounds: int | None = None

    def __init__(self, url: str, allowed: Allowed) -> None:
        self._options = _parse_url(url)
        self.name, self.is_new = _upgrade(self._options, allowed)
        self._pool = ConnectionPool(self._options)
        # Separate limits, so that long reads never delay a move, and a busy database does not fail its health check.
        self._short, self._lengthy, self._checks = (TransactionRunner(self._pool, size) for size in (8, 4, 1))

    async def read(self, work: Work[T], *, lengthy: bool = False) -> T:
        return await self._diagnose_errors(
            self._read_lengthy(work) if lengthy else self._short.run_with_timeout(work, False)
        )

    async def write(self, work: Work[T]) -> T:
        return await self._diagnose_errors(self._short.run_with_timeout(work, True))

    async def check(self, work: Work[T]) -> T:
        def on_writable_tables(tx: Transaction) -> T:
            for statement in _NO_OP_WRITES:
                tx.run(statement)
            return work(tx)

        try:
            return await self._checks.run_with_timeout(on_writable_tables, True)
        except (psycopg.Error, DBAPIError) as error:
            raise DatabaseUnavailable(first_line(driver_error(error))) from error

    async def listen(self, on_message: Callable[[str], None]) -> None:
        await listener.listen(self._options, on_message, self._ping)

    async def aclose(self) -> None:
        await self._pool.aclose()

    async def _diagnose_errors(self, running: Awaitable[T]) -> T:
        """Treat a failed statement as a bug, unless the tables are inaccessible or a newer release has changed them."""
        try:
            return await running
        except (psycopg.Error, DBAPIError) as error:
            await self.check(lambda _: None)
            raise as_bug(error) from None

    async def _ping(self) -> None:
        await self._checks.run_with_timeout(lambda tx: tx.execute(_PING), False)

    async def _read_lengthy(self, work: Work[T]) -> T:
        """Run a read with no timeout, for as long as the database answers pings on another connection."""
        running = asyncio.create_task(self._lengthy.run(work, False))
        try:
            while not (await asyncio.wait([running], timeout=_PING_INTERVAL))[0]:
                try:
                    await self._ping()
                except DatabaseUnavailable:
                    if not running.done():
                        raise
            return running.result()
        finally:
            running.cancel()


def _parse_url(url: str) -> dict[str, Any]:
    try:
        options: dict[str, Any] = _DEFAULTS | conninfo_to_dict(url)
    except (psycopg.ProgrammingError, UnicodeError):
        # The driver's message would repeat the password.
        raise CannotOpen("Cannot read the database URL: write postgresql://user:password@host/database.") from None
    if "@" in f"{options.get('host')}{options.get('dbname')}" or str(options.get("port", "")).strip("0123456789,"):
        # Part of the password was parsed as the host or port, so a connection error would reveal it.
        raise CannotOpen(
            "Cannot read the database URL: its port must be a number, and @ or / in a password is %40 or %2F."
        )
    # No prepared statements: a pooler runs each transaction in any session, where one may be missing or different.
    return options | {"client_encoding": "utf8", "autocommit": True, "prepare_threshold": None}


def _upgrade(options: dict[str, Any], allowed: Allowed) -> tuple[str, bool]:
    """Migrate the database, or raise `CannotOpen`. Returns its name, and whether it is new."""
    engine = create_engine(URL, creator=partial(psycopg.connect, **options), poolclass=NullPool)
    try:
        with engine.begin() as connection:
            run = connection.exec_driver_sql
            if (encoding := run("SHOW server_encoding").scalar()) not in ("UTF8", "SQL_ASCII"):
                raise CannotOpen(f"its encoding is {encoding}, and names need UTF8")
            run(BEGIN)
            run(_NO_TIMEOUTS)  # migrating, or waiting for another server to migrate, can take long
            run(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            # The table lock waits for running servers' writes, and blocks new ones until the new format is committed.
            is_new = migrate(connection, allowed, before_upgrade=partial(run, "LOCK TABLE alembic_version")) is None
            for statement in _NO_OP_WRITES:
                run(statement.sql(engine.dialect))
            driver: Any = connection.connection.driver_connection
            return f"the PostgreSQL database {driver.info.dbname} on {driver.info.host}", is_new
    except (CannotOpen, DBAPIError, UnicodeError) as error:
        cause = first_line(driver_error(error))
        raise CannotOpen(f"Cannot use the PostgreSQL database {options.get('dbname', '')}: {cause}.") from error
