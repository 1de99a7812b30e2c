"""The use cases: load a game, check who asks, act, store. The engine, the odds and storage meet only here."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from blackjack.casino.accounts import Accounts
from blackjack.casino.analyst import Analyst
from blackjack.casino.clock import DAY, Clock
from blackjack.casino.history import History
from blackjack.casino.play import Play
from blackjack.settings import Policy
from blackjack.storage import records
from blackjack.storage.database import Database
from blackjack.storage.errors import OutOfReach
from blackjack.storage.games import Games

_log = logging.getLogger("blackjack")
_TIDY_EVERY = 3600


class Census(NamedTuple):
    games: int
    max_games: int
    players: int


class Casino:
    def __init__(self, database: Database, policy: Policy, clock: Clock = time.time) -> None:
        self._database, self._policy = database, policy
        self._games = games = Games()
        self.play = Play(database, games, policy, clock)
        self.accounts = Accounts(database, games, policy, clock)
        self.analyst = Analyst()
        self.history = History(database, self.play, self.analyst)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        tidying = asyncio.create_task(self._keep_tidy())
        try:
            yield
        finally:
            tidying.cancel()
            with suppress(asyncio.CancelledError):
                await tidying
            await self._database.aclose()

    async def census(self) -> Census:
        """Raises `OutOfReach` unless the database can serve."""
        games, players = await self._database.check(lambda tx: (self._games.count(tx), records.count(tx, None)))
        return Census(games, self._policy.max_games, players)

    async def tidy(self) -> None:
        await self.play.delete_idle_games()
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
