"""A response that sends a CSV file."""

from collections.abc import Awaitable, Callable
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO

from fastapi import Request
from fastapi.responses import StreamingResponse
from starlette.concurrency import iterate_in_threadpool
from starlette.types import Receive, Scope, Send

from blackjack.use_cases.errors import ServerBusy

_MAX_BYTES_IN_MEMORY, _CHUNK_BYTES = 128 * 1024, 64 * 1024


class Download(StreamingResponse):
    """Writes the whole file before sending any of it, using a temporary file on disk if it is large.

    A failure while writing is then an ordinary error response, and `Content-Length` lets the caller detect a
    truncated download through any proxy.
    """

    def __init__(self, request: Request, name: str, write: Callable[[IO[bytes]], Awaitable[object]]) -> None:
        super().__init__((), 200, {"Content-Disposition": f'attachment; filename="blackjack-{name}.csv"'}, "text/csv")
        self._request, self._write = request, write

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._request.state.downloads.slot(self._request), SpooledTemporaryFile(_MAX_BYTES_IN_MEMORY) as file:
            try:
                await self._write(file)
                self.headers["Content-Length"] = str(file.tell())
                file.seek(0)
            except OSError as error:
                raise ServerBusy("The server has no disk space for this file. Try again later.", seconds=60) from error
            self.body_iterator = iterate_in_threadpool(iter(partial(file.read, _CHUNK_BYTES), b""))
            await super().__call__(scope, receive, send)
