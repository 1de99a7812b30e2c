"""How often one address may ask for costly things."""

import math
import time
from typing import Literal

from cachetools import TTLCache
from fastapi import Request

from blackjack.casino.caller import LOCAL
from blackjack.casino.refusals import TooMany
from blackjack.web.guards.addresses import source_of

_SECONDS_IN = {"a minute": 60, "an hour": 3600, "a day": 24 * 3600}
_ADDRESSES_KEPT = 50_000


class Rate:
    """Counts from an address's first request of the period. Each worker counts for itself."""

    def __init__(self, what: str, most: int, within: Literal["a minute", "an hour", "a day"] = "a minute") -> None:
        self._most, self._limit, self._seconds = most, f"{most} {what} in {within}", _SECONDS_IN[within]
        self._spells: TTLCache[str, _Spell] = TTLCache(_ADDRESSES_KEPT, self._seconds)

    def spend(self, request: Request, cost: int = 1) -> None:
        """A request that costs more than is left goes through, as the last of its spell."""
        self.check(request)
        self.add(request, cost)

    def check(self, request: Request) -> None:
        if (spell := self._spell_of(request)) and spell.spent >= self._most:
            wait = max(1, math.ceil(spell.ends - time.monotonic()))
            raise TooMany(f"This address has had {self._limit}. Wait {wait} seconds.", wait)

    def add(self, request: Request, cost: float) -> None:
        """For a request that has been let in, once its cost is known."""
        if spell := self._spell_of(request):
            spell.spent += cost

    def _spell_of(self, request: Request) -> "_Spell | None":
        address = source_of(request).address
        return None if address == LOCAL else self._spells.setdefault(address, _Spell(self._seconds))


class _Spell:
    __slots__ = ("ends", "spent")

    def __init__(self, seconds: int) -> None:
        self.ends, self.spent = time.monotonic() + seconds, 0.0
