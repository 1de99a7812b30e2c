"""Following a game or a room: as a stream of server-sent events, or by a request that waits for a change."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import orjson
from fastapi import Query, Request, Response
from fastapi.sse import KEEPALIVE_COMMENT, EventSourceResponse, format_sse_event
from starlette.types import Receive, Scope, Send

from blackjack.casino.changes import Subscription
from blackjack.players.player import Player
from blackjack.players.tokens import digest
from blackjack.sessions.saved import Session
from blackjack.web.openapi.route_options import reply_header
from blackjack.web.request import context, headers

Render = Callable[[Session], Awaitable[object | None]]
"""Builds the reply for a version. None ends the stream, as when the seat has been left."""

_KEEP_ALIVE_SECONDS, _TIMER_STEP = 15, 0.05
STREAM_HEADERS = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}

Wait = Annotated[float, Query(ge=0, le=60, description="Seconds to wait for a version other than `If-None-Match`.")]
IF_NONE_MATCH = {
    "name": "If-None-Match",
    "in": "header",
    "description": "The `ETag` that the caller has. While that is still the current version, the answer is 304.",
    "schema": {"type": "string"},
}
UNCHANGED: dict[str, Any] = {
    "description": "The version has not changed.",
    "headers": {"ETag": reply_header("That version.")},
}
STREAM: dict[str, Any] = {
    "description": "A message now and after each change, with the version as its `id` and the state as its `data`.",
    "content": {EventSourceResponse.media_type: {"schema": {"type": "string"}}},
}


def version_headers(version: int) -> dict[str, str]:
    return {"etag": f'"{version}"', "cache-control": "no-store"}


def unchanged(request: Request, session: Session) -> Response | None:
    """A 304, if the caller already has this version."""
    is_current = headers.matches_if_none_match(request, session.version)
    return Response(None, 304, version_headers(session.version)) if is_current else None


async def wait_for_change(request: Request, session: Session, caller: Player | None, seconds: float) -> None:
    with _subscribed(request, session, caller) as subscription:
        await subscription.wait_past(session.version, seconds)


class Stream(EventSourceResponse):
    """FastAPI's own streaming would queue messages for a slow reader, and needs three more tasks per stream."""

    def __init__(self, request: Request, session: Session, caller: Player | None, render: Render) -> None:
        super().__init__((), headers=STREAM_HEADERS)
        self._request, self._session, self._caller, self._render = request, session, caller, render

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with _subscribed(self._request, self._session, self._caller) as subscription:
            if not headers.is_head(self._request):
                self.body_iterator = self._messages(subscription)
            await self.stream_response(send)

    async def _messages(self, subscription: Subscription) -> AsyncIterator[bytes]:
        sent = None
        while not subscription.ended:
            if (latest := subscription.latest).version == sent:
                yield KEEPALIVE_COMMENT
            elif reply := await self._render(latest):
                yield format_sse_event(data_str=orjson.dumps(reply).decode(), id=str(latest.version))
            else:
                return
            sent = latest.version
            # Keep-alive timers are aligned, so that many streams share one wake-up.
            await subscription.wait_past(sent, _KEEP_ALIVE_SECONDS - asyncio.get_running_loop().time() % _TIMER_STEP)


@contextmanager
def _subscribed(request: Request, session: Session, caller: Player | None) -> Iterator[Subscription]:
    """The subscription also ends when the caller disconnects."""
    with request.state.streams.slot(request):
        request.scope["following"] = True
        token = digest(context.token(request)) if caller else None
        subscription = context.casino(request).changes.subscribe(session, caller and caller.id, token)
        disconnect = asyncio.create_task(_end_on_disconnect(request.receive, subscription))
        try:
            yield subscription
        finally:
            disconnect.cancel()
            subscription.end()


async def _end_on_disconnect(receive: Receive, subscription: Subscription) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    subscription.end()
