"""How many lasting replies of one kind may be open at once."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import Request

from blackjack.casino.caller import LOCAL
from blackjack.casino.refusals import Full, TooMany
from blackjack.web.guards.addresses import source_of
from blackjack.web.guards.open_files import most_connections

_SHARE_OF_CONNECTIONS = 0.8
"""The rest are left for moves."""
_RETRY_SECONDS = 5


class StreamLimiter:
    """Each worker counts for itself."""

    def __init__(self, what: str, most: int, most_for_address: int) -> None:
        self._what, self._most_for_address = what, most_for_address
        self._most = min(most, int(_SHARE_OF_CONNECTIONS * most_connections()))
        self._open = 0
        self._of_address: Counter[str] = Counter()

    @contextmanager
    def held(self, request: Request) -> Iterator[None]:
        address = source_of(request).address
        if self._of_address[address] >= self._most_for_address and address != LOCAL:
            many = f"This address has {self._most_for_address} {self._what} open. Close one first."
            raise TooMany(many, _RETRY_SECONDS)
        if self._open >= self._most:
            raise Full(f"This server holds as many {self._what} as it may. Try later.", _RETRY_SECONDS)
        self._open += 1
        self._of_address[address] += 1
        try:
            yield
        finally:
            self._open -= 1
            self._of_address[address] -= 1
            if not self._of_address[address]:
                del self._of_address[address]
