"""The client whose request the current task serves. Background tasks and the host's commands have no caller."""

from contextvars import ContextVar
from typing import Protocol

LOCAL = ""
"""The address of every caller on this machine. Per-address limits do not apply to it."""


class Caller(Protocol):
    @property
    def address(self) -> str: ...

    @property
    def is_direct(self) -> bool:
        """Whether it comes straight from this machine: not over the network, and with no sign of a proxy."""

    async def is_disconnected(self) -> bool: ...

    def spend(self, analyses: int) -> None:
        """Count analyses against its address's rate limit. Raises `RateLimited` if that is exceeded."""


CALLER: ContextVar[Caller | None] = ContextVar("caller", default=None)
"""Not set inside a transaction, which may run in another task."""


def caller_address() -> str:
    return caller.address if (caller := CALLER.get()) else LOCAL
