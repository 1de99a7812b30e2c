"""PostgreSQL, shared by any number of servers. Transactions run on a pool of threads, each with a connection."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import Connection, create_engine, delete, false, select, true
from sqlalchemy.exc import DBAPIError

from blackjack.storage.database import PATIENCE, T, Work
from blackjack.storage.errors import CannotOpen, Conflict, OutOfReach, first_line
from blackjack.storage.line import Line
from blackjack.storage.migrate import migrate
from blackjack.storage.schema import games
from blackjack.storage.transaction import Transaction

_CONNECTIONS = 8
_MIGRATION_LOCK = int.from_bytes(b"21 cards")
# Notice within seconds that the other end has gone, unless the URL says otherwise.
_DEFAULTS = {"connect_timeout": 3, "keepalives_idle": 5, "keepalives_interval": 2, "tcp_user_timeout": 10_000}
# A server that hangs loses its locks, and no one queues for a lock after their caller has given up.
_TIMEOUTS = ("idle_in_transaction_session_timeout", "lock_timeout")
_SESSION = {
    **dict.fromkeys(_TIMEOUTS, round(PATIENCE * 1000)),
    "default_transaction_isolation": "read committed",  # what is read after taking a lock must be the latest
    "extra_float_digits": 3,  # times come back exactly, as cursors need
}
_CONFLICTS = (Conflict, psycopg.errors.UniqueViolation, psycopg.errors.DeadlockDetected)
_PING = select(true())
_PING_EVERY = 1.0


class PostgreSQL:
    kept_rounds: int | None = None

    def __init__(self, url: str) -> None:
        try:
            options: dict[str, Any] = _DEFAULTS | conninfo_to_dict(url) | {"client_encoding": "utf8"}
        except (psycopg.ProgrammingError, UnicodeError):
            # The driver's message would repeat the password.
            raise CannotOpen("Cannot read the database URL: write postgresql://user:password@host/database.") from None
        if "@" in f"{options.get('host')}{options.get('dbname')}" or str(options.get("port", "")).strip("0123456789,"):
            # So would a message about the host or the port that part of it was taken for.
            raise CannotOpen(
                "Cannot read the database URL: its port must be a number, and @ or / in a password is %40 or %2F."
            )
        self._engine = create_engine(
            "postgresql+psycopg://", creator=partial(_connect, options), pool_size=_CONNECTIONS
        )
        try:
            with self._engine.begin() as connection:
                _prepare(connection)
        except (CannotOpen, DBAPIError, UnicodeError) as error:
            self._engine.dispose()
            cause = first_line(getattr(error, "orig", error))
            raise CannotOpen(f"Cannot use the PostgreSQL database {options.get('dbname', '')}: {cause}.") from error
        self._threads = ThreadPoolExecutor(_CONNECTIONS, "postgres")

    async def read(self, work: Work[T], *, lengthy: bool = False) -> T:
        return await (self._run_long if lengthy else self._run_short)(work, False)

    async def write(self, work: Work[T], *, lengthy: bool = False) -> T:
        return await (self._run_long if lengthy else self._run_short)(work, True)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._engine.dispose()

    async def _run_short(self, work: Work[T], writing: bool) -> T:
        try:
            async with asyncio.timeout(PATIENCE):
                return await self._run(work, writing)
        except TimeoutError as error:
            raise OutOfReach("no answer in time") from error

    async def _run_long(self, work: Work[T], writing: bool) -> T:
        """It may take any time, for as long as the database answers on another connection."""
        running = asyncio.create_task(self._run(work, writing))
        try:
            while not (await asyncio.wait([running], timeout=_PING_EVERY))[0]:
                try:
                    await self.read(lambda tx: tx.row(_PING))
                except OutOfReach:
                    if not running.done():
                        raise
            return running.result()
        finally:
            running.cancel()

    async def _run(self, work: Work[T], writing: bool) -> T:
        loop, line = asyncio.get_running_loop(), Line()
        deadline = loop.time() + PATIENCE
        try:
            while True:
                try:
                    return await loop.run_in_executor(self._threads, self._transact, work, writing, line)
                except _CONFLICTS:
                    if loop.time() > deadline:
                        raise
        except (Conflict, psycopg.Error) as error:
            raise OutOfReach(first_line(error)) from error
        finally:
            line.hang_up()  # where the caller has given up, this frees the thread and rolls the work back

    def _transact(self, work: Work[T], writing: bool, line: Line) -> T:
        with closing(self._engine.raw_connection()) as pooled:
            connection: Any = pooled.driver_connection
            with line.using(connection.fileno()):
                try:
                    result = self._do(connection, work, writing)
                    connection.commit()  # never tried again, since it may have got through
                    return result
                finally:
                    with suppress(psycopg.Error):
                        connection.rollback()
                    if connection.closed:
                        pooled.invalidate()

    def _do(self, connection: psycopg.Connection, work: Work[T], writing: bool) -> T:
        try:
            cursor = connection.execute("BEGIN") if writing else connection.cursor()
            return work(Transaction(cursor, self._engine.dialect))
        except psycopg.Error as error:
            if connection.closed:  # it may only be left over from before a restart
                raise Conflict(first_line(error)) from error
            raise


def _connect(options: dict[str, Any]) -> psycopg.Connection:
    connection = psycopg.connect(autocommit=True, **options)
    connection.execute(";".join(f"SET {name} = '{value}'" for name, value in _SESSION.items()))
    return connection


def _prepare(connection: Connection) -> None:
    """Migrate the database, or refuse it."""
    run = connection.exec_driver_sql
    if (encoding := run("SHOW server_encoding").scalar()) not in ("UTF8", "SQL_ASCII"):
        raise CannotOpen(f"its encoding is {encoding}, and names need UTF8")
    run("BEGIN")
    for timeout in _TIMEOUTS:
        run(f"SET LOCAL {timeout} = 0")  # a migration takes its time, and so does waiting for another server's
    run(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
    migrate(connection)
    connection.execute(delete(games).where(false()))  # fails on a standby, or without the right to write
