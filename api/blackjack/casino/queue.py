"""Long work, kept off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from blackjack.casino.refusals import Full

P = ParamSpec("P")
T = TypeVar("T")


class WorkQueue:
    """One thread, and a line of bounded length in front of it."""

    def __init__(self, name: str, places: int) -> None:
        self._name, self._places = name, places
        self._thread = ThreadPoolExecutor(1, name)

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if not self._places:
            raise Full(f"Too many {self._name} are waiting. Try again in a moment.", seconds=1)
        self._places -= 1
        try:
            return await asyncio.wrap_future(self._thread.submit(work, *args, **kwargs))
        finally:
            self._places += 1
