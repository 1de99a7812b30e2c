"""The bots' basic strategy. A room looks moves up inside a transaction, where there is no time to compute them."""

from collections.abc import Awaitable, Callable
from threading import Lock

from cachetools import LRUCache

from blackjack import odds
from blackjack.casino.queue import FairQueue
from blackjack.game.rules import Rules
from blackjack.odds import BasicStrategy
from blackjack.storage.database import T


class _StrategyMissing(Exception):
    def __init__(self, rules: Rules) -> None:
        self.rules = rules


class Bots:
    def __init__(self, queue: FairQueue) -> None:
        self._queue = queue
        self._strategies: LRUCache[Rules, BasicStrategy] = LRUCache(512)
        self._lock = Lock()  # transactions run on several threads, and even a look-up reorders the cache

    def strategy(self, rules: Rules) -> BasicStrategy:
        """Raises if the strategy is not cached, so call it only inside `retry_with_strategy`."""
        with self._lock:
            if strategy := self._strategies.get(rules):
                return strategy
        raise _StrategyMissing(rules)

    async def prepare(self, rules: Rules) -> None:
        if rules not in self._strategies:
            strategy = await self._queue.run(odds.basic_strategy, rules)
            with self._lock:
                self._strategies[rules] = strategy

    async def retry_with_strategy(self, transaction: Callable[[], Awaitable[T]]) -> T:
        """If the transaction needs a strategy that is not cached, compute it and run the transaction again."""
        while True:
            try:
                return await transaction()
            except _StrategyMissing as missing:
                rules = missing.rules
            await self.prepare(rules)
