"""Reading pages of lists, one at a time, leaving time for moves in between."""

import asyncio
import time

from blackjack.casino.queue import FairQueue
from blackjack.storage.database import Database, T, Work
from blackjack.use_cases.errors import ServerStopping

_PAUSE = 0.5
"""The pause after a page, as a share of the time that the page took."""


class ListQueue(FairQueue):
    """After a page is read, its reply is built on the event loop.

    So a turn lasts until its task next awaits, and is followed by a pause in which moves have the loop to themselves.
    """

    def __init__(self, database: Database) -> None:
        super().__init__("lists", capacity=256)
        self._database, self._closed = database, False

    async def read(self, work: Work[T]) -> T:
        if self._closed:
            raise ServerStopping
        async with self.turn():
            return await self._database.read(work)

    def close(self) -> None:
        """The server is stopping, so an export fails at its next page."""
        self._closed = True

    def _end_turn(self) -> None:
        loop, started = asyncio.get_running_loop(), time.thread_time()
        loop.call_soon(lambda: loop.call_later(_PAUSE * (time.thread_time() - started), self._start_next))
