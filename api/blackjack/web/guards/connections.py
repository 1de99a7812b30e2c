"""Limits on a connection's memory and lifetime, for which uvicorn has no options.

This depends on uvicorn's internals, so `pyproject.toml` restricts its version.
"""

import asyncio
import logging
import sys
from contextlib import suppress

import h11
from fastapi import Response
from uvicorn.protocols.http.h11_impl import STATUS_PHRASES, H11Protocol

from blackjack.web.errors.problems import problem
from blackjack.web.guards.open_files import max_connections
from blackjack.web.guards.parser import MAX_CHUNKS, ChunkLimitedParser, TooManyChunks
from blackjack.web.guards.request_head import CLOSE, MAX_HEAD_BYTES, head_too_large, malformed_request

CLIENT_TIMEOUT = 10.0
"""Seconds in which a client must send a complete request, or read some of its response."""
_CHECK_INTERVAL = 2.0
_SLICE_BYTES = 8 * 1024
_MAX_UNPARSED_BYTES = 128 * 1024
_log = logging.getLogger("blackjack")


class LimitedConnection(H11Protocol):
    _last_activity: float
    """When the client last got a complete response, or last read part of one."""
    _unsent_bytes = 0
    _timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.conn = ChunkLimitedParser(h11.SERVER, MAX_HEAD_BYTES)
        self._last_activity = self.loop.time()
        self._schedule_check()
        if len(self.connections) > max_connections():
            self._drop_longest_idle()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._timer:
            self._timer.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        # Feed h11 in slices, because it applies its size limit to headers and trailers only while they are incomplete.
        for start in range(0, len(data), _SLICE_BYTES):
            if len(self.conn.trailing_data[0]) > _MAX_UNPARSED_BYTES:
                self.transport.abort()  # the client pipelines requests faster than it reads the responses
            if self.transport.is_closing():
                break
            super().data_received(data[start : start + _SLICE_BYTES])

    def on_response_complete(self) -> None:
        self._last_activity = self.loop.time()
        self._schedule_check()
        super().on_response_complete()

    def pause_writing(self) -> None:
        self._schedule_check()
        super().pause_writing()

    def shutdown(self) -> None:
        self.app_state["begin_shutdown"]()  # streams never end by themselves, and uvicorn waits for every response
        unread_stream = self._is_streaming and self.transport.get_write_buffer_size()
        if self.conn.their_state is h11.SEND_BODY or unread_stream:
            self.transport.abort()
        else:
            super().shutdown()

    def send_400_response(self, msg: str) -> None:
        """Send a problem document, as for every other error. uvicorn calls this while handling h11's exception."""
        response = _error_response(sys.exception())
        if self.conn.our_state in (h11.IDLE, h11.SEND_RESPONSE):
            headers = [*self.server_state.default_headers, *response.raw_headers]
            head = h11.Response(
                status_code=response.status_code, headers=headers, reason=STATUS_PHRASES[response.status_code]
            )
            self.transport.write(self.conn.send(head) or b"")
            with suppress(h11.LocalProtocolError):  # a response to HEAD has no body
                self.transport.write(self.conn.send(h11.Data(bytes(response.body))) or b"")
        if self.cycle:
            self.cycle.disconnected = True  # stops a running route from sending a second response
        self.transport.close()

    @property
    def _is_waiting_for_client(self) -> bool:
        return self.conn.their_state in (h11.IDLE, h11.SEND_BODY) or self._unsent_bytes > 0

    @property
    def _is_streaming(self) -> bool:
        """Whether the current response is an event stream or a long poll."""
        return bool(self.cycle and not self.cycle.response_complete and "following" in self.scope)

    def _check_timeout(self) -> None:
        self._timer = None
        if (unsent := self.transport.get_write_buffer_size()) != self._unsent_bytes:
            self._unsent_bytes, self._last_activity = unsent, self.loop.time()
        if self._is_waiting_for_client and self.loop.time() - self._last_activity >= CLIENT_TIMEOUT:
            self.transport.abort()
        elif unsent or not self._is_streaming:  # to save timers, check only the streams that fall behind
            self._schedule_check()

    def _schedule_check(self) -> None:
        self._timer = self._timer or self.loop.call_later(_CHECK_INTERVAL, self._check_timeout)

    def _drop_longest_idle(self) -> None:
        """Drop the connection that has been idle longest. If all the others are being served, that is this one."""
        _log.warning("The limit of %d connections is reached. Dropping the longest idle one.", max_connections())
        limited = (other for other in self.connections if isinstance(other, LimitedConnection))
        idle = (other for other in limited if other._is_waiting_for_client)
        longest_idle = min(idle, key=lambda other: other._last_activity)
        self.connections.discard(longest_idle)
        longest_idle.transport.abort()


def _error_response(error: BaseException | None) -> Response:
    if isinstance(error, TooManyChunks):
        return problem("too_large", f"The body comes in over {MAX_CHUNKS} chunks. Send larger ones.", CLOSE)
    return head_too_large() if getattr(error, "error_status_hint", None) == 431 else malformed_request()
