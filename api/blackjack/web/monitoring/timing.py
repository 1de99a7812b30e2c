"""Times each request, for the access log and the metrics."""

import logging
import time
from collections.abc import Callable, Sequence

from starlette.types import ASGIApp, Message, Receive, Scope, Send

Observer = Callable[[Scope, int, float], None]
"""Called with each request, its status and its duration in seconds."""

_log = logging.getLogger("blackjack.access")


class TimingMiddleware:
    def __init__(self, app: ASGIApp, observers: Sequence[Observer]) -> None:
        self._app, self._observers = app, observers

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        start, status = time.perf_counter(), 500

        async def send_and_record_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            return await self._app(scope, receive, send_and_record_status)
        finally:
            for observer in self._observers:
                observer(scope, status, time.perf_counter() - start)


def log_access(scope: Scope, status: int, seconds: float) -> None:
    """A query may hold a password that was sent to the wrong place, so it is left out."""
    address, path = scope["client"][0] if scope["client"] else "-", scope["raw_path"].decode("ascii")
    query = "?..." if scope["query_string"] else ""
    _log.info('%s "%s %s%s" %d %.1f ms', address, scope["method"], path, query, status, seconds * 1000)
