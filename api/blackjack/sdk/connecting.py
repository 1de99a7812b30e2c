"""Makes every failure to connect, directly or through a proxy, an `httpx.ConnectError` that comes within the timeout.

httpx alone does not. It reads a SOCKS handshake with no timeout, and lets socksio's exceptions through. It gives a
proxy's CONNECT the read timeout of the request itself, which may be unlimited. And it reports a failed handshake as a
read error, as if the server might have received the request.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import httpx


@contextmanager
def guard_connecting(request: httpx.Request) -> Iterator[None]:
    """Wraps one attempt to send the request."""
    request.extensions["trace"] = trace = _Trace(request)
    try:
        yield
    except Exception as error:
        if not trace.connecting:
            raise
        if trace.socks_stream:
            trace.socks_stream.close()  # httpcore leaves it open
        cause = str(error) or type(error).__name__
        raise httpx.ConnectError(f"through the proxy at {trace.proxy}: {cause}" if trace.proxy else cause) from error


class _Trace:
    """A callback for httpcore's `trace` extension, which is called as each step of a request starts and ends."""

    def __init__(self, request: httpx.Request) -> None:
        self._host, self._timeout = request.url.raw_host.decode(), request.extensions["timeout"]["connect"]
        self.connecting = False
        """True from the TCP connect until the request itself is about to be sent."""
        self.proxy: str | None = None
        self.socks_stream: Any = None

    def __call__(self, event: str, info: dict[str, Any]) -> None:
        match event.split(".")[1:]:
            case ["connect_tcp", "started"]:
                self.connecting = True
                self.proxy = None if info["host"] == self._host else f"{info['host']}:{info['port']}"
            case ["setup_socks5_connection", "started"]:
                self.socks_stream = stream = info["stream"]
                stream.read = partial(stream.read, timeout=self._timeout)  # a default: later reads pass their own
            case ["send_request_headers", "started"] if info["request"].method == b"CONNECT":
                connect = info["request"]
                connect.extensions = connect.extensions | {"timeout": httpx.Timeout(self._timeout).as_dict()}
            case ["send_request_headers", "started"]:
                self.connecting = False
