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
from blackjack.storage.postgres.batches import BEGIN
from blackjack.storage.postgres.connections import URL, Connections
from blackjack.storage.postgres.lanes import Lane
from blackjack.storage.schema import metadata
from blackjack.storage.transaction import Precompiled, Transaction

_MIGRATION_LOCK = int.from_bytes(b"21 cards")
_NO_TIMEOUTS = """SELECT set_config(name, '0', true) FROM pg_settings WHERE name IN
    ('statement_timeout', 'lock_timeout', 'transaction_timeout', 'idle_in_transaction_session_timeout')"""
"""For this transaction alone, and of those that this version of PostgreSQL has."""
# Notice within seconds that the other end has gone, unless the URL says otherwise.
_DEFAULTS = {"connect_timeout": 3, "keepalives_idle": 5, "keepalives_interval": 2, "tcp_user_timeout": 10_000}
_PING, _PING_EVERY = select(true()), 1.0
_WRITE_NOTHING = [
    Precompiled(statement)
    for table in metadata.sorted_tables
    for statement in (
        insert(table).from_select(table.c.keys(), select(table).where(false())),
        update(table).where(false()).values({table.c[0]: table.c[0]}),
        delete(table).where(false()),
    )
]
"""These fail on a standby, in a read-only database, or without the right to read and write every table."""


class PostgreSQL:
    kept_rounds: int | None = None

    def __init__(self, url: str, allowed: Allowed) -> None:
        self._options = _options_in(url)
        self.name, self.is_new = _upgrade(self._options, allowed)
        self._connections = Connections(self._options)
        # Apart, so that lengthy work keeps no move waiting, and a busy database is not taken for one that is down.
        self._short, self._lengthy, self._checks = (Lane(self._connections, size) for size in (8, 4, 1))

    async def read(self, work: Work[T], *, lengthy: bool = False) -> T:
        return await self._diagnosing(self._read_lengthy(work) if lengthy else self._short.run_in_time(work, False))

    async def write(self, work: Work[T]) -> T:
        return await self._diagnosing(self._short.run_in_time(work, True))

    async def check(self, work: Work[T]) -> T:
        def on_writable_tables(tx: Transaction) -> T:
            for statement in _WRITE_NOTHING:
                tx.defer(statement)
            return work(tx)

        try:
            return await self._checks.run_in_time(on_writable_tables, True)
        except (psycopg.Error, DBAPIError) as error:
            raise DatabaseUnavailable(first_line(driver_error(error))) from error

    async def listen(self, hear: Callable[[str], None]) -> None:
        await listener.listen(self._options, hear, self._ping)

    async def aclose(self) -> None:
        await self._connections.aclose()

    async def _diagnosing(self, running: Awaitable[T]) -> T:
        """A statement that is refused is a bug, unless the tables are out of reach or a later release's."""
        try:
            return await running
        except (psycopg.Error, DBAPIError) as error:
            await self.check(lambda _: None)
            raise as_bug(error) from None

    async def _ping(self) -> None:
        await self._checks.run_in_time(lambda tx: tx.execute(_PING), False)

    async def _read_lengthy(self, work: Work[T]) -> T:
        """It may take any time, for as long as the database answers on another connection."""
        running = asyncio.create_task(self._lengthy.run(work, False))
        try:
            while not (await asyncio.wait([running], timeout=_PING_EVERY))[0]:
                try:
                    await self._ping()
                except DatabaseUnavailable:
                    if not running.done():
                        raise
            return running.result()
        finally:
            running.cancel()


def _options_in(url: str) -> dict[str, Any]:
    try:
        options: dict[str, Any] = _DEFAULTS | conninfo_to_dict(url)
    except (psycopg.ProgrammingError, UnicodeError):
        # The driver's message would repeat the password.
        raise CannotOpen("Cannot read the database URL: write postgresql://user:password@host/database.") from None
    if "@" in f"{options.get('host')}{options.get('dbname')}" or str(options.get("port", "")).strip("0123456789,"):
        # So would a message about the host or the port that part of it was taken for.
        raise CannotOpen(
            "Cannot read the database URL: its port must be a number, and @ or / in a password is %40 or %2F."
        )
    # A pooler gives each transaction any of its sessions, in which a prepared statement is missing or is another.
    return options | {"client_encoding": "utf8", "autocommit": True, "prepare_threshold": None}


def _upgrade(options: dict[str, Any], allowed: Allowed) -> tuple[str, bool]:
    """Migrate the database, or refuse it. Returns its name, and whether it is new."""
    engine = create_engine(URL, creator=partial(psycopg.connect, **options), poolclass=NullPool)
    try:
        with engine.begin() as connection:
            run = connection.exec_driver_sql
            if (encoding := run("SHOW server_encoding").scalar()) not in ("UTF8", "SQL_ASCII"):
                raise CannotOpen(f"its encoding is {encoding}, and names need UTF8")
            run(BEGIN)
            run(_NO_TIMEOUTS)  # a migration takes its time, and so does waiting for another server's
            run(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            # The lock waits for running servers' writes, and keeps further ones out until they can see the new format.
            is_new = migrate(connection, allowed, before_upgrade=partial(run, "LOCK TABLE alembic_version")) is None
            for statement in _WRITE_NOTHING:
                run(statement.sql(engine.dialect))
            driver: Any = connection.connection.driver_connection
            return f"the PostgreSQL database {driver.info.dbname} on {driver.info.host}", is_new
    except (CannotOpen, DBAPIError, UnicodeError) as error:
        cause = first_line(driver_error(error))
        raise CannotOpen(f"Cannot use the PostgreSQL database {options.get('dbname', '')}: {cause}.") from error
