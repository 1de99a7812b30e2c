"""Deletes idle games, expired tokens, and old sign-in failures and departures."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from blackjack.casino.clock import DAY
from blackjack.casino.deleting import with_pause
from blackjack.casino.password_attempts import WINDOW_SECONDS
from blackjack.casino.store import DatabaseStore, Writer
from blackjack.sessions.saved import SavedGame
from blackjack.settings import Policy
from blackjack.storage import accounts, departures, failures
from blackjack.storage.errors import Damaged, UnknownRule
from blackjack.storage.transaction import Transaction

_BATCH = 25
_NEARLY_FULL = 0.9
_log = logging.getLogger("blackjack")


class Sweeper:
    def __init__(self, writer: Writer, policy: Policy) -> None:
        self._writer, self._database, self._games, self._policy = writer, writer.database, writer.sessions.games, policy

    async def sweep(self) -> None:
        now = self._writer.clock()
        games_since, tokens_since = now - self._policy.idle_game_days * DAY, now - self._policy.idle_token_days * DAY
        await self._delete_idle(self._games.idle_ids, self._games.delete_if_idle, games_since)
        await self._evict_if_nearly_full(games_since)
        await self._delete_idle(accounts.idle_tokens, accounts.revoke_idle_tokens, tokens_since)
        await self._delete_idle(failures.players_before, failures.forget_before, now - WINDOW_SECONDS)
        await self._delete_idle(departures.games_before, departures.forget_before, now - departures.KEPT_SECONDS)

    async def _delete_idle(
        self,
        find: Callable[[Transaction, float], Sequence[str]],
        delete: Callable[[Transaction, Sequence[str], float], None],
        since: float,
    ) -> None:
        idle = await self._database.read(lambda tx: find(tx, since), lengthy=True)

        def work(tx: Transaction, start: int) -> None:
            delete(tx, idle[start : start + _BATCH], since)

        for start in range(0, len(idle), _BATCH):
            await with_pause(self._database.write(partial(work, start=start)))

    async def _evict_if_nearly_full(self, since: float) -> None:
        """Players' idle games are deleted only when the server is nearly full."""
        played = await self._database.read(self._games.count_played, lengthy=True)
        too_many = played - int(_NEARLY_FULL * self._policy.max_games)
        if too_many <= 0:
            return

        def delete(store: DatabaseStore, game_id: str) -> bool:
            if solo := self._games.lock_if_idle(store.tx, game_id, since):
                store.leave(SavedGame(solo))
            return bool(solo)

        deleted = 0
        for game_id in await self._database.read(partial(self._games.longest_idle, since=since), lengthy=True):
            if deleted == too_many:
                break
            with suppress(UnknownRule, Damaged):  # it cannot be settled, so it stays
                deleted += await with_pause(self._writer.write(partial(delete, game_id=game_id)))
        if deleted:
            _log.warning("The server is nearly full, so %d idle games of players were deleted.", deleted)
