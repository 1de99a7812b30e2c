"""Large deletions, in short transactions that leave the write lock free for moves half of the time."""

import asyncio
import time
from collections.abc import Awaitable
from functools import partial

from blackjack.storage import deletions
from blackjack.storage.database import Database, T

_MIN_PAUSE = 0.005
"""Seconds. Other processes try for SQLite's lock a little more often than this."""


async def with_pause(write: Awaitable[T]) -> T:
    """After the write, pause for as long as it took."""
    started = time.monotonic()
    result = await write
    await asyncio.sleep(max(time.monotonic() - started, _MIN_PAUSE))
    return result


async def finish_deletions(database: Database, only: str | None = None) -> None:
    """Delete the remaining rounds of all deleted games and players, or `only` of the one with this id."""
    while await database.read(partial(deletions.any_pending, only=only)):
        await with_pause(database.write(partial(deletions.run_next_batch, only=only)))
