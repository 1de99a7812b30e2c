"""How many streams and waiting requests may be open at once."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import Request

from blackjack.casino.refusals import Full, TooMany
from blackjack.web.guards.open_files import most_connections
from blackjack.web.guards.rates import address_of, is_exempt

_SHARE_OF_CONNECTIONS = 0.8
"""The rest are left for moves."""
_RETRY_SECONDS = 5


class OpenLines:
    """Each worker counts for itself."""

    def __init__(self, most: int, most_for_address: int) -> None:
        self._most, self._most_for_address = (
            min(most, int(_SHARE_OF_CONNECTIONS * most_connections())),
            most_for_address,
        )
        self._open = 0
        self._of_address: Counter[str] = Counter()

    @contextmanager
    def held(self, request: Request) -> Iterator[None]:
        address = address_of(request)
        if self._of_address[address] >= self._most_for_address and not is_exempt(request):
            many = f"This address has {self._most_for_address} streams and waiting requests open. Close one first."
            raise TooMany(many, _RETRY_SECONDS)
        if self._open >= self._most:
            raise Full("This server holds as many streams and waiting requests as it may. Try later.", _RETRY_SECONDS)
        self._open += 1
        self._of_address[address] += 1
        try:
            yield
        finally:
            self._open -= 1
            self._of_address[address] -= 1
            if not self._of_address[address]:
                del self._of_address[address]
