"""The lab's queue. Its jobs are long, so they do not share a queue with odds, and simulations take turns in slices."""

from collections import Counter
from collections.abc import AsyncGenerator, Callable, Iterator

from blackjack import lab
from blackjack.casino.caller import CALLER, caller_address
from blackjack.casino.queue import FairQueue
from blackjack.contract.lab import Simulation
from blackjack.game.counting import System
from blackjack.game.rules import Rules
from blackjack.lab.experiment import Experiment
from blackjack.settings import Policy
from blackjack.use_cases.errors import RateLimited, ServerBusy, ServerStopping

UseCase = Callable[[Experiment, int], Iterator[Simulation | None]]

INDICES_COST = 20
"""How many of an address's analyses it costs to compute index plays."""
_MAX_SIMULATIONS, _MAX_SIMULATIONS_FOR_ADDRESS = 16, 4


class Laboratory:
    def __init__(self, policy: Policy) -> None:
        self.max_rounds = policy.max_simulation_rounds
        self.queue = FairQueue("lab requests", capacity=3 * _MAX_SIMULATIONS)
        self._threads = max(lab.cores() - policy.reserved_cores, 1)
        self._running: Counter[str] = Counter()
        self._closed = False

    async def prepare_index_plays(self, rules: Rules, system: System) -> None:
        """Compute them if they are not cached, so that a use case can then look them up without blocking."""
        if lab.cached_index_plays(rules.without_stakes, system) is None:
            if caller := CALLER.get():
                caller.spend(INDICES_COST)
            await self.queue.run(lab.index_plays, rules.without_stakes, system)

    async def run(self, use_case: UseCase, experiment: Experiment) -> AsyncGenerator[Simulation]:
        """Yields the results so far after each slice. It stops between slices if the caller has disconnected."""
        address = caller_address()
        if self._running[address] >= _MAX_SIMULATIONS_FOR_ADDRESS:
            raise RateLimited(f"This address has {self._running[address]} simulations running. Wait for one to end.", 2)
        if self._running.total() >= _MAX_SIMULATIONS:
            raise ServerBusy("This server has reached its limit of simulations. Try again in a moment.", 2)
        self._running[address] += 1
        try:
            slices, rounds_played = use_case(experiment, self._threads), 0
            while rounds_played < experiment.rounds:
                if self._closed:
                    raise ServerStopping
                if result := await self.queue.run(slices.__next__):
                    rounds_played = result.rounds
                    yield result
        finally:
            self._running -= Counter([address])

    def close(self) -> None:
        self._closed = True
