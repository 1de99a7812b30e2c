"""A worker's connection pool. Connections are opened on demand, and shared by all kinds of work."""

import asyncio
import re
import time
from collections import deque
from typing import Any

import psycopg
from psycopg.pq import Format
from sqlalchemy import NullPool, PoolProxiedConnection
from sqlalchemy.ext.asyncio import create_async_engine
from sqlalchemy.util import await_, greenlet_spawn

URL = "postgresql+psycopg://"
_RETRY_DELAY, _RETRY_DELAY_WITH_NONE_OPEN = 1.0, 0.2
_TOO_MANY_CONNECTIONS = re.compile("too many|connection slots")
"""Matched by text, because the driver gives no error code for a refused connection."""
_IDLE_TIMEOUT = 10.0
"""Seconds after which an unused connection is closed, which frees its slot for other workers."""


class _BinaryCursor(psycopg.AsyncCursor[Any]):
    """In text format a lowered `extra_float_digits` would round timestamps, and paging cursors would skip rows."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.format = Format.BINARY


class ConnectionPool:
    """If the database refuses a new connection, work waits for an open one, and one is closed for other workers to use.

    `acquire` and `release` run in SQLAlchemy's greenlet.
    """

    def __init__(self, options: dict[str, Any]) -> None:
        async def connect() -> psycopg.AsyncConnection:
            return await psycopg.AsyncConnection.connect(**options, cursor_factory=_BinaryCursor)

        self.engine = create_async_engine(
            URL, async_creator=connect, poolclass=NullPool, pool_reset_on_return=None, use_native_hstore=False
        ).sync_engine
        self._idle: deque[tuple[float, PoolProxiedConnection]] = deque()
        self._open_count = 0
        self._connecting = False
        self._next_attempt = 0.0
        self._should_close_one = False
        self._changed = asyncio.Event()

    def acquire(self) -> PoolProxiedConnection:
        while not self._idle:
            if self._connecting or (self._open_count and time.monotonic() < self._next_attempt):
                self._changed.clear()
                await_(self._changed.wait())
            elif connection := self._connect():
                return connection
        return self._idle.pop()[1]

    def release(self, connection: PoolProxiedConnection) -> None:
        self._changed.set()
        if self._should_close_one and self._open_count > 1:
            self._should_close_one = False
            connection.invalidate()
        if not connection.is_valid:
            self._open_count -= 1
            return
        self._idle.append((time.monotonic(), connection))
        self._close_idle(since=time.monotonic() - _IDLE_TIMEOUT)

    async def aclose(self) -> None:
        await greenlet_spawn(self._close_idle, since=time.monotonic())

    def _connect(self) -> PoolProxiedConnection | None:
        self._connecting = True
        try:
            connection = self.engine.raw_connection()
        except psycopg.OperationalError as error:
            if self._open_count:
                self._next_attempt, self._should_close_one = time.monotonic() + _RETRY_DELAY, self._open_count > 1
            elif _TOO_MANY_CONNECTIONS.search(str(error)):
                await_(asyncio.sleep(_RETRY_DELAY_WITH_NONE_OPEN))
            else:
                raise
            return None
        finally:
            self._connecting = False
            self._changed.set()
        self._open_count += 1
        return connection

    def _close_idle(self, since: float) -> None:
        while self._idle and self._idle[0][0] <= since:
            self._open_count -= 1
            self._idle.popleft()[1].close()
