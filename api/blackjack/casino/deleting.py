"""Deleting much, in short transactions that leave the write lock to moves for half of the time."""

import asyncio
import time
from functools import partial

from blackjack.storage import deletions
from blackjack.storage.database import Database, T, Work

_LEAST_REST = 0.005
"""Seconds. Other processes try for SQLite's lock a little more often than this."""


async def write_and_rest(database: Database, work: Work[T]) -> T:
    started = time.monotonic()
    result = await database.write(work)
    await asyncio.sleep(max(time.monotonic() - started, _LEAST_REST))
    return result


async def finish_deletions(database: Database, only: str | None = None) -> None:
    """Deletes the rounds that deleted games and players have left, or only those of the one with this id."""
    while await database.read(partial(deletions.any_left, only=only)):
        await write_and_rest(database, partial(deletions.continue_one, only=only))
