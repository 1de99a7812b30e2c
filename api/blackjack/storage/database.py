"""What the rest of the program asks of a database."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from blackjack.storage.transaction import Transaction

T = TypeVar("T")
Work = Callable[[Transaction], T]

PATIENCE = 5.0
"""Seconds that a request waits for the database before it is told to try again."""


class Database(Protocol):
    """Work may be run more than once, so it changes nothing outside its transaction.

    `lengthy` marks work that grows with what is stored: it stays off the event loop, and is given its time.
    """

    kept_rounds: int | None
    """How many of a game's rounds are kept, where not all are."""

    async def read(self, work: Work[T], *, lengthy: bool = False) -> T:
        """Each statement sees all that was stored before it."""

    async def write(self, work: Work[T], *, lengthy: bool = False) -> T:
        """All of the work is stored when this returns, and none of it if the work raises."""

    def close(self) -> None: ...
