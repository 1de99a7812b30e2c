"""Runs work on the event loop, on psycopg's async connections, and tries again after a conflict."""

import asyncio

import psycopg
from psycopg import errors
from sqlalchemy.exc import DBAPIError
from sqlalchemy.util import greenlet_spawn

from blackjack.storage.database import PATIENCE, T, Work, give_way
from blackjack.storage.errors import Conflict, DatabaseUnavailable, FormatChanged, driver_error, first_line
from blackjack.storage.postgres.batches import FORMAT_CHANGED, BatchedTransaction
from blackjack.storage.postgres.connections import Connections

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
    errors.InsufficientPrivilege,
    errors.DataCorrupted,
    errors.IndexCorrupted,
)


class Lane:
    """One kind of work, which may use so many connections at a time."""

    def __init__(self, connections: Connections, size: int) -> None:
        self._connections, self._places = connections, asyncio.Semaphore(size)

    async def run_in_time(self, work: Work[T], writing: bool) -> T:
        try:
            # At the first limit psycopg asks the database to cancel. At the second it stops waiting for that, too.
            async with asyncio.timeout(PATIENCE + _TIME_TO_CANCEL), asyncio.timeout(PATIENCE):
                return await self.run(work, writing)
        except Exception as error:
            # Cancelled during a commit or a rollback, the work fails in another way. The task must still end.
            if (task := asyncio.current_task()) and task.cancelling():
                raise asyncio.CancelledError from error
            if isinstance(error, TimeoutError):
                raise DatabaseUnavailable("no answer in time") from error
            raise

    async def run(self, work: Work[T], writing: bool) -> T:
        """An error that is neither a conflict nor an outage is raised as the driver gave it."""
        deadline, tries = asyncio.get_running_loop().time() + PATIENCE, 0
        while True:
            try:
                async with self._places:
                    result: T = await greenlet_spawn(self._transact, work, writing)
                return result
            except (Conflict, psycopg.Error, DBAPIError) as error:
                cause = driver_error(error)
                if isinstance(cause, psycopg.Error) and cause.sqlstate == FORMAT_CHANGED:
                    raise FormatChanged(cause.diag.message_primary) from error
                if not isinstance(cause, (*_CONFLICTS, *_OUTAGES)):
                    raise
                if not isinstance(cause, _CONFLICTS) or asyncio.get_running_loop().time() > deadline:
                    raise DatabaseUnavailable(first_line(cause)) from error
            # Only a lock that is held is worth ever longer pauses.
            tries += isinstance(cause, errors.LockNotAvailable)
            await give_way(tries)

    def _transact(self, work: Work[T], writing: bool) -> T:
        connection = self._connections.take()
        used_before, connection.info["used"] = "used" in connection.info, True
        tx = BatchedTransaction(self._connections.engine, connection, writing)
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
                raise DatabaseUnavailable(first_line(cause) or "no answer in time", maybe_done=True) from error
            if unfit and used_before and not isinstance(error, asyncio.CancelledError):
                raise Conflict(first_line(cause)) from error  # it may be left over from a restart or a failover
            raise
        finally:
            self._connections.give_back(connection)
