"""How often one address may ask for costly things."""

import ipaddress
import math
import time

from cachetools import TTLCache
from fastapi import Request

from blackjack.casino.refusals import TooMany
from blackjack.web.guards.gate import is_loopback

_MINUTE = 60
_ADDRESSES_KEPT = 50_000


class Rate:
    """Counts by the minute, from an address's first request. Each worker counts for itself."""

    def __init__(self, what: str, a_minute: int) -> None:
        self._what, self._a_minute = what, a_minute
        self._minutes: TTLCache[str, _Minute] = TTLCache(_ADDRESSES_KEPT, _MINUTE)

    def spend(self, request: Request) -> None:
        if not request.client or is_loopback(request.client.host):
            return
        minute = self._minutes.setdefault(address_of(request), _Minute())
        if minute.spent >= self._a_minute:
            wait = max(1, math.ceil(minute.ends - time.monotonic()))
            raise TooMany(f"This address has had {self._a_minute} {self._what} in a minute. Wait {wait} seconds.", wait)
        minute.spent += 1


class _Minute:
    __slots__ = ("ends", "spent")

    def __init__(self) -> None:
        self.ends, self.spent = time.monotonic() + _MINUTE, 0


def address_of(request: Request) -> str:
    """What counts as one caller. One IPv6 line has a whole /64 to choose from."""
    host = request.client.host if request.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or address.packed[:8].hex())
