"""Work that the server repeats for as long as it runs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from blackjack.storage.errors import DatabaseUnavailable
from blackjack.use_cases.errors import RetryLater

_log = logging.getLogger("blackjack")


async def repeat(what: str, step: Callable[[], Awaitable[float | None]], seconds: float) -> None:
    """Pause for `seconds` between steps, unless a step returns its own pause. No failure ends the loop."""
    while True:
        pause = None
        try:
            with suppress(DatabaseUnavailable, RetryLater):  # requests and the health check report these
                pause = await step()
        except Exception:
            _log.exception("%s failed.", what)
        await asyncio.sleep(seconds if pause is None else pause)
