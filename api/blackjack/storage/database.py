"""What the rest of the program asks of a database."""

import asyncio
import random
from collections.abc import Callable
from typing import Protocol, TypeVar

from blackjack.storage.transaction import Transaction

T = TypeVar("T")
Work = Callable[[Transaction], T]

PATIENCE = 5.0
"""Seconds that a request waits for the database before it is told to try again."""


class Database(Protocol):
    """Work may be run more than once, so it changes nothing outside its transaction."""

    name: str
    """For a person, and with no password in it."""
    is_new: bool
    kept_rounds: int | None
    """How many of a game's rounds are kept, where not all are."""

    async def read(self, work: Work[T], *, lengthy: bool = False) -> T:
        """Each statement sees all that was stored before it.

        `lengthy` marks work that grows with what is stored: it is given its time, and keeps no other work waiting.
        """

    async def write(self, work: Work[T]) -> T:
        """All of the work is on the disk when this returns, and none of it is stored if the work raises.

        Others may be waiting for its locks, so it must be short.
        """

    async def check(self, work: Work[T]) -> T:
        """A write that other work cannot crowd out. Raises `DatabaseUnavailable` unless every table is writable."""

    async def listen(self, hear: Callable[[str], None]) -> None:
        """Passes on what transactions `announce`, until it is cancelled. It returns where that cannot be had.

        News may be missed, as during an outage.
        """

    async def aclose(self) -> None: ...


async def give_way(doublings: int = 0) -> None:
    """Before another try. The pause is random, so that two who collided do not collide again."""
    await asyncio.sleep(random.uniform(0.001, 0.004) * 2 ** min(doublings, 6))
