"""The request line and the headers, in so far as h11 lets through what it should not."""

import re

from fastapi import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from blackjack.web.errors.problems import problem

LARGEST_HEAD = 32 * 1024
CLOSE = {"Connection": "close"}
_SITE = re.compile("^https?://[^/]*", re.IGNORECASE)


def head_too_large() -> Response:
    return problem("too_large", f"The path and headers are over {LARGEST_HEAD // 1024} KiB. Send less.", CLOSE)


def not_http() -> Response:
    advice = "Write the method in capitals, percent-encode the address, and send one Host and at most one length."
    return problem("malformed_request", f"This is not an HTTP/1.1 request. {advice}", CLOSE)


class CheckHead:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        # A proxy may send a whole URL where the path goes.
        root = scope["root_path"]
        if not scope["path"].startswith("/", len(root)):
            scope["path"] = root + (_SITE.sub("", scope["path"].removeprefix(root)) or "/")
        return await (_refusal(scope) or self._app)(scope, receive, send)


def _refusal(scope: Scope) -> Response | None:
    # h11 limits only a head that is still incomplete, so one that is a little over gets this far.
    lines = sum([len(name) + len(value) + len(": \r\n") for name, value in scope["headers"]])
    if len(scope["raw_path"]) + len(scope["query_string"]) + lines > LARGEST_HEAD:
        return head_too_large()
    # With both, a proxy in front may see the body end elsewhere, and take the rest for another request.
    two_lengths = {b"content-length", b"transfer-encoding"} <= dict(scope["headers"]).keys()
    return not_http() if two_lengths or not scope["method"].isupper() else None
