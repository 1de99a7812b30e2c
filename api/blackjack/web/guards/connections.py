"""Bounds what one connection may hold, and for how long, where uvicorn has no option for it.

This leans on the internals of uvicorn and h11, so `pyproject.toml` bounds their versions.
"""

import asyncio
import logging
import sys
from contextlib import suppress

import h11
from fastapi import Response
from uvicorn.protocols.http.h11_impl import STATUS_PHRASES, H11Protocol

from blackjack.web.errors.problems import problem
from blackjack.web.guards.open_files import most_connections
from blackjack.web.guards.parser import MOST_CHUNKS, Parser, TooManyChunks
from blackjack.web.guards.request_head import CLOSE, LARGEST_HEAD, head_too_large, not_http

PATIENCE = 10.0
"""Seconds in which a caller must send a whole request, or take some of its reply."""
_CHECK_EVERY = 2.0
_SLICE = 8 * 1024
_MOST_UNREAD = 128 * 1024
_log = logging.getLogger("blackjack")


class Connection(H11Protocol):
    _since: float
    """When the caller was last answered, or last took some of a reply."""
    _unsent = 0
    _watch: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.conn = Parser(h11.SERVER, LARGEST_HEAD)
        self._since = self.loop.time()
        self._keep_watching()
        if len(self.connections) > most_connections():
            self._make_room()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._watch:
            self._watch.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        # In slices, since h11 holds a head or trailers to the limit only while they are incomplete.
        for start in range(0, len(data), _SLICE):
            if len(self.conn.trailing_data[0]) > _MOST_UNREAD:
                self.transport.abort()  # requests come faster than their replies are taken
            if self.transport.is_closing():
                break
            super().data_received(data[start : start + _SLICE])

    def on_response_complete(self) -> None:
        self._since = self.loop.time()
        self._keep_watching()
        super().on_response_complete()

    def pause_writing(self) -> None:
        self._keep_watching()
        super().pause_writing()

    def shutdown(self) -> None:
        self.app_state["wind_down"]()  # streams never end by themselves, and uvicorn waits for every reply
        unread_stream = self._is_followed and self.transport.get_write_buffer_size()
        if self.conn.their_state is h11.SEND_BODY or unread_stream:
            self.transport.abort()
        else:
            super().shutdown()

    def send_400_response(self, msg: str) -> None:
        """A problem document, as for every other error. uvicorn calls this while it handles h11's complaint."""
        reply = _reply_to(sys.exception())
        if self.conn.our_state in (h11.IDLE, h11.SEND_RESPONSE):
            headers = [*self.server_state.default_headers, *reply.raw_headers]
            head = h11.Response(
                status_code=reply.status_code, headers=headers, reason=STATUS_PHRASES[reply.status_code]
            )
            self.transport.write(self.conn.send(head) or b"")
            with suppress(h11.LocalProtocolError):  # a HEAD takes no body
                self.transport.write(self.conn.send(h11.Data(bytes(reply.body))) or b"")
        if self.cycle:
            self.cycle.disconnected = True  # so that a route which is under way sends no second reply
        self.transport.close()

    @property
    def _waits_for_caller(self) -> bool:
        return self.conn.their_state in (h11.IDLE, h11.SEND_BODY) or self._unsent > 0

    @property
    def _is_followed(self) -> bool:
        """Whether its reply is a stream, or waits for a change."""
        return bool(self.cycle and not self.cycle.response_complete and "following" in self.scope)

    def _check(self) -> None:
        self._watch = None
        if (unsent := self.transport.get_write_buffer_size()) != self._unsent:
            self._unsent, self._since = unsent, self.loop.time()
        if self._waits_for_caller and self.loop.time() - self._since >= PATIENCE:
            self.transport.abort()
        elif unsent or not self._is_followed:  # of thousands of streams, only those that fall behind are watched
            self._keep_watching()

    def _keep_watching(self) -> None:
        self._watch = self._watch or self.loop.call_later(_CHECK_EVERY, self._check)

    def _make_room(self) -> None:
        """Whoever has kept the server waiting longest goes. If all others are being served, that is this one."""
        _log.warning("The server holds all the %d connections that it can. It drops the idlest.", most_connections())
        waiting = (one for one in self.connections if isinstance(one, Connection) and one._waits_for_caller)
        idlest = min(waiting, key=lambda one: one._since)
        self.connections.discard(idlest)
        idlest.transport.abort()


def _reply_to(complaint: BaseException | None) -> Response:
    if isinstance(complaint, TooManyChunks):
        return problem("too_large", f"The body comes in over {MOST_CHUNKS} chunks. Send larger ones.", CLOSE)
    return head_too_large() if getattr(complaint, "error_status_hint", None) == 431 else not_http()
