"""Receives other servers' notifications, on a dedicated connection."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import psycopg

from blackjack.storage.errors import DatabaseUnavailable
from blackjack.storage.postgres.transaction import CHANNEL

_RETRY_DELAY = 1.0


async def listen(
    options: dict[str, Any], on_message: Callable[[str], None], ping: Callable[[], Awaitable[object]]
) -> None:
    while True:
        with suppress(psycopg.Error, DatabaseUnavailable):
            await ping()  # connect the pool first, in case only one connection is available
            async with await psycopg.AsyncConnection.connect(**options) as connection:
                if await _is_pooled(connection):
                    return
                await connection.execute(f"LISTEN {CHANNEL}")
                async for notification in connection.notifies():
                    on_message(notification.payload)
        await asyncio.sleep(_RETRY_DELAY)


async def _is_pooled(connection: psycopg.AsyncConnection) -> bool:
    """A pooler reports a made-up process id. LISTEN cannot work through one, which shares sessions between clients."""
    cursor = await connection.execute("SELECT pg_backend_pid()")
    return await cursor.fetchone() != (connection.info.backend_pid,)
