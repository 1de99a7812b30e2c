"""Long work, done one job at a time, with the callers taking turns."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import ParamSpec, TypeVar

from blackjack.casino.caller import CALLER, caller_address
from blackjack.casino.refusals import CallerLeft, Full

P = ParamSpec("P")
T = TypeVar("T")


class FairQueue:
    """Each address has a line of its own, and the lines are served in turn. So a flood delays another by one job."""

    def __init__(self, name: str, places: int) -> None:
        self._name, self._places = name, places
        self._lines: dict[str, deque[asyncio.Future[None]]] = {}
        self._busy = False
        self._thread = ThreadPoolExecutor(1, name)

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """On a thread, when the caller's turn has come."""
        async with self.turn():
            return await asyncio.wrap_future(self._thread.submit(work, *args, **kwargs))

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        caller = CALLER.get()
        if self._busy:
            await self._wait(caller_address())
        self._busy = True
        try:
            if caller and await caller.has_left():
                raise CallerLeft
            yield
        finally:
            self._end_turn()

    def _end_turn(self) -> None:
        self._call_next()

    async def _wait(self, address: str) -> None:
        place = asyncio.get_running_loop().create_future()
        self._lines.setdefault(address, deque()).append(place)
        if sum(map(len, self._lines.values())) >= self._places:
            self._turn_one_away(address)
        try:
            await place
        except asyncio.CancelledError:
            if not place.cancelled() and not place.exception():  # its turn came at the same moment
                self._call_next()
            raise

    def _turn_one_away(self, newcomer: str) -> None:
        """The last of the longest line."""
        longest = max(self._lines, key=lambda address: (len(self._lines[address]), address == newcomer))
        if not (place := self._lines[longest].pop()).cancelled():
            place.set_exception(Full(f"Too many {self._name} are waiting. Try again in a moment.", seconds=1))
        if not self._lines[longest]:
            del self._lines[longest]

    def _call_next(self) -> None:
        while self._lines:
            line = self._lines.pop(address := next(iter(self._lines)))
            place = line.popleft()
            if line:
                self._lines[address] = line
            if not place.cancelled():
                return place.set_result(None)
        self._busy = False
        return None
