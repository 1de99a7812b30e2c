"""Per-address rate limits for expensive requests."""

import math
import time
from typing import Literal

from cachetools import TTLCache
from fastapi import Request

from blackjack.casino.caller import LOCAL
from blackjack.use_cases.errors import RateLimited
from blackjack.web.guards.addresses import source_of

_SECONDS_IN = {"a minute": 60, "an hour": 3600, "a day": 24 * 3600}
_MAX_ADDRESSES = 50_000


class RateLimiter:
    """A fixed-window limit. The window starts at an address's first request, and each worker counts separately."""

    def __init__(self, what: str, limit: int, within: Literal["a minute", "an hour", "a day"] = "a minute") -> None:
        self._limit, self._description, self._seconds = limit, f"{limit} {what} in {within}", _SECONDS_IN[within]
        self._windows: TTLCache[str, _Window] = TTLCache(_MAX_ADDRESSES, self._seconds)

    def spend(self, request: Request, cost: int = 1) -> None:
        """Check the limit and charge the cost. A request that costs more than remains is allowed, and uses it up."""
        self.check(request)
        self.add(request, cost)

    def check(self, request: Request) -> None:
        if (window := self._window_for(request)) and window.spent >= self._limit:
            wait = max(1, math.ceil(window.ends - time.monotonic()))
            raise RateLimited(f"This address has reached its limit of {self._description}. Wait {wait} seconds.", wait)

    def add(self, request: Request, cost: float) -> None:
        """Charge an admitted request whose cost was not known in advance."""
        if window := self._window_for(request):
            window.spent += cost

    def _window_for(self, request: Request) -> "_Window | None":
        address = source_of(request).address
        return None if address == LOCAL else self._windows.setdefault(address, _Window(self._seconds))


class _Window:
    __slots__ = ("ends", "spent")

    def __init__(self, seconds: int) -> None:
        self.ends, self.spent = time.monotonic() + seconds, 0.0
