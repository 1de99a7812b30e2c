"""PostgreSQL, shared by any number of servers.

Work runs on the event loop, on psycopg's async connections in SQLAlchemy's pool. That pool connects when it is asked,
so an outage is answered at once, and so is its end. Nothing rests on a session, so a pooler may stand in between.
"""

import asyncio
from contextlib import closing
from functools import partial
from typing import Any

import psycopg
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import NullPool, create_engine, delete, false, select, true
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine
from sqlalchemy.util import greenlet_spawn

from blackjack.storage.database import PATIENCE, T, Work, give_way
from blackjack.storage.errors import CannotOpen, Conflict, OutOfReach, as_bug, driver_error, first_line
from blackjack.storage.migrate import Allowed, migrate
from blackjack.storage.postgres_batches import BatchedTransaction, begin
from blackjack.storage.schema import games

_URL = "postgresql+psycopg://"
_SHORT_CONNECTIONS, _LENGTHY_CONNECTIONS = 8, 4
_MIGRATION_LOCK = int.from_bytes(b"21 cards")
# Notice within seconds that the other end has gone, unless the URL says otherwise.
_DEFAULTS = {"connect_timeout": 3, "keepalives_idle": 5, "keepalives_interval": 2, "tcp_user_timeout": 10_000}
_TIME_TO_CANCEL = 0.5
_PING, _PING_EVERY = select(true()), 1.0
_WRITE_NOTHING = delete(games).where(false())
"""Fails on a standby, in a read-only database, or without the right to write."""

_CONFLICTS = (
    Conflict,
    errors.UniqueViolation,
    errors.DeadlockDetected,
    errors.LockNotAvailable,
    errors.SerializationFailure,
)
_OUTAGES = (
    psycopg.OperationalError,
    errors.ReadOnlySqlTransaction,
    errors.IdleInTransactionSessionTimeout,
    errors.DataCorrupted,
    errors.IndexCorrupted,
    PoolTimeout,
)


class PostgreSQL:
    kept_rounds: int | None = None

    def __init__(self, url: str, allowed: Allowed) -> None:
        options = _options_in(url)
        self.name, self.is_new = _upgrade(options, allowed)
        # Apart, so that no amount of lengthy work keeps a move waiting.
        self._short, self._lengthy = _pool(options, _SHORT_CONNECTIONS), _pool(options, _LENGTHY_CONNECTIONS)

    async def read(self, work: Work[T], *, lengthy: bool = False) -> T:
        return await (self._run_lengthy if lengthy else self._run_short)(work, False)

    async def write(self, work: Work[T], *, lengthy: bool = False) -> T:
        return await (self._run_lengthy if lengthy else self._run_short)(work, True)

    async def check(self) -> None:
        await self.read(lambda tx: tx.execute(_WRITE_NOTHING))

    async def aclose(self) -> None:
        await self._short.dispose()
        await self._lengthy.dispose()

    async def _run_short(self, work: Work[T], writing: bool) -> T:
        try:
            # At the first limit psycopg asks the database to cancel. At the second it stops waiting for that, too.
            async with asyncio.timeout(PATIENCE + _TIME_TO_CANCEL), asyncio.timeout(PATIENCE):
                return await _run(self._short, work, writing)
        except TimeoutError as error:
            raise OutOfReach("no answer in time") from error

    async def _run_lengthy(self, work: Work[T], writing: bool) -> T:
        """It may take any time, for as long as the database answers on another connection."""
        running = asyncio.create_task(_run(self._lengthy, work, writing))
        try:
            while not (await asyncio.wait([running], timeout=_PING_EVERY))[0]:
                try:
                    await self.read(lambda tx: tx.execute(_PING))
                except OutOfReach as error:
                    if not running.done():
                        raise OutOfReach(str(error), maybe_done=writing) from error
            return running.result()
        finally:
            running.cancel()


async def _run(pool: AsyncEngine, work: Work[T], writing: bool) -> T:
    deadline = asyncio.get_running_loop().time() + PATIENCE
    while True:
        try:
            result: T = await greenlet_spawn(_transact, pool, work, writing)
            return result
        except (Conflict, PoolTimeout, psycopg.Error, DBAPIError) as error:
            cause = driver_error(error)
            if not isinstance(cause, (*_CONFLICTS, *_OUTAGES)):
                raise as_bug(error) from None
            if not isinstance(cause, _CONFLICTS) or asyncio.get_running_loop().time() > deadline:
                raise OutOfReach(first_line(cause)) from error
        await give_way()


def _transact(pool: AsyncEngine, work: Work[T], writing: bool) -> T:
    with closing(pool.sync_engine.raw_connection()) as connection:
        used_before, connection.info["used"] = "used" in connection.info, True
        tx = BatchedTransaction(pool.sync_engine, connection, writing)
        try:
            result = work(tx)
            tx.commit()
            return result
        except BaseException as error:
            cause = driver_error(error)
            read_only, lost = isinstance(cause, errors.ReadOnlySqlTransaction), not tx.rolled_back()
            if read_only or lost:
                connection.invalidate()
            if tx.committing and (lost or not isinstance(cause, psycopg.Error)):
                raise OutOfReach(first_line(cause) or "no answer in time", maybe_done=True) from error
            if (read_only or lost) and used_before and isinstance(error, Exception):
                raise Conflict(first_line(cause)) from error  # it may be left over from a restart or a failover
            raise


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


def _pool(options: dict[str, Any], size: int) -> AsyncEngine:
    async def connect() -> psycopg.AsyncConnection:
        connection = await psycopg.AsyncConnection.connect(**options)
        await connection.execute("SET extra_float_digits = 3")  # times come back exactly, as cursors need
        return connection

    return create_async_engine(
        _URL, async_creator=connect, pool_size=size, max_overflow=0, use_native_hstore=False, pool_reset_on_return=None
    )


def _upgrade(options: dict[str, Any], allowed: Allowed) -> tuple[str, bool]:
    """Migrate the database, or refuse it. Returns its name, and whether it is new."""
    engine = create_engine(_URL, creator=partial(psycopg.connect, **options), poolclass=NullPool)
    try:
        with engine.begin() as connection:
            run = connection.exec_driver_sql
            if (encoding := run("SHOW server_encoding").scalar()) not in ("UTF8", "SQL_ASCII"):
                raise CannotOpen(f"its encoding is {encoding}, and names need UTF8")
            run(begin(seconds=0))  # no limit: a migration takes its time, and so does waiting for another server's
            run(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            is_new = migrate(connection, allowed)
            connection.execute(_WRITE_NOTHING)
            driver: Any = connection.connection.driver_connection
            return f"the PostgreSQL database {driver.info.dbname} on {driver.info.host}", is_new
    except (CannotOpen, DBAPIError, UnicodeError) as error:
        cause = first_line(driver_error(error))
        raise CannotOpen(f"Cannot use the PostgreSQL database {options.get('dbname', '')}: {cause}.") from error
