"""Checks on the request line and headers that h11 does not make."""

import re

from fastapi import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from blackjack.web.errors.problems import problem

MAX_HEAD_BYTES = 32 * 1024
CLOSE = {"Connection": "close"}
_SCHEME_AND_HOST = re.compile("^https?://[^/]*", re.IGNORECASE)


def head_too_large() -> Response:
    return problem("too_large", f"The path and headers exceed the limit of {MAX_HEAD_BYTES // 1024} KiB.", CLOSE)


def malformed_request() -> Response:
    advice = "Use an upper-case method, percent-encode the URL, and send one Host and at most one length header."
    return problem("malformed_request", f"This is not an HTTP/1.1 request. {advice}", CLOSE)


class RequestHeadMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        # A proxy may send an absolute URL instead of a path.
        root = scope["root_path"]
        if not scope["path"].startswith("/", len(root)):
            scope["path"] = root + (_SCHEME_AND_HOST.sub("", scope["path"].removeprefix(root)) or "/")
        return await (_rejection(scope) or self._app)(scope, receive, send)


def _rejection(scope: Scope) -> Response | None:
    # h11 limits only a head that is still incomplete, so one slightly over the limit can get this far.
    header_bytes = sum([len(name) + len(value) + len(": \r\n") for name, value in scope["headers"]])
    if len(scope["raw_path"]) + len(scope["query_string"]) + header_bytes > MAX_HEAD_BYTES:
        return head_too_large()
    # With both headers, a proxy may disagree about where the body ends, which allows request smuggling.
    two_lengths = {b"content-length", b"transfer-encoding"} <= dict(scope["headers"]).keys()
    return malformed_request() if two_lengths or not scope["method"].isupper() else None
