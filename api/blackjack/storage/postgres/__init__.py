"""PostgreSQL, shared by any number of servers, directly or through a pooler."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import NullPool, create_engine, delete, false, select, true
from sqlalchemy.exc import DBAPIError

from blackjack.storage.database import PATIENCE, T, Work
from blackjack.storage.errors import CannotOpen, OutOfReach, driver_error, first_line
from blackjack.storage.migrate import Allowed, migrate
from blackjack.storage.postgres import listener
from blackjack.storage.postgres.batches import begin
from blackjack.storage.postgres.pool import URL, Pool
from blackjack.storage.schema import games
from blackjack.storage.transaction import Transaction

_BRIEFLY = 0.05
"""Seconds that short work waits for a lock. Then it gives its connection to others, and tries again."""
_MIGRATION_LOCK = int.from_bytes(b"21 cards")
# Notice within seconds that the other end has gone, unless the URL says otherwise.
_DEFAULTS = {"connect_timeout": 3, "keepalives_idle": 5, "keepalives_interval": 2, "tcp_user_timeout": 10_000}
_PING, _PING_EVERY = select(true()), 1.0
_WRITE_NOTHING = delete(games).where(false())
"""Fails on a standby, in a read-only database, or without the right to write."""


class PostgreSQL:
    kept_rounds: int | None = None

    def __init__(self, url: str, allowed: Allowed) -> None:
        self._options = options = _options_in(url)
        self.name, self.is_new = _upgrade(options, allowed)
        # Apart, so that lengthy work keeps no move waiting, and a busy database is not taken for one that is down.
        self._short = Pool(options, size=8, lock_wait=_BRIEFLY)
        self._lengthy = Pool(options, size=4, lock_wait=PATIENCE)
        self._checks = Pool(options, size=1, lock_wait=_BRIEFLY)

    async def read(self, work: Work[T], *, lengthy: bool = False) -> T:
        return await (self._run_lengthy(work, False) if lengthy else self._short.run_in_time(work, False))

    async def write(self, work: Work[T], *, lengthy: bool = False) -> T:
        return await (self._run_lengthy(work, True) if lengthy else self._short.run_in_time(work, True))

    async def check(self, work: Work[T]) -> T:
        def and_write_nothing(tx: Transaction) -> T:
            tx.execute(_WRITE_NOTHING)
            return work(tx)

        return await self._checks.run_in_time(and_write_nothing, False)

    async def listen(self, hear: Callable[[str], None]) -> None:
        await listener.listen(self._options, hear)

    async def aclose(self) -> None:
        for pool in (self._short, self._lengthy, self._checks):
            await pool.aclose()

    async def _run_lengthy(self, work: Work[T], writing: bool) -> T:
        """It may take any time, for as long as the database answers on another connection."""
        running = asyncio.create_task(self._lengthy.run(work, writing))
        try:
            while not (await asyncio.wait([running], timeout=_PING_EVERY))[0]:
                try:
                    await self._checks.run_in_time(lambda tx: tx.execute(_PING), False)
                except OutOfReach as error:
                    if not running.done():
                        raise OutOfReach(str(error), maybe_done=writing) from error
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
            run(
                begin(lock_wait=0, idle=0)
            )  # no limit: a migration takes its time, and so does waiting for another server's
            run(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            is_new = migrate(connection, allowed)
            connection.execute(_WRITE_NOTHING)
            driver: Any = connection.connection.driver_connection
            return f"the PostgreSQL database {driver.info.dbname} on {driver.info.host}", is_new
    except (CannotOpen, DBAPIError, UnicodeError) as error:
        cause = first_line(driver_error(error))
        raise CannotOpen(f"Cannot use the PostgreSQL database {options.get('dbname', '')}: {cause}.") from error
