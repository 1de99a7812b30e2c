"""Sending a request, and deciding whether to send it again."""

import math
import re
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from time import sleep
from typing import TypeVar
from urllib.parse import quote
from urllib.request import getproxies, proxy_bypass

import httpx

from blackjack import __version__
from blackjack.sdk.encoding import Fields, to_json, without_nones
from blackjack.sdk.errors import ApiError, NoReply
from blackjack.sdk.replies import read, read_error, read_messages, read_page

T = TypeVar("T")

PAGE = 200
_FIRST_PAUSE = 0.1
_LONGEST_WAIT = 25
_DEAD_STREAM = 40
"""Seconds of silence. The server sends a comment every 15."""
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError, httpx.LocalProtocolError)
_TURNED_AWAY = (429, 503)
_GATEWAY_FAULTS = (502, 503, 504)
_THIS_MACHINE = re.compile(r"localhost|127(\.\d+){3}|::1")
# The server closes a connection that is idle for 5 seconds. One taken up just then would look like a lost reply.
_LIMITS = httpx.Limits(max_connections=100, keepalive_expiry=3)


class Connection:
    def __init__(self, url: str, timeout: float, retries: int, patience: float, http: httpx.Client | None) -> None:
        base = _checked(url)
        self.url = str(base).rstrip("/")
        self.token: str | None = None
        self._retries, self._patience, self._borrowed = retries, patience, http is not None
        self._http = http or httpx.Client(timeout=timeout, transport=_transport_to(base))

    def close(self) -> None:
        if not self._borrowed:
            self._http.close()

    def get(self, kind: type[T], path: str, /, **query: object) -> T:
        return read(kind, self.send("GET", path, query=query))

    def pages(self, kind: type[T], path: str, key: str, /, **query: object) -> Iterator[T]:
        before = None
        while True:
            items, before = read_page(
                kind, key, self.send("GET", path, query=query | {"limit": PAGE, "before": before})
            )
            yield from items
            if before is None:
                return

    def wait(self, kind: type[T], path: str, version: int, seconds: float) -> T | None:
        """The next version, unless there is none within so many seconds."""
        reply = self.send("GET", path, query={"wait": min(seconds, self._longest_silence)}, unless_version=version)
        return None if reply.status_code == httpx.codes.NOT_MODIFIED else read(kind, reply)

    def follow(self, kind: type[T], path: str) -> Iterator[T]:
        """The messages of a stream. One that breaks or ends is opened again, with the usual retries."""
        while True:
            with closing(self.send("GET", path, stream=True)) as reply, suppress(httpx.RequestError):
                yield from read_messages(kind, reply)
            sleep(_FIRST_PAUSE)

    @property
    def _longest_silence(self) -> float:
        """For which the server may be asked to wait, without that looking like a lost reply."""
        return min(_LONGEST_WAIT, (self._http.timeout.read or math.inf) / 2)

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
        recover: Callable[[ApiError], httpx.Response | None] = lambda _: None,
    ) -> httpx.Response:
        """A request that may have arrived is sent again only if it is a GET, names a version, or is `repeatable`.

        A repeat may be refused because the first try worked. `recover` can give the reply that stands for the lost one.
        A `lengthy` request has no time limit on its reply.
        """
        request = self._request(method, path, body, query, version)
        if unless_version is not None:
            request.headers["If-None-Match"] = f'"{unless_version}"'
        if stream:
            request.headers["Accept"] = "text/event-stream"
        if stream or lengthy:
            request.extensions["timeout"] = request.extensions["timeout"] | {"read": None if lengthy else _DEAD_STREAM}
        repeatable = repeatable or method == "GET" or version is not None
        maybe_done, failures, waited = False, 0, 0.0
        while True:
            error: ApiError | NoReply
            asked_to_wait = None
            try:
                reply = self._http.send(request, stream=stream)
                if not reply.is_success:
                    reply.read()
            except httpx.RequestError as fault:
                maybe_done |= not isinstance(fault, _NEVER_SENT)
                error = self._no_reply(fault, maybe_done)
                again = repeatable or not maybe_done
            else:
                if reply.is_success or reply.status_code == httpx.codes.NOT_MODIFIED:
                    return reply
                error = read_error(reply)
                if maybe_done and (recovered := recover(error)):
                    return recovered
                if _turned_away(error) or (repeatable and error.status in _TURNED_AWAY):
                    asked_to_wait = error.retry_after
                maybe_done |= repeatable and reply.is_server_error  # only a 4xx promises that nothing changed
                again = asked_to_wait is not None or (repeatable and error.status in _GATEWAY_FAULTS)
            if asked_to_wait is None:
                failures += 1
            pause = _FIRST_PAUSE * 3 ** (failures - 1) if asked_to_wait is None else max(asked_to_wait, _FIRST_PAUSE)
            waited += pause
            if not again or failures > self._retries or waited > self._patience:
                raise error
            sleep(pause)

    def _request(
        self, method: str, path: str, body: Fields | None, query: Fields | None, version: int | None
    ) -> httpx.Request:
        headers = {"Accept": "application/json, */*;q=0.1", "User-Agent": f"blackjack-sdk/{__version__}"}
        if self.token is not None:
            headers["Authorization"] = f"Bearer {segment(self.token.strip())}"
        if version is not None:
            headers["If-Match"] = f'"{version}"'
        if body:
            headers["Content-Type"] = "application/json"
        return self._http.build_request(
            method,
            self.url + path,
            params={name: str(value) for name, value in without_nones(query or {}).items()},
            content=to_json(body) if body else None,
            headers=headers,
        )

    def _no_reply(self, fault: httpx.RequestError, maybe_done: bool) -> NoReply:
        cause = str(fault).rstrip(".") or type(fault).__name__
        if maybe_done:
            error = NoReply(f"No reply came from {self.url} ({cause}). The request may have been carried out.", True)
        else:
            error = NoReply(f"Cannot reach {self.url} ({cause}). Is the server running?", False)
        error.__cause__ = fault
        return error


def segment(text: str) -> str:
    """Text as one step of a path. Dots are quoted too, or `..` would be a step back."""
    return quote(text, safe="", errors="surrogatepass").replace(".", "%2E")


def _turned_away(error: ApiError) -> bool:
    """Whether the request was surely not carried out. The server says so of its own 503."""
    return error.status in _TURNED_AWAY and (error.code != "unavailable" or error.extras.get("maybe_done") is False)


def _transport_to(server: httpx.URL) -> httpx.HTTPTransport:
    """Through the environment's proxy for this server. httpx would set up every one, and fail on any that it cannot."""
    proxies = getproxies()
    proxy = proxies.get(server.scheme) or proxies.get("all")
    if not proxy or _goes_direct(server, proxies.get("no", "")):
        return httpx.HTTPTransport(limits=_LIMITS)
    scheme, _, place = proxy.rpartition("://")
    scheme = {"": "http", "socks": "socks5"}.get(scheme.lower(), scheme)
    try:
        return httpx.HTTPTransport(limits=_LIMITS, proxy=f"{scheme}://{place}")
    except (ValueError, httpx.InvalidURL):
        advice = "name an http, https or socks5 one, or put the server in NO_PROXY"
        raise ValueError(f"The environment's {scheme} proxy cannot be used: {advice}") from None


def _goes_direct(server: httpx.URL, no_proxy: str) -> bool:
    """To this machine, and to what `NO_PROXY` names in the forms that either urllib or httpx reads."""
    places = (server.host, server.netloc.decode())
    urls = {"*", *(f"{scheme}://{place}" for scheme in (server.scheme, "all") for place in places)}
    listed = {entry.strip().lower().rstrip("/") for entry in no_proxy.split(",")}
    return bool(_THIS_MACHINE.fullmatch(server.host) or urls & listed or any(map(proxy_bypass, places)))


def _checked(url: str) -> httpx.URL:
    advice = "The server's address is a scheme, a host and perhaps a port and a path, as in http://127.0.0.1:8000"
    try:
        base = httpx.URL(url.strip())
        base.host.encode("idna")  # as the resolver will
    except (httpx.InvalidURL, UnicodeError) as error:
        raise ValueError(advice) from error
    extra = base.userinfo or base.query or base.fragment
    if base.scheme not in ("http", "https") or not base.host or extra or not 0 <= (base.port or 0) < 2**16:
        raise ValueError(advice)
    return base.copy_with(query=None, fragment=None)
