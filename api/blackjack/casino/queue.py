"""A queue for slow work. It runs one job at a time, and callers take turns."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import ParamSpec, TypeVar

from blackjack.casino.caller import CALLER, caller_address
from blackjack.use_cases.errors import CallerDisconnected, ServerBusy

P = ParamSpec("P")
T = TypeVar("T")


class FairQueue:
    """Round-robin by address, so a flood from one address delays another by at most one job."""

    def __init__(self, name: str, capacity: int) -> None:
        self._name, self._capacity = name, capacity
        self._waiting: dict[str, deque[asyncio.Future[None]]] = {}
        self._busy = False
        self._thread = ThreadPoolExecutor(1, name)

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run the work on the queue's thread when the caller's turn comes."""
        async with self.turn():
            return await asyncio.wrap_future(self._thread.submit(work, *args, **kwargs))

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        caller = CALLER.get()
        if self._busy:
            await self._wait(caller_address())
        self._busy = True
        try:
            if caller and await caller.is_disconnected():
                raise CallerDisconnected
            yield
        finally:
            self._end_turn()

    def _end_turn(self) -> None:
        self._start_next()

    async def _wait(self, address: str) -> None:
        ticket = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(address, deque()).append(ticket)
        if sum(map(len, self._waiting.values())) >= self._capacity:
            self._reject_one(address)
        try:
            await ticket
        except asyncio.CancelledError:
            if not ticket.cancelled() and not ticket.exception():  # its turn came at the same moment
                self._start_next()
            raise

    def _reject_one(self, newcomer: str) -> None:
        """Reject the latest job of the address that has the most waiting."""
        busiest = max(self._waiting, key=lambda address: (len(self._waiting[address]), address == newcomer))
        if not (ticket := self._waiting[busiest].pop()).cancelled():
            ticket.set_exception(ServerBusy(f"Too many {self._name} are waiting. Try again in a moment.", seconds=1))
        if not self._waiting[busiest]:
            del self._waiting[busiest]

    def _start_next(self) -> None:
        while self._waiting:
            tickets = self._waiting.pop(address := next(iter(self._waiting)))
            ticket = tickets.popleft()
            if tickets:
                self._waiting[address] = tickets
            if not ticket.cancelled():
                return ticket.set_result(None)
        self._busy = False
        return None
