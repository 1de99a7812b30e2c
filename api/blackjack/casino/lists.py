"""Reading pages of lists, one at a time, with room for moves in between."""

import asyncio
import time

from blackjack.casino.queue import FairQueue
from blackjack.casino.refusals import Full
from blackjack.storage.database import Database, T, Work

_REST = 0.5
"""After a page, as a share of the time that it took."""


class ListQueue(FairQueue):
    """A page that has been read is then made into a reply on the event loop.

    So a turn lasts until its task next waits, and a rest follows in which moves have the loop to themselves.
    """

    def __init__(self, database: Database) -> None:
        super().__init__("lists", places=256)
        self._database, self._closed = database, False

    async def read(self, work: Work[T]) -> T:
        if self._closed:
            raise Full("The server is stopping. Try again in a moment.", 2)
        async with self.turn():
            return await self._database.read(work)

    def close(self) -> None:
        """The server is stopping, so work of many pages ends at its next."""
        self._closed = True

    def _end_turn(self) -> None:
        loop, started = asyncio.get_running_loop(), time.thread_time()
        loop.call_soon(lambda: loop.call_later(_REST * (time.thread_time() - started), self._call_next))
