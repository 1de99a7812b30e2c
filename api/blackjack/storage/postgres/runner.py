"""Runs work on the event loop, on psycopg's async connections, and retries after a conflict."""

import asyncio

import psycopg
from psycopg import errors
from sqlalchemy.exc import DBAPIError
from sqlalchemy.util import greenlet_spawn

from blackjack.storage.database import TIMEOUT, T, Work, back_off
from blackjack.storage.errors import Conflict, DatabaseUnavailable, driver_error, first_line
from blackjack.storage.postgres.pool import ConnectionPool
from blackjack.storage.postgres.transaction import PostgresTransaction

_CANCEL_TIMEOUT = 0.5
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
    errors.InsufficientPrivilege,
    errors.DataCorrupted,
    errors.IndexCorrupted,
)


class TransactionRunner:
    """Runs one kind of work, on at most `max_connections` of the pool's connections at a time."""

    def __init__(self, pool: ConnectionPool, max_connections: int) -> None:
        self._pool, self._slots = pool, asyncio.Semaphore(max_connections)

    async def run_with_timeout(self, work: Work[T], writing: bool) -> T:
        try:
            # The inner timeout makes psycopg ask the database to cancel. The outer one stops waiting for that.
            async with asyncio.timeout(TIMEOUT + _CANCEL_TIMEOUT), asyncio.timeout(TIMEOUT):
                return await self.run(work, writing)
        except Exception as error:
            # Cancellation during a commit or rollback surfaces as another error, but must still end the task.
            if (task := asyncio.current_task()) and task.cancelling():
                raise asyncio.CancelledError from error
            if isinstance(error, TimeoutError):
                raise DatabaseUnavailable("no answer in time") from error
            raise

    async def run(self, work: Work[T], writing: bool) -> T:
        """An error that is neither a conflict nor an outage is raised unchanged."""
        deadline, lock_waits = asyncio.get_running_loop().time() + TIMEOUT, 0
        while True:
            try:
                async with self._slots:
                    result: T = await greenlet_spawn(self._transact, work, writing)
                return result
            except (Conflict, psycopg.Error, DBAPIError) as error:
                cause = driver_error(error)
                if not isinstance(cause, (*_CONFLICTS, *_OUTAGES)):
                    raise
                if not isinstance(cause, _CONFLICTS) or asyncio.get_running_loop().time() > deadline:
                    raise DatabaseUnavailable(first_line(cause)) from error
            # Back off exponentially only while waiting for a lock.
            lock_waits += isinstance(cause, errors.LockNotAvailable)
            await back_off(lock_waits)

    def _transact(self, work: Work[T], writing: bool) -> T:
        connection = self._pool.acquire()
        used_before, connection.info["used"] = "used" in connection.info, True
        tx, committing = PostgresTransaction(self._pool.engine, connection), False
        try:
            if writing:
                tx.begin_write()
            result = work(tx)
            if writing:
                committing = True
                tx.commit()
            return result
        except BaseException as error:
            cause, lost = driver_error(error), not tx.try_rollback()
            unusable = lost or isinstance(cause, errors.ReadOnlySqlTransaction)
            rejected = isinstance(cause, psycopg.Error) and not lost
            if unusable and connection.is_valid:
                connection.invalidate()
            if committing and not rejected:
                raise DatabaseUnavailable(first_line(cause) or "no answer in time", maybe_done=True) from error
            if unusable and used_before and not isinstance(error, asyncio.CancelledError):
                raise Conflict(first_line(cause)) from error  # retry: the connection may predate a restart or failover
            raise
        finally:
            self._pool.release(connection)
