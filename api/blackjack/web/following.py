"""Following a game or a room: as a stream of server-sent events, or by a request that waits for a change."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import orjson
from fastapi import Query, Request, Response
from fastapi.sse import KEEPALIVE_COMMENT, EventSourceResponse, format_sse_event
from starlette.types import Receive, Scope, Send

from blackjack.casino.changes import Followed, Watch
from blackjack.players.player import Player
from blackjack.players.tokens import digest
from blackjack.web.openapi.route_options import reply_header
from blackjack.web.request import context, headers

Show = Callable[[Followed], Awaitable[object | None]]
"""The reply for a version. None says that there is nothing more for this follower, as for a seat that has left."""

_KEEP_ALIVE, _BATCH = 15, 0.05
STREAM_HEADERS = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}

Wait = Annotated[float, Query(ge=0, le=60, description="Seconds to wait for another version than `If-None-Match`'s.")]
IF_NONE_MATCH = {
    "name": "If-None-Match",
    "in": "header",
    "description": "The `ETag` that the caller has. While it is still the version, the answer is 304.",
    "schema": {"type": "string"},
}
UNCHANGED: dict[str, Any] = {
    "description": "The version is the same.",
    "headers": {"ETag": reply_header("That version.")},
}
STREAM: dict[str, Any] = {
    "description": "A message at once and after each change: the version as its `id`, and the whole as its `data`.",
    "content": {EventSourceResponse.media_type: {"schema": {"type": "string"}}},
}


def tagged(version: int) -> dict[str, str]:
    return {"etag": f'"{version}"', "cache-control": "no-store"}


def unchanged(request: Request, found: Followed) -> Response | None:
    """The 304, if the caller has this version."""
    return Response(None, 304, tagged(found.version)) if headers.has_version(request, found.version) else None


async def wait_for_change(request: Request, found: Followed, caller: Player | None, seconds: float) -> None:
    with _watching(request, found, caller) as watch:
        await watch.past(found.version, seconds)


class Stream(EventSourceResponse):
    """FastAPI's own streaming would queue messages for a slow reader, and takes three more tasks for each."""

    def __init__(self, request: Request, found: Followed, caller: Player | None, show: Show) -> None:
        super().__init__((), headers=STREAM_HEADERS)
        self._request, self._found, self._caller, self._show = request, found, caller, show

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with _watching(self._request, self._found, self._caller) as watch:
            if not headers.is_head(self._request):
                self.body_iterator = self._messages(watch)
            await self.stream_response(send)

    async def _messages(self, watch: Watch) -> AsyncIterator[bytes]:
        sent = None
        while not watch.ended:
            if (latest := watch.latest).version == sent:
                yield KEEPALIVE_COMMENT
            elif shown := await self._show(latest):
                yield format_sse_event(data_str=orjson.dumps(shown).decode(), id=str(latest.version))
            else:
                return
            # Keep-alive timers are aligned, so that many streams share one wake-up.
            await watch.past(sent := latest.version, _KEEP_ALIVE - asyncio.get_running_loop().time() % _BATCH)


@contextmanager
def _watching(request: Request, found: Followed, caller: Player | None) -> Iterator[Watch]:
    """It also ends when the caller hangs up."""
    with request.state.lines.held(request):
        request.scope["following"] = True
        token = digest(context.token(request)) if caller else None
        watch = context.casino(request).changes.watch(found, caller and caller.id, token)
        hung_up = asyncio.create_task(_end_on_disconnect(request.receive, watch))
        try:
            yield watch
        finally:
            hung_up.cancel()
            watch.end()


async def _end_on_disconnect(receive: Receive, watch: Watch) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    watch.end()
