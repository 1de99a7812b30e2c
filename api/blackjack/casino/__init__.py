"""The use cases: load a game, check who asks, act, store. The engine, the odds and storage meet only here."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from blackjack.casino.accounts import Accounts
from blackjack.casino.analyst import Analyst
from blackjack.casino.bots import Bots
from blackjack.casino.changes import Changes
from blackjack.casino.clock import DAY, Clock
from blackjack.casino.coaching import Coaching
from blackjack.casino.history import History
from blackjack.casino.laboratory import Laboratory
from blackjack.casino.play import Play
from blackjack.casino.progress import ProgressReports
from blackjack.casino.rooms import RoomPlay
from blackjack.casino.sweeper import Sweeper
from blackjack.casino.timekeeper import Timekeeper
from blackjack.settings import Policy
from blackjack.storage import records
from blackjack.storage.database import Database
from blackjack.storage.errors import OutOfReach
from blackjack.storage.games import Games
from blackjack.storage.rooms import Rooms

_log = logging.getLogger("blackjack")
_TIDY_EVERY = 3600


class Census(NamedTuple):
    games: int
    max_games: int
    players: int
    rooms: int


class Casino:
    def __init__(self, database: Database, policy: Policy, clock: Clock = time.time) -> None:
        self._database, self._policy, self.clock = database, policy, clock
        self._games, self._rooms = games, rooms = Games(), Rooms()
        self.analyst = Analyst()
        self.laboratory = Laboratory(policy)
        self.changes = Changes(database, games, rooms)
        self.rooms = RoomPlay(database, rooms, Bots(self.analyst), self.changes, policy, clock)
        self.timekeeper = Timekeeper(database, rooms, self.rooms, clock)
        self.play = Play(database, games, rooms, self.rooms, self.changes, policy, clock)
        self._sweeper = Sweeper(database, games, self.play, policy, clock)
        self.accounts = Accounts(database, games, rooms, self.changes, policy, clock)
        self.history = History(database, self.play)
        self.coaching = Coaching(database, self.analyst, self.laboratory)
        self.progress = ProgressReports(database, self.analyst, self.coaching, clock)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        chores = [asyncio.create_task(chore()) for chore in (self._keep_tidy, self.timekeeper.run, self.changes.run)]
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            await asyncio.wait(chores)
            await self._database.aclose()

    def wind_down(self) -> None:
        """End the requests that would not end soon by themselves."""
        self.changes.close()
        self.laboratory.close()

    async def census(self) -> Census:
        """Raises `OutOfReach` unless the database can serve."""
        most = self._policy.max_games
        return await self._database.check(
            lambda tx: Census(self._games.count(tx), most, records.count(tx, records.Board()), self._rooms.count(tx))
        )

    async def tidy(self) -> None:
        await self._sweeper.delete_idle_games()
        await self.accounts.end_idle_tokens()

    async def _keep_tidy(self) -> None:
        while True:
            try:
                await self.tidy()
            except OutOfReach as error:
                _log.warning("Idle games were not cleared away: %s", error)
            except Exception:
                _log.exception("Idle games were not cleared away.")
            await asyncio.sleep(min(_TIDY_EVERY, max(1.0, self._policy.idle_game_days * DAY / 10)))
