"""The rooms' clock. Deadlines are stored, so any server handles them, whether or not anyone is connected to it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from blackjack.casino.clock import Clock
from blackjack.casino.refusals import TryLater
from blackjack.casino.rooms import RoomPlay
from blackjack.room import LEAVES_ANYWAY, LONGEST_TURN, RESULTS_SEEN, SHORTEST_OUTAGE
from blackjack.storage import uptime
from blackjack.storage.database import Database
from blackjack.storage.errors import DatabaseUnavailable
from blackjack.storage.rooms import Rooms

_LOOK_EVERY = 0.8
"""Less than the shortest turn, so that each deadline is known before it comes."""
_NOTE_EVERY = SHORTEST_OUTAGE / 4
_AT_A_TIME = 32
_AFTER_A_FAULT = 600
_log = logging.getLogger("blackjack")


class Timekeeper:
    def __init__(self, database: Database, rooms: Rooms, play: RoomPlay, clock: Clock) -> None:
        self._database, self._rooms, self._play, self._clock = database, rooms, play, clock
        self._up_since = self._restarted_for = 0.0

    async def run(self) -> None:
        """Apart, so that a long line of deadlines is not taken for an outage."""
        async with asyncio.TaskGroup() as tasks:
            for step in (self.note_uptime, self.strike_due):
                tasks.create_task(_repeat(step))

    async def note_uptime(self) -> float:
        """Returns the seconds until the next time. A server in whose rooms no one sits writes nothing."""
        now = self._clock()
        next_due, found = await self._database.read(lambda tx: (self._rooms.next_due(tx), uptime.read(tx, now)))
        if next_due <= self._clock() + LEAVES_ANYWAY + SHORTEST_OUTAGE:
            if found.silent_for > _NOTE_EVERY / 2:  # else another server has just done it
                await self._database.check(lambda tx: uptime.note(tx, found.since, now))
            self._up_since = found.since
        return _NOTE_EVERY

    async def strike_due(self) -> float:
        """Returns the seconds until it should look again."""
        if (up_since := self._up_since) != self._restarted_for:  # so that everyone sees their full time again
            await self._strike_all(await self._due_within(LONGEST_TURN + RESULTS_SEEN))
            self._restarted_for = up_since
        if (wait := await self._database.read(self._rooms.next_due) - self._clock()) > 0:
            return min(wait, _LOOK_EVERY)
        await self._strike_all(await self._due_within(0, _AT_A_TIME))
        return 0

    async def _due_within(self, seconds: float, limit: int | None = None) -> Sequence[str]:
        return await self._database.read(lambda tx: self._rooms.due_by(tx, self._clock() + seconds, limit))

    async def _strike_all(self, room_ids: Sequence[str]) -> None:
        for start in range(0, len(room_ids), _AT_A_TIME):
            some = map(self._strike, room_ids[start : start + _AT_A_TIME])
            for fault in filter(None, await asyncio.gather(*some, return_exceptions=True)):
                raise fault

    async def _strike(self, room_id: str) -> None:
        try:
            await self._play.strike(room_id)
        except (DatabaseUnavailable, TryLater):
            raise
        except Exception:
            # Left at the head of the line, it would keep the clock from every other room.
            _log.exception("A room's clock could not strike, and is put off.")
            await self._database.write(lambda tx: self._rooms.postpone(tx, room_id, self._clock() + _AFTER_A_FAULT))


async def _repeat(step: Callable[[], Awaitable[float]]) -> None:
    while True:
        pause = _NOTE_EVERY
        try:
            with suppress(DatabaseUnavailable, TryLater):
                pause = await step()
        except Exception:
            _log.exception("The rooms' clock did not strike.")
        await asyncio.sleep(pause)
