"""Whose request a task serves. The server's own chores and the host's commands have no caller."""

from contextvars import ContextVar
from typing import Protocol

LOCAL = ""
"""The address of everyone at this machine, to whom no limit for an address applies."""


class Caller(Protocol):
    @property
    def address(self) -> str: ...

    @property
    def is_direct(self) -> bool:
        """Whether there is no sign of a proxy, in the request or in the server's options."""

    async def has_left(self) -> bool: ...

    def spend(self, analyses: int) -> None:
        """Raises `TooMany` if its address has had its share for now."""


CALLER: ContextVar[Caller | None] = ContextVar("caller", default=None)
"""It is not set inside a transaction, which may run in another task."""


def caller_address() -> str:
    return caller.address if (caller := CALLER.get()) else LOCAL
