"""Runs work on the event loop, on psycopg's async connections.

They are kept in SQLAlchemy's pool, which connects on demand. So an outage is noticed at once, and so is its end.
"""

import asyncio
from contextlib import closing
from typing import Any

import psycopg
from psycopg import errors
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import create_async_engine
from sqlalchemy.util import greenlet_spawn

from blackjack.storage.database import PATIENCE, T, Work, give_way
from blackjack.storage.errors import Conflict, OutOfReach, as_bug, driver_error, first_line
from blackjack.storage.postgres.batches import BatchedTransaction, begin

URL = "postgresql+psycopg://"
_TIME_TO_CANCEL = 0.5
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
)


class Pool:
    def __init__(self, options: dict[str, Any], size: int, lock_wait: float) -> None:
        async def connect() -> psycopg.AsyncConnection:
            connection = await psycopg.AsyncConnection.connect(**options)
            await connection.execute(
                "SET extra_float_digits = 3"
            )  # in case the default was lowered: cursors hold times
            return connection

        self._begin = begin(lock_wait, idle=PATIENCE)
        self._engine = create_async_engine(
            URL,
            async_creator=connect,
            pool_size=size,
            max_overflow=0,
            pool_timeout=None,  # short work has a limit of its own, and lengthy work waits its turn
            pool_reset_on_return=None,
            use_native_hstore=False,
        )

    async def run_in_time(self, work: Work[T], writing: bool) -> T:
        try:
            # At the first limit psycopg asks the database to cancel. At the second it stops waiting for that, too.
            async with asyncio.timeout(PATIENCE + _TIME_TO_CANCEL), asyncio.timeout(PATIENCE):
                return await self.run(work, writing)
        except TimeoutError as error:
            raise OutOfReach("no answer in time") from error

    async def run(self, work: Work[T], writing: bool) -> T:
        deadline, tries = asyncio.get_running_loop().time() + PATIENCE, 0
        while True:
            try:
                result: T = await greenlet_spawn(self._transact, work, writing)
                return result
            except (Conflict, psycopg.Error, DBAPIError) as error:
                cause = driver_error(error)
                if not isinstance(cause, (*_CONFLICTS, *_OUTAGES)):
                    raise as_bug(error) from None
                if not isinstance(cause, _CONFLICTS) or asyncio.get_running_loop().time() > deadline:
                    raise OutOfReach(first_line(cause)) from error
            # Only a lock that is held is worth ever longer pauses.
            tries += isinstance(cause, errors.LockNotAvailable)
            await give_way(tries)

    async def aclose(self) -> None:
        await self._engine.dispose()

    def _transact(self, work: Work[T], writing: bool) -> T:
        engine = self._engine.sync_engine
        with closing(engine.raw_connection()) as connection:
            used_before, connection.info["used"] = "used" in connection.info, True
            tx = BatchedTransaction(engine, connection, self._begin if writing else None)
            try:
                result = work(tx)
                tx.commit()
                return result
            except BaseException as error:
                cause, lost = driver_error(error), not tx.rolled_back()
                unfit = lost or isinstance(cause, errors.ReadOnlySqlTransaction)
                refused = isinstance(cause, psycopg.Error) and not lost
                if unfit and connection.is_valid:
                    connection.invalidate()
                if tx.committing and not refused:
                    raise OutOfReach(first_line(cause) or "no answer in time", maybe_done=True) from error
                if unfit and used_before and not isinstance(error, asyncio.CancelledError):
                    raise Conflict(first_line(cause)) from error  # it may be left over from a restart or a failover
                raise
