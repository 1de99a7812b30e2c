"""The server's state and services: stored games, rooms and players, the queues for slow work, and background tasks."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import NamedTuple

from blackjack.casino.accounts import Accounts
from blackjack.casino.background import repeat
from blackjack.casino.bots import Bots
from blackjack.casino.changes import Changes
from blackjack.casino.clock import DAY, Clock
from blackjack.casino.coaching import Coaching
from blackjack.casino.deleting import finish_deletions
from blackjack.casino.history import History
from blackjack.casino.laboratory import Laboratory
from blackjack.casino.learning import SavedLearning
from blackjack.casino.lists import ListQueue
from blackjack.casino.play import Play
from blackjack.casino.progress import ProgressReports
from blackjack.casino.queue import FairQueue
from blackjack.casino.quotas import Quotas
from blackjack.casino.room_host import RoomHost
from blackjack.casino.room_timer import RoomTimer
from blackjack.casino.rooms import Lobby
from blackjack.casino.store import Writer
from blackjack.casino.sweeper import Sweeper
from blackjack.settings import Policy
from blackjack.storage import probe, records
from blackjack.storage.database import Database
from blackjack.storage.sessions import Sessions
from blackjack.storage.transaction import Transaction

_SWEEP_SECONDS = 3600
_DELETIONS_SECONDS = 5


class ServerStatus(NamedTuple):
    games: int
    max_games: int
    players: int
    rooms: int
    is_full: bool
    """Whether a new game would be refused."""


class Casino:
    def __init__(self, database: Database, policy: Policy, clock: Clock = time.time) -> None:
        self._database, self._policy, self.clock = database, policy, clock
        self._sessions = sessions = Sessions()
        self._quotas = quotas = Quotas(sessions, policy)
        self._lists = lists = ListQueue(database)
        self._status: asyncio.Task[ServerStatus] | None = None
        self._tasks: list[asyncio.Task[None]] = []
        # Someone at a table is waiting for a hint, so hints never queue behind whole shoes and reviews.
        self.hints = FairQueue("requests for odds", capacity=256)
        self.analyses = FairQueue("analyses and reviews", capacity=32)
        self.laboratory = Laboratory(policy)
        self.changes = Changes(database, sessions)
        writer = Writer(database, sessions, Bots(self.hints), self.changes, clock)
        self.play = Play(writer, quotas, lists)
        self.rooms = Lobby(writer, quotas, lists)
        self.room_host = RoomHost(writer, self.rooms)
        self.room_timer = RoomTimer(database, sessions.rooms, self.rooms, clock)
        self.sweeper = Sweeper(writer, policy)
        self.accounts = Accounts(database, sessions, self.changes, lists, policy, clock)
        self.learning = SavedLearning(database, lists)
        self.history = History(database, self.play, lists)
        self.coaching = Coaching(database, self.analyses, self.laboratory)
        self.progress = ProgressReports(database, self.analyses, self.coaching, lists, clock)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        sweep_seconds = min(_SWEEP_SECONDS, max(1.0, self._policy.idle_game_days * DAY / 10))
        self._tasks = [
            asyncio.create_task(task)
            for task in (
                repeat("Deleting idle games", self.sweeper.sweep, sweep_seconds),
                repeat("Deleting old rounds", partial(finish_deletions, self._database), _DELETIONS_SECONDS),
                self.room_timer.run(),
                self.changes.run(),
            )
        ]
        try:
            yield
        finally:
            self.begin_shutdown()
            await asyncio.wait(self._tasks)
            await self._database.aclose()

    def begin_shutdown(self) -> None:
        """The server accepts no more moves, so stop the rooms' clocks, and end the requests that would take long."""
        for task in self._tasks:
            if not task.cancelling():
                task.cancel()
        self._lists.close()
        self.changes.close()
        self.laboratory.close()

    async def status(self) -> ServerStatus:
        """Raises `DatabaseUnavailable` unless a move could be stored. Concurrent callers share one probe."""

        def work(tx: Transaction) -> ServerStatus:
            probe.write_and_undo(tx)
            games, rooms = self._sessions.games.count(tx), self._sessions.rooms.count(tx)
            players = records.count(tx, records.Board())
            return ServerStatus(games, self._policy.max_games, players, rooms, self._quotas.refuses_games(tx))

        if not self._status or self._status.done():
            self._status = asyncio.create_task(self._database.check(work))
        return await asyncio.shield(self._status)
