"""The interface that every kind of database implements."""

import asyncio
import random
from collections.abc import Callable
from typing import Protocol, TypeVar

from blackjack.storage.transaction import Transaction

T = TypeVar("T")
Work = Callable[[Transaction], T]

TIMEOUT = 5.0
"""Seconds that a request waits for the database before it fails with `DatabaseUnavailable`."""


class Database(Protocol):
    """Work may be retried, so it must have no side effects outside its transaction."""

    name: str
    """A name for messages. It never contains the password."""
    is_new: bool
    kept_rounds: int | None
    """How many of each game's latest rounds are stored, or None for all."""

    async def read(self, work: Work[T], *, lengthy: bool = False) -> T:
        """Each statement sees everything that was committed before it started.

        Set `lengthy` for work that grows with the stored data. It has no timeout and does not block other work.
        """

    async def write(self, work: Work[T]) -> T:
        """Run the work in one transaction. It is on disk when this returns, and is rolled back if it raises.

        Keep it short, because other transactions may be waiting for its locks.
        """

    async def check(self, work: Work[T]) -> T:
        """A health-check write that load cannot starve. Raises `DatabaseUnavailable` unless all tables are writable."""

    async def listen(self, on_message: Callable[[str], None]) -> None:
        """Call `on_message` with each message that a transaction announces, until cancelled.

        Returns if the database cannot deliver notifications. Messages can be missed, for example during an outage.
        """

    async def aclose(self) -> None: ...


async def back_off(doublings: int = 0) -> None:
    """Sleep before a retry. The delay is random, so that two conflicting transactions do not collide again."""
    await asyncio.sleep(random.uniform(0.001, 0.004) * 2 ** min(doublings, 6))
