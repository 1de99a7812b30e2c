"""Clearing away idle games."""

import logging
from contextlib import suppress
from functools import partial

from blackjack.casino.clock import DAY, Clock
from blackjack.casino.play import Play
from blackjack.settings import Policy
from blackjack.storage.database import Database
from blackjack.storage.errors import Damaged, UnknownRule
from blackjack.storage.games import Games
from blackjack.storage.transaction import Transaction

_DELETED_AT_A_TIME = 50
_NEARLY_FULL = 0.9
_log = logging.getLogger("blackjack")


class Sweeper:
    def __init__(self, database: Database, games: Games, play: Play, policy: Policy, clock: Clock) -> None:
        self._database, self._games, self._play, self._policy, self._clock = database, games, play, policy, clock

    async def delete_idle_games(self) -> None:
        since = self._clock() - self._policy.idle_game_days * DAY
        idle = await self._database.read(partial(self._games.idle_ids, since=since), lengthy=True)
        for start in range(0, len(idle), _DELETED_AT_A_TIME):
            some = idle[start : start + _DELETED_AT_A_TIME]
            await self._database.write(partial(self._games.delete_if_idle, game_ids=some, since=since), lengthy=True)
        await self._make_room(since)

    async def _make_room(self, since: float) -> None:
        """A player's idle game is kept for as long as there is room. In a server that is nearly full, it goes too."""
        too_many = await self._database.read(self._games.count) - int(_NEARLY_FULL * self._policy.max_games)
        if too_many <= 0:
            return

        def delete(tx: Transaction, game_id: str) -> bool:
            if saved := self._games.lock_if_idle(tx, game_id, since):
                self._play.delete(tx, saved)
            return bool(saved)

        deleted = 0
        for game_id in await self._database.read(partial(self._games.longest_idle, since=since), lengthy=True):
            if deleted == too_many:
                break
            with suppress(UnknownRule, Damaged):  # it cannot be settled, so it stays
                deleted += await self._database.write(partial(delete, game_id=game_id), lengthy=True)
        if deleted:
            _log.warning("The server is nearly full, so %d idle games of players were deleted.", deleted)
