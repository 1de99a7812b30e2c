"""A CSV file as a reply."""

from collections.abc import Awaitable, Callable
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO

from fastapi import Request
from fastapi.responses import StreamingResponse
from starlette.concurrency import iterate_in_threadpool
from starlette.types import Receive, Scope, Send

from blackjack.casino.refusals import Full

_IN_MEMORY, _CHUNK = 128 * 1024, 64 * 1024


class Download(StreamingResponse):
    """The file is written whole before any of it is sent, and a large one waits on the disk.

    So a failure on the way is an ordinary error, and by the `Content-Length` a caller can tell a file that was cut off,
    whatever proxy it came through.
    """

    def __init__(self, request: Request, name: str, write: Callable[[IO[bytes]], Awaitable[object]]) -> None:
        super().__init__((), 200, {"Content-Disposition": f'attachment; filename="blackjack-{name}.csv"'}, "text/csv")
        self._request, self._write = request, write

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._request.state.downloads.held(self._request), SpooledTemporaryFile(_IN_MEMORY) as file:
            try:
                await self._write(file)
                self.headers["Content-Length"] = str(file.tell())
                file.seek(0)
            except OSError as error:
                raise Full("The server has no room for this file just now. Try again later.", seconds=60) from error
            self.body_iterator = iterate_in_threadpool(iter(partial(file.read, _CHUNK), b""))
            await super().__call__(scope, receive, send)
