"""The use cases: load a game, check who asks, act, store. The engine, the odds and storage meet only here."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import NamedTuple

from blackjack.casino.accounts import Accounts
from blackjack.casino.analyst import Analyst
from blackjack.casino.bots import Bots
from blackjack.casino.changes import Changes
from blackjack.casino.clock import DAY, Clock
from blackjack.casino.coaching import Coaching
from blackjack.casino.deleting import finish_deletions
from blackjack.casino.history import History
from blackjack.casino.laboratory import Laboratory
from blackjack.casino.lists import ListQueue
from blackjack.casino.play import Play
from blackjack.casino.progress import ProgressReports
from blackjack.casino.quotas import Quotas
from blackjack.casino.rooms import RoomPlay
from blackjack.casino.sweeper import Sweeper
from blackjack.casino.timekeeper import Timekeeper
from blackjack.settings import Policy
from blackjack.storage import probe, records
from blackjack.storage.database import Database
from blackjack.storage.errors import DatabaseUnavailable
from blackjack.storage.games import Games
from blackjack.storage.rooms import Rooms
from blackjack.storage.transaction import Transaction

_log = logging.getLogger("blackjack")
_TIDY_EVERY = 3600
_FINISH_DELETIONS_EVERY = 5


class Census(NamedTuple):
    games: int
    max_games: int
    players: int
    rooms: int
    is_full: bool
    """Whether a new game would be refused."""


class Casino:
    def __init__(self, database: Database, policy: Policy, clock: Clock = time.time) -> None:
        self._database, self._policy, self.clock = database, policy, clock
        self._games, self._rooms = games, rooms = Games(), Rooms()
        self._quotas = quotas = Quotas(games, rooms, policy, clock, database.kept_rounds)
        self._lists = lists = ListQueue(database)
        self._census: asyncio.Task[Census] | None = None
        self._chores: list[asyncio.Task[None]] = []
        self.analyst = Analyst()
        self.laboratory = Laboratory(policy)
        self.changes = Changes(database, games, rooms)
        self.rooms = RoomPlay(database, rooms, Bots(self.analyst), self.changes, quotas, lists, clock)
        self.timekeeper = Timekeeper(database, rooms, self.rooms, clock)
        self.play = Play(database, games, rooms, self.rooms, self.changes, quotas, lists, clock)
        self.sweeper = Sweeper(database, games, self.play, policy, clock)
        self.accounts = Accounts(database, games, rooms, self.changes, lists, policy, clock)
        self.history = History(database, self.play, lists)
        self.coaching = Coaching(database, self.analyst, self.laboratory)
        self.progress = ProgressReports(database, self.analyst, self.coaching, lists, clock)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        sweep_every = min(_TIDY_EVERY, max(1.0, self._policy.idle_game_days * DAY / 10))
        self._chores = [
            asyncio.create_task(chore)
            for chore in (
                _keep_tidy(self.sweeper.sweep, sweep_every),
                _keep_tidy(partial(finish_deletions, self._database), _FINISH_DELETIONS_EVERY),
                self.timekeeper.run(),
                self.changes.run(),
            )
        ]
        try:
            yield
        finally:
            self.wind_down()
            await asyncio.wait(self._chores)
            await self._database.aclose()

    def wind_down(self) -> None:
        """The server takes no more moves, so its clock stops. So do the requests that would not end soon."""
        for chore in self._chores:
            if not chore.cancelling():
                chore.cancel()
        self._lists.close()
        self.changes.close()
        self.laboratory.close()

    async def census(self) -> Census:
        """Raises `DatabaseUnavailable` unless a move could be stored. Concurrent callers share one probe."""

        def work(tx: Transaction) -> Census:
            probe.write_and_undo(tx)
            games, players, rooms = self._games.count(tx), records.count(tx, records.Board()), self._rooms.count(tx)
            return Census(games, self._policy.max_games, players, rooms, self._quotas.refuses_games(tx))

        if not self._census or self._census.done():
            self._census = asyncio.create_task(self._database.check(work))
        return await asyncio.shield(self._census)


async def _keep_tidy(tidy: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        try:
            await tidy()
        except DatabaseUnavailable as error:
            _log.warning("Old games and rounds were not cleared away: %s", error)
        except Exception:
            _log.exception("Old games and rounds were not cleared away.")
        await asyncio.sleep(seconds)
