"""PostgreSQL, shared by any number of servers. Transactions run on a pool of threads, each with a connection."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import create_engine
from sqlalchemy.exc import DBAPIError

from blackjack.storage.database import PATIENCE, T, Work
from blackjack.storage.errors import CannotOpen, Conflict, OutOfReach, first_line
from blackjack.storage.migrate import migrate
from blackjack.storage.transaction import Transaction

_CONNECTIONS = 8
_MIGRATION_LOCK = int.from_bytes(b"21 cards")
# Notice within seconds that the other end has gone, unless the URL says otherwise.
_DEFAULTS = {"connect_timeout": 3, "keepalives_idle": 5, "keepalives_interval": 2, "tcp_user_timeout": 10_000}
_CONFLICTS = (Conflict, psycopg.errors.UniqueViolation, psycopg.errors.DeadlockDetected)


class PostgreSQL:
    kept_rounds: int | None = None

    def __init__(self, url: str) -> None:
        try:
            options: dict[str, Any] = _DEFAULTS | conninfo_to_dict(url) | {"client_encoding": "utf8"}
        except psycopg.ProgrammingError:
            # The driver's message would repeat the password.
            raise CannotOpen("Cannot read the database URL: write postgresql://user:password@host/database.") from None
        connect = partial(psycopg.connect, autocommit=True, **options)
        self._engine = create_engine("postgresql+psycopg://", creator=connect, pool_size=_CONNECTIONS)
        try:
            with self._engine.begin() as connection:
                connection.exec_driver_sql("BEGIN")
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
                migrate(connection)
        except (CannotOpen, DBAPIError) as error:
            self._engine.dispose()
            cause = first_line(getattr(error, "orig", error))
            raise CannotOpen(f"Cannot use the PostgreSQL database {options.get('dbname', '')}: {cause}.") from error
        self._threads = ThreadPoolExecutor(_CONNECTIONS, "postgres")

    async def read(self, work: Work[T], *, lengthy: bool = False) -> T:
        return await self._run(work, False, lengthy)

    async def write(self, work: Work[T], *, lengthy: bool = False) -> T:
        return await self._run(work, True, lengthy)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._engine.dispose()

    async def _run(self, work: Work[T], writing: bool, lengthy: bool) -> T:
        deadline = time.monotonic() + PATIENCE
        transact = partial(self._transact, work, writing, None if lengthy else deadline)
        try:
            async with asyncio.timeout(None if lengthy else PATIENCE):
                while True:
                    try:
                        return await asyncio.get_running_loop().run_in_executor(self._threads, transact)
                    except _CONFLICTS:
                        if time.monotonic() > deadline:
                            raise
        except TimeoutError as error:
            raise OutOfReach("no answer in time") from error
        except (Conflict, psycopg.Error) as error:
            raise OutOfReach(first_line(error)) from error

    def _transact(self, work: Work[T], writing: bool, deadline: float | None) -> T:
        with closing(self._engine.raw_connection()) as pooled:
            connection: Any = pooled.driver_connection
            committing = False
            try:
                cursor = connection.execute("BEGIN") if writing else connection.cursor()
                result = work(Transaction(cursor, self._engine.dialect))
                if deadline and time.monotonic() > deadline:
                    raise OutOfReach("no answer in time")  # the caller has given up, so this must not be stored
                committing = True
                connection.commit()
            except psycopg.Error as error:
                if connection.closed:
                    pooled.invalidate()
                    # The connection may only be left over from before a restart. But a commit may have got through.
                    if not committing:
                        raise Conflict(first_line(error)) from error
                raise
            return result
