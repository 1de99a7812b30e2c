"""What uvicorn's HTTP parser does before the app sees a request, mended in three places."""

import re

from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from blackjack.web.problems import problem

LARGEST_HEAD = 32 * 1024
_PIECE = 8 * 1024
_UPGRADE = re.compile(rb"\nupgrade:", re.IGNORECASE)


class Protocol(HttpToolsProtocol):
    _head: int | None = None
    """How many bytes have come of a request's line and headers, until they are complete."""

    def data_received(self, data: bytes) -> None:
        # Java and `curl --http2` offer to upgrade, and the parser would then drop the body.
        # JSON never holds these bytes, so no body is changed.
        data = _UPGRADE.sub(b"\nignored:", data)
        for start in range(0, len(data), _PIECE):
            if self.transport.is_closing():
                return
            piece = data[start : start + _PIECE]
            super().data_received(piece)
            if self._head is not None:
                self._head += len(piece)
                if self._head > LARGEST_HEAD:
                    self._refuse("too_large", f"The path and headers are over {LARGEST_HEAD // 1024} KiB. Send less.")

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._head = 0

    def on_headers_complete(self) -> None:
        self._head = None
        super().on_headers_complete()

    def send_400_response(self, msg: str) -> None:
        self._head = None
        advice = "Write the method in capitals, and percent-encode spaces and accents in the address."
        self._refuse("malformed_request", f"This is not an HTTP/1.1 request. {advice}")

    def _refuse(self, code: str, detail: str) -> None:
        reply = problem(code, detail, {"Connection": "close"})
        lines = [b"%s: %s\r\n" % line for line in (*self.server_state.default_headers, *reply.raw_headers)]
        self.transport.write(b"".join([STATUS_LINE[reply.status_code], *lines, b"\r\n", reply.body]))
        self.transport.close()
