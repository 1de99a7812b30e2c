"""Limits the number of chunks in a request body, because h11 parses each one in Python, on the event loop."""

from typing import Any

import h11

MAX_CHUNKS = 2048


class TooManyChunks(h11.RemoteProtocolError):
    pass


class ChunkLimitedParser(h11.Connection):
    _chunks = 0

    def next_event(self) -> Any:
        if self.their_state is h11.IDLE:
            self._chunks = 0
        event = super().next_event()
        if isinstance(event, h11.Data) and event.chunk_start:
            self._chunks += 1
            if self._chunks > MAX_CHUNKS:
                raise TooManyChunks("too many chunks")
        return event
