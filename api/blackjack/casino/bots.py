"""The bots' moves. A room looks them up in the middle of a transaction, where nothing may be worked out."""

from collections.abc import Awaitable, Callable
from threading import Lock
from typing import TYPE_CHECKING

from cachetools import LRUCache

from blackjack.casino.analyst import Analyst
from blackjack.game.actions import Move
from blackjack.game.round import Round
from blackjack.game.rules import Rules
from blackjack.game.situation import situation_in
from blackjack.storage.database import T

if TYPE_CHECKING:
    from blackjack.odds.basic import BasicStrategy

_SETS_OF_RULES = 512


class _Unprepared(Exception):
    def __init__(self, rules: Rules) -> None:
        self.rules = rules


class Bots:
    def __init__(self, analyst: Analyst) -> None:
        self._analyst = analyst
        self._strategies: LRUCache[Rules, BasicStrategy] = LRUCache(_SETS_OF_RULES)
        self._lock = Lock()  # transactions run on several threads, and even a look-up reorders the cache

    def move(self, rules: Rules, round_: Round) -> Move:
        """Only within `retry_with_strategy`."""
        with self._lock:
            strategy = self._strategies.get(rules)
        if not strategy:
            raise _Unprepared(rules)
        return strategy.move(situation_in(rules, round_))

    async def prepare(self, rules: Rules) -> None:
        if rules not in self._strategies:
            strategy = await self._analyst.basic_strategy(rules)
            with self._lock:
                self._strategies[rules] = strategy

    async def retry_with_strategy(self, transaction: Callable[[], Awaitable[T]]) -> T:
        """If the bots turn out to lack a table of moves, it is made, and the transaction runs again."""
        while True:
            try:
                return await transaction()
            except _Unprepared as lack:
                rules = lack.rules
            await self.prepare(rules)
