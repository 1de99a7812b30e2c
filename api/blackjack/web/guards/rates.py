"""How often one address may ask for costly things."""

import ipaddress
import math
import time
from typing import Literal

from cachetools import TTLCache
from fastapi import Request

from blackjack.casino.refusals import TooMany
from blackjack.web.guards.gate import is_loopback

_SECONDS_IN = {"a minute": 60, "an hour": 3600}
_ADDRESSES_KEPT = 50_000


class Rate:
    """Counts by the minute or the hour, from an address's first request. Each worker counts for itself."""

    def __init__(self, what: str, most: int, within: Literal["a minute", "an hour"] = "a minute") -> None:
        self._most, self._limit, self._seconds = most, f"{most} {what} in {within}", _SECONDS_IN[within]
        self._spells: TTLCache[str, _Spell] = TTLCache(_ADDRESSES_KEPT, self._seconds)

    def spend(self, request: Request, cost: int = 1) -> None:
        """A request that costs more than is left goes through, as the last of its spell."""
        if is_exempt(request):
            return
        spell = self._spells.setdefault(address_of(request), _Spell(self._seconds))
        if spell.spent >= self._most:
            wait = max(1, math.ceil(spell.ends - time.monotonic()))
            raise TooMany(f"This address has had {self._limit}. Wait {wait} seconds.", wait)
        spell.spent += cost


class _Spell:
    __slots__ = ("ends", "spent")

    def __init__(self, seconds: int) -> None:
        self.ends, self.spent = time.monotonic() + seconds, 0


def is_exempt(request: Request) -> bool:
    return not request.client or is_loopback(request.client.host)


def address_of(request: Request) -> str:
    """What counts as one caller. One IPv6 line has a whole /64 to choose from."""
    host = request.client.host if request.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or address.packed[:8].hex())
