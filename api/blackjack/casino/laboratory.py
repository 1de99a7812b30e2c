"""The lab on request. Its work is long, so it has a queue of its own, where simulations take turns by the slice."""

from collections import Counter
from collections.abc import AsyncGenerator

from blackjack import lab
from blackjack.casino.caller import CALLER, caller_address
from blackjack.casino.queue import FairQueue
from blackjack.casino.refusals import Full, TooMany
from blackjack.game.counting import System
from blackjack.game.rules import Rules
from blackjack.lab.plan import Findings, Plan
from blackjack.lab.plays import IndexPlay
from blackjack.lab.removal import Removal, removal
from blackjack.settings import Policy

INDICES_COST = 20
"""In analyses."""
_SLICE = 0.2
"""Seconds."""
_AT_ONCE, _AT_ONCE_FOR_ADDRESS = 16, 4


class Laboratory:
    def __init__(self, policy: Policy) -> None:
        self.most_rounds = policy.max_simulation_rounds
        self._threads = max(lab.cores() - policy.cores_for_play, 1)
        self._queue = FairQueue("questions for the lab", places=3 * _AT_ONCE)
        self._running: Counter[str] = Counter()
        self._closed = False

    async def removal(self, rules: Rules) -> Removal:
        return await self._queue.run(removal, rules)

    async def index_plays(self, rules: Rules, system: System) -> tuple[IndexPlay, ...]:
        """Those that are known wait for no one, and cost nothing."""
        if (plays := lab.known_plays(rules.of_play, system)) is not None:
            return plays
        if caller := CALLER.get():
            caller.spend(INDICES_COST)
        return await self._queue.run(lab.index_plays, rules.of_play, system)

    async def simulate(self, plan: Plan) -> AsyncGenerator[Findings]:
        """What has been found after each slice. Between slices it stops if its caller has left."""
        address = caller_address()
        if self._running[address] >= _AT_ONCE_FOR_ADDRESS:
            raise TooMany(f"This address has {_AT_ONCE_FOR_ADDRESS} simulations running. Wait for one to end.", 2)
        if self._running.total() >= _AT_ONCE:
            raise Full("This server runs as many simulations as it may. Try again in a moment.", 2)
        self._running[address] += 1
        try:
            simulation = await self._queue.run(lab.prepare, plan)
            while not simulation.finished:
                if self._closed:
                    raise Full("The server is stopping. Try again in a moment.", 2)
                yield await self._queue.run(simulation.run, _SLICE, self._threads)
        finally:
            self._running -= Counter([address])

    def close(self) -> None:
        self._closed = True
