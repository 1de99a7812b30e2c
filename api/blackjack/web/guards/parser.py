"""h11, with a bound on the work that one request can cost. It parses in Python, on the event loop."""

from typing import Any

import h11

MOST_CHUNKS = 2048


class TooManyChunks(h11.RemoteProtocolError):
    pass


class Parser(h11.Connection):
    _chunks = 0

    def next_event(self) -> Any:
        if self.their_state is h11.IDLE:
            self._chunks = 0
            # Some clients end a body with a blank line, which RFC 9112 asks a server to pass over.
            if self.trailing_data[0].startswith(b"\r\n"):
                self._receive_buffer.maybe_extract_at_most(2)
        event = super().next_event()
        if isinstance(event, h11.Data) and event.chunk_start:
            self._chunks += 1
            if self._chunks > MOST_CHUNKS:
                raise TooManyChunks("too many chunks")
        return event
