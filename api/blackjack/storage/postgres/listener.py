"""Hears what other servers announce, on a connection of its own."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import psycopg

from blackjack.storage.errors import DatabaseUnavailable
from blackjack.storage.postgres.batches import CHANNEL

_BETWEEN_TRIES = 1.0


async def listen(options: dict[str, Any], hear: Callable[[str], None], ping: Callable[[], Awaitable[object]]) -> None:
    while True:
        with suppress(psycopg.Error, DatabaseUnavailable):
            await ping()  # if only one connection is to be had, the moves need it more
            async with await psycopg.AsyncConnection.connect(**options) as connection:
                if await _is_pooled(connection):
                    return
                await connection.execute(f"LISTEN {CHANNEL}")
                async for notice in connection.notifies():
                    hear(notice.payload)
        await asyncio.sleep(_BETWEEN_TRIES)


async def _is_pooled(connection: psycopg.AsyncConnection) -> bool:
    """A pooler makes up the process id that it greets with. It would hand our session, and its news, to others."""
    answer = await connection.execute("SELECT pg_backend_pid()")
    return await answer.fetchone() != (connection.info.backend_pid,)
