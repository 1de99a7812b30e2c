"""A worker's connections: opened on demand, and shared by all its kinds of work."""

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
_PAUSE_AFTER_REFUSAL, _PAUSE_WITH_NONE_OPEN = 1.0, 0.2
_NO_ROOM = re.compile("too many|connection slots")
"""The driver gives no code for a refused connection."""
_IDLE_FOR = 10.0
"""Seconds after which an unused connection is closed, and so left to other workers."""


class _BinaryCursor(psycopg.AsyncCursor[Any]):
    """As text, a time would lose digits where `extra_float_digits` was lowered, and a page's cursor would miss rows."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.format = Format.BINARY


class Connections:
    """Where the database refuses one more, work waits for one that is open, and one is closed for other workers' sake.

    `take` and `give_back` run in SQLAlchemy's greenlet.
    """

    def __init__(self, options: dict[str, Any]) -> None:
        async def connect() -> psycopg.AsyncConnection:
            return await psycopg.AsyncConnection.connect(**options, cursor_factory=_BinaryCursor)

        self.engine = create_async_engine(
            URL, async_creator=connect, poolclass=NullPool, pool_reset_on_return=None, use_native_hstore=False
        ).sync_engine
        self._idle: deque[tuple[float, PoolProxiedConnection]] = deque()
        self._open = 0
        self._connecting = False
        self._next_try = 0.0
        self._owes_one = False
        self._changed = asyncio.Event()

    def take(self) -> PoolProxiedConnection:
        while not self._idle:
            if self._connecting or (self._open and time.monotonic() < self._next_try):
                self._changed.clear()
                await_(self._changed.wait())
            elif connection := self._connect():
                return connection
        return self._idle.pop()[1]

    def give_back(self, connection: PoolProxiedConnection) -> None:
        self._changed.set()
        if self._owes_one and self._open > 1:
            self._owes_one = False
            connection.invalidate()
        if not connection.is_valid:
            self._open -= 1
            return
        self._idle.append((time.monotonic(), connection))
        self._close_idle(since=time.monotonic() - _IDLE_FOR)

    async def aclose(self) -> None:
        await greenlet_spawn(self._close_idle, since=time.monotonic())

    def _connect(self) -> PoolProxiedConnection | None:
        self._connecting = True
        try:
            connection = self.engine.raw_connection()
        except psycopg.OperationalError as error:
            if self._open:
                self._next_try, self._owes_one = time.monotonic() + _PAUSE_AFTER_REFUSAL, self._open > 1
            elif _NO_ROOM.search(str(error)):
                await_(asyncio.sleep(_PAUSE_WITH_NONE_OPEN))
            else:
                raise
            return None
        finally:
            self._connecting = False
            self._changed.set()
        self._open += 1
        return connection

    def _close_idle(self, since: float) -> None:
        while self._idle and self._idle[0][0] <= since:
            self._open -= 1
            self._idle.popleft()[1].close()
