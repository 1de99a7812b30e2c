"""Limits how many long-lived responses, such as streams or downloads, are open at once."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import Request

from blackjack.casino.caller import LOCAL
from blackjack.use_cases.errors import RateLimited, ServerBusy
from blackjack.web.guards.addresses import source_of
from blackjack.web.guards.open_files import max_connections

_SHARE_OF_CONNECTIONS = 0.8
"""The other connections are reserved for moves."""
_RETRY_SECONDS = 5


class StreamLimiter:
    """Each worker counts separately."""

    def __init__(self, what: str, limit: int, address_limit: int) -> None:
        self._what, self._address_limit = what, address_limit
        self._limit = min(limit, int(_SHARE_OF_CONNECTIONS * max_connections()))
        self._open = 0
        self._open_by_address: Counter[str] = Counter()

    @contextmanager
    def slot(self, request: Request) -> Iterator[None]:
        address = source_of(request).address
        if self._open_by_address[address] >= self._address_limit and address != LOCAL:
            message = f"This address has {self._address_limit} {self._what} open. Close one first."
            raise RateLimited(message, _RETRY_SECONDS)
        if self._open >= self._limit:
            raise ServerBusy(f"This server has too many {self._what} open. Try again later.", _RETRY_SECONDS)
        self._open += 1
        self._open_by_address[address] += 1
        try:
            yield
        finally:
            self._open -= 1
            self._open_by_address[address] -= 1
            if not self._open_by_address[address]:
                del self._open_by_address[address]
