"""The rooms' clock. Deadlines are stored, so any server strikes them, whether or not anyone is connected to it."""

import asyncio
import logging
from contextlib import suppress

from blackjack.casino.clock import Clock
from blackjack.casino.refusals import TryLater
from blackjack.casino.rooms import RoomPlay
from blackjack.storage.database import Database
from blackjack.storage.errors import OutOfReach
from blackjack.storage.rooms import Rooms

_LOOK_EVERY = 0.8
"""Less than the shortest turn, so that each deadline is known before it comes."""
_AT_A_TIME = 32
_AFTER_A_FAULT = 600
_log = logging.getLogger("blackjack")


class Timekeeper:
    def __init__(self, database: Database, rooms: Rooms, play: RoomPlay, clock: Clock) -> None:
        self._database, self._rooms, self._play, self._clock = database, rooms, play, clock

    async def run(self) -> None:
        while True:
            pause = _LOOK_EVERY
            try:
                with suppress(OutOfReach, TryLater):
                    pause = await self.strike_due()
            except Exception:
                _log.exception("The rooms' clock did not strike.")
            await asyncio.sleep(pause)

    async def strike_due(self) -> float:
        """Returns the seconds until it should look again."""
        if (wait := await self._database.read(self._rooms.next_due) - self._clock()) > 0:
            return min(wait, _LOOK_EVERY)
        due = await self._database.read(lambda tx: self._rooms.due_by(tx, self._clock(), _AT_A_TIME))
        for fault in await asyncio.gather(*map(self._strike, due), return_exceptions=True):
            if fault:
                raise fault
        return 0

    async def _strike(self, room_id: str) -> None:
        try:
            await self._play.strike(room_id)
        except (OutOfReach, TryLater):
            raise
        except Exception:
            # Left at the head of the line, it would keep the clock from every other room.
            _log.exception("A room's clock could not strike, and is put off.")
            await self._database.write(lambda tx: self._rooms.postpone(tx, room_id, self._clock() + _AFTER_A_FAULT))
