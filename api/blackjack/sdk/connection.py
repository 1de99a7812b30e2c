"""Sends HTTP requests to the server, and retries them where that is safe."""

import math
import re
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from time import sleep
from typing import TypeVar
from urllib.parse import quote

import httpx

from blackjack import __version__
from blackjack.contract.games import Room, State
from blackjack.sdk.connecting import guard_connecting
from blackjack.sdk.encoding import Fields, to_json, without_nones
from blackjack.sdk.errors import ApiError, NoReply, SeatLost
from blackjack.sdk.replies import read, read_error, read_messages, read_page, read_text

T = TypeVar("T")
Versioned = TypeVar("Versioned", State, Room)
Recover = Callable[[ApiError], httpx.Response | None]

PAGE_SIZE = 200
_FIRST_PAUSE = 0.1
_MAX_LONG_POLL = 25
_STREAM_TIMEOUT = 40
"""Seconds of silence after which a stream counts as broken. The server sends a keep-alive comment every 15."""
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError, httpx.LocalProtocolError)
_BUSY = (429, 503)
_GATEWAY_ERRORS = (502, 503, 504)
_LOOPBACK = re.compile(r"localhost|127(\.\d+){3}|::1")
# The server closes a connection that is idle for 5 seconds. Reusing one just then would look like a lost reply.
_LIMITS = httpx.Limits(max_connections=100, keepalive_expiry=3)


class Connection:
    def __init__(self, url: str, timeout: float, retries: int, patience: float, http: httpx.Client | None) -> None:
        base = _parse_server_url(url)
        self.url = str(base).rstrip("/")
        self.token: str | None = None
        self._retries, self._patience, self._owns_http = retries, patience, http is None
        self._http = http or _http_client(base, timeout)

    def close(self) -> None:
        if self._owns_http:
            self._http.close()

    def get(self, kind: type[T], path: str, /, **query: object) -> T:
        return read(kind, self.send("GET", path, query=query))

    def get_csv(self, path: str, /, *, lengthy: bool = False, **query: object) -> str:
        return read_text("text/csv", self.send("GET", path, query=query | {"format": "csv"}, lengthy=lengthy))

    def post(self, kind: type[T], path: str, /, **body: object) -> T:
        return read(kind, self.send("POST", path, body))

    def compute(self, kind: type[T], path: str, /, **body: object) -> T:
        """A POST that changes nothing, and so can be retried."""
        return read(kind, self.send("POST", path, body, repeatable=True))

    def delete(self, path: str, *, gone: str, version: int | None = None) -> None:
        """If a retry fails with the error code `gone`, the first attempt succeeded."""

        def recover(error: ApiError) -> httpx.Response | None:
            return httpx.Response(204) if error.code == gone else None

        self.send("DELETE", path, version=version, repeatable=True, recover=recover)

    def pages(self, kind: type[T], path: str, key: str, /, **query: object) -> Iterator[T]:
        before = None
        while True:
            reply = self.send("GET", path, query=query | {"limit": PAGE_SIZE, "before": before})
            items, before = read_page(kind, key, reply)
            yield from items
            if before is None:
                return

    def wait(self, kind: type[T], path: str, version: int, seconds: float) -> T | None:
        """Makes one long poll, of at most `seconds`, for a newer version. Returns None if nothing has changed."""
        # The server must answer well within the read timeout, or the wait would look like a lost reply.
        seconds = min(seconds, _MAX_LONG_POLL, (self._http.timeout.read or math.inf) / 2)
        reply = self.send("GET", path, query={"wait": seconds}, unless_version=version)
        return None if reply.status_code == httpx.codes.NOT_MODIFIED else read(kind, reply)

    def watch(self, kind: type[Versioned], path: str) -> Iterator[Versioned]:
        """Yields each version once, until the game or room is deleted. A stream that breaks or ends is reopened."""
        last_version = None
        try:
            while True:
                with closing(self.send("GET", f"{path}/stream", stream=True)) as reply, suppress(httpx.RequestError):
                    reply.request.extensions["timeout"]["read"] = _STREAM_TIMEOUT  # the headers had the usual timeout
                    for message in read_messages(kind, reply):
                        if message.version != last_version:  # a reopened stream starts with the current version
                            last_version = message.version
                            yield message
                sleep(_FIRST_PAUSE)
        except ApiError as error:
            if error.code != "not_found" or last_version is None or isinstance(error, SeatLost):
                raise

    def send(
        self,
        method: str,
        path: str,
        body: Fields | None = None,
        *,
        query: Fields | None = None,
        version: int | None = None,
        unless_version: int | None = None,
        stream: bool = False,
        lengthy: bool = False,
        repeatable: bool = False,
        patient: bool = True,
        recover: Recover = lambda _: None,
    ) -> httpx.Response:
        """Sends a request, with retries, and returns the successful reply.

        A request that may have reached the server is retried only if it is a GET, has a `version`, or is `repeatable`.
        The retry may then fail because the first attempt succeeded. `recover` gets that error, and can return a
        substitute for the lost reply. A `lengthy` request waits for its reply with no time limit. One that is not
        `patient` would be pointless later, and is never retried.
        """
        headers = {
            "Accept": "text/event-stream" if stream else "application/json, */*;q=0.1",
            "User-Agent": f"blackjack-sdk/{__version__}",
            "Authorization": None if self.token is None else f"Bearer {segment(self.token.strip())}",
            "If-Match": None if version is None else f'"{version}"',
            "If-None-Match": None if unless_version is None else f'"{unless_version}"',
            "Content-Type": "application/json" if body else None,
        }
        content = to_json(body) if body else None
        params = {name: str(value) for name, value in without_nones(query or {}).items()}
        request = self._http.build_request(
            method, self.url + path, params=params, content=content, headers=without_nones(headers)
        )
        if lengthy:
            request.extensions["timeout"]["read"] = None
        repeatable = repeatable or method == "GET" or version is not None
        return self._with_retries(request, stream, repeatable, self._patience if patient else 0, recover)

    def _with_retries(
        self, request: httpx.Request, stream: bool, repeatable: bool, patience: float, recover: Recover
    ) -> httpx.Response:
        maybe_done, failures, waited = False, 0, 0.0
        while True:
            error: ApiError | NoReply
            retry_after = None
            try:
                with guard_connecting(request):
                    reply = self._http.send(request, stream=stream)
                if not reply.is_success:
                    reply.read()
            except httpx.RequestError as cause:
                maybe_done |= not isinstance(cause, _NEVER_SENT)
                error = self._no_reply(cause, maybe_done)
                retry = repeatable or not maybe_done
            else:
                if reply.is_success or reply.status_code == httpx.codes.NOT_MODIFIED:
                    return reply
                error = read_error(reply)
                if maybe_done and (recovered := recover(error)):
                    return recovered
                if _surely_not_done(error) or (repeatable and error.status in _BUSY):
                    retry_after = error.retry_after
                maybe_done |= repeatable and reply.is_server_error  # only a 4xx promises that nothing changed
                retry = retry_after is not None or (repeatable and error.status in _GATEWAY_ERRORS)
            if retry_after is None:
                failures += 1
            pause = _FIRST_PAUSE * 3 ** (failures - 1) if retry_after is None else max(retry_after, _FIRST_PAUSE)
            waited += pause
            if not retry or failures > self._retries or waited > patience:
                raise error
            sleep(pause)

    def _no_reply(self, cause: httpx.RequestError, maybe_done: bool) -> NoReply:
        reason = str(cause).rstrip(".") or type(cause).__name__
        if maybe_done:
            error = NoReply(f"No reply came from {self.url} ({reason}). The request may have been carried out.", True)
        else:
            error = NoReply(f"Cannot reach {self.url} ({reason}). Is the server running?", False)
        error.__cause__ = cause
        return error


def segment(text: str) -> str:
    """Quotes text as one segment of a URL's path. Dots are quoted too, or `..` would mean the parent path."""
    return quote(text, safe="", errors="surrogatepass").replace(".", "%2E")


def _surely_not_done(error: ApiError) -> bool:
    """Whether a busy server or proxy refused the request without acting on it. The server's own 503 must say so."""
    return error.status in _BUSY and (error.code != "unavailable" or error.extras.get("maybe_done") is False)


def _http_client(server: httpx.URL, timeout: float) -> httpx.Client:
    # Given a transport, httpx ignores the proxy variables. With only a mount, it would still fail on a bad one.
    direct = httpx.HTTPTransport(limits=_LIMITS) if _LOOPBACK.fullmatch(server.host) else None
    try:
        return httpx.Client(timeout=timeout, limits=_LIMITS, transport=direct)
    except (ValueError, httpx.InvalidURL):  # httpx's message may quote the proxy's password
        raise ValueError(
            "The proxy settings cannot be used. HTTP_PROXY, HTTPS_PROXY and ALL_PROXY each take an http://, https:// "
            "or socks5:// address, and NO_PROXY takes host names and IP addresses."
        ) from None


def _parse_server_url(url: str) -> httpx.URL:
    advice = (
        "The server's address needs a scheme and a host, as in http://127.0.0.1:8000. A port and a path are optional."
    )
    try:
        base = httpx.URL(url.strip())
        base.host.encode("idna")  # fail now on a name that the DNS lookup could not encode
    except (httpx.InvalidURL, UnicodeError) as error:
        raise ValueError(advice) from error
    extra = base.userinfo or base.query or base.fragment
    if base.scheme not in ("http", "https") or not base.host or extra or not 0 <= (base.port or 0) < 2**16:
        raise ValueError(advice)
    return base.copy_with(query=None, fragment=None)
