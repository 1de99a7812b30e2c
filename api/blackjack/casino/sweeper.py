"""Clearing away what has stood idle."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from blackjack.casino.clock import DAY, Clock
from blackjack.casino.deleting import write_and_rest
from blackjack.casino.guesses import GUESS_WINDOW
from blackjack.casino.play import Play
from blackjack.settings import Policy
from blackjack.storage import accounts, failures
from blackjack.storage.database import Database
from blackjack.storage.errors import Damaged, UnknownRule
from blackjack.storage.games import Games
from blackjack.storage.transaction import Transaction

_DELETED_AT_A_TIME = 25
_NEARLY_FULL = 0.9
_log = logging.getLogger("blackjack")


class Sweeper:
    def __init__(self, database: Database, games: Games, play: Play, policy: Policy, clock: Clock) -> None:
        self._database, self._games, self._play, self._policy, self._clock = database, games, play, policy, clock

    async def sweep(self) -> None:
        now = self._clock()
        games_since, tokens_since = now - self._policy.idle_game_days * DAY, now - self._policy.idle_token_days * DAY
        await self._delete_idle(self._games.idle_ids, self._games.delete_if_idle, games_since)
        await self._make_room(games_since)
        await self._delete_idle(accounts.idle_tokens, accounts.end_idle_tokens, tokens_since)
        await self._delete_idle(failures.players_before, failures.forget_before, now - GUESS_WINDOW)

    async def _delete_idle(
        self,
        find: Callable[[Transaction, float], Sequence[str]],
        delete: Callable[[Transaction, Sequence[str], float], None],
        since: float,
    ) -> None:
        idle = await self._database.read(lambda tx: find(tx, since), lengthy=True)

        def work(tx: Transaction, start: int) -> None:
            delete(tx, idle[start : start + _DELETED_AT_A_TIME], since)

        for start in range(0, len(idle), _DELETED_AT_A_TIME):
            await write_and_rest(self._database, partial(work, start=start))

    async def _make_room(self, since: float) -> None:
        """A player's idle game is kept for as long as there is room. In a server that is nearly full, it goes too."""
        kept = await self._database.read(self._games.count_kept, lengthy=True)
        too_many = kept - int(_NEARLY_FULL * self._policy.max_games)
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
                deleted += await write_and_rest(self._database, partial(delete, game_id=game_id))
        if deleted:
            _log.warning("The server is nearly full, so %d idle games of players were deleted.", deleted)
