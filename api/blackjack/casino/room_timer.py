"""Handles rooms' timeouts. Deadlines are stored, so any server can handle them, even one with no players connected."""

import asyncio
import logging
from collections.abc import Sequence

from blackjack.casino.background import repeat
from blackjack.casino.clock import Clock
from blackjack.casino.rooms import Lobby
from blackjack.sessions.room import MAX_TURN_SECONDS, RESULTS_PAUSE
from blackjack.sessions.timeouts import IDLE_BEFORE_REMOVED, SHORTEST_OUTAGE
from blackjack.storage import uptime
from blackjack.storage.database import Database
from blackjack.storage.errors import DatabaseUnavailable
from blackjack.storage.rooms import Rooms
from blackjack.use_cases.errors import RetryLater

_POLL_SECONDS = 0.8
"""Less than the shortest turn, so that each deadline is known before it comes."""
_HEARTBEAT_SECONDS = SHORTEST_OUTAGE / 4
_BATCH = 32
_RETRY_FAULTY_ROOM_SECONDS = 600
_log = logging.getLogger("blackjack")


class RoomTimer:
    def __init__(self, database: Database, rooms: Rooms, lobby: Lobby, clock: Clock) -> None:
        self._database, self._rooms, self._lobby, self._clock = database, rooms, lobby, clock
        self._up_since = self._handled_outage = 0.0

    async def run(self) -> None:
        """The heartbeat is a separate task, so that a long backlog of timeouts is not mistaken for an outage."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(repeat("Recording the server's uptime", self.heartbeat, _HEARTBEAT_SECONDS))
            tasks.create_task(repeat("Handling rooms' timeouts", self.handle_due, _HEARTBEAT_SECONDS))

    async def heartbeat(self) -> None:
        """Record that a server is up. Nothing is written while all rooms are empty."""
        now = self._clock()
        next_due, found = await self._database.read(lambda tx: (self._rooms.next_due(tx), uptime.read(tx, now)))
        if next_due <= self._clock() + IDLE_BEFORE_REMOVED + SHORTEST_OUTAGE:
            if found.heartbeat_age > _HEARTBEAT_SECONDS / 2:  # otherwise another server has just done it
                await self._database.check(lambda tx: uptime.write_heartbeat(tx, found.since, now))
            self._up_since = found.since

    async def handle_due(self) -> float:
        """Returns the seconds until it should run again."""
        if (up_since := self._up_since) != self._handled_outage:  # so that players see their clocks restart
            await self._handle_all(await self._due_within(MAX_TURN_SECONDS + RESULTS_PAUSE))
            self._handled_outage = up_since
        if (wait := await self._database.read(self._rooms.next_due) - self._clock()) > 0:
            return min(wait, _POLL_SECONDS)
        await self._handle_all(await self._due_within(0, _BATCH))
        return 0

    async def _due_within(self, seconds: float, limit: int | None = None) -> Sequence[str]:
        return await self._database.read(lambda tx: self._rooms.due_by(tx, self._clock() + seconds, limit))

    async def _handle_all(self, room_ids: Sequence[str]) -> None:
        for start in range(0, len(room_ids), _BATCH):
            batch = map(self._handle, room_ids[start : start + _BATCH])
            for error in filter(None, await asyncio.gather(*batch, return_exceptions=True)):
                raise error

    async def _handle(self, room_id: str) -> None:
        try:
            await self._lobby.handle_timeout(room_id)
        except (DatabaseUnavailable, RetryLater):
            raise
        except Exception:
            # If it stayed first in the queue, it would block every other room's timeouts.
            _log.exception("A room's timeout failed, and is postponed.")
            retry_at = self._clock() + _RETRY_FAULTY_ROOM_SECONDS
            await self._database.write(lambda tx: self._rooms.postpone(tx, room_id, retry_at))
