"""Where a request comes from. Behind a proxy everyone seems to be at this machine, and no one may be taken for it."""

import ipaddress
import logging
from functools import lru_cache
from typing import Any, NamedTuple

from fastapi import Request
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from blackjack.casino.caller import LOCAL
from blackjack.settings import Settings
from blackjack.web.guards.gate import host_name, is_loopback

_FORWARDED_FOR = b"x-forwarded-for"
_PROXY_HEADERS = (b"forwarded", b"x-forwarded-", b"x-real-ip", b"via", b"cf-connecting-ip", b"true-client-ip")
"""How their names begin."""
_log = logging.getLogger("blackjack")


class Source(NamedTuple):
    address: str
    """What counts as one caller."""
    is_direct: bool
    """There is no sign of a proxy."""


def source_of(request: Request) -> Source:
    found: Source = request.scope["source"]
    return found


class FindSource:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._is_public = bool(settings.root_path) or not all(is_loopback(host_name(h)) for h in settings.allow_hosts)
        self._trusts_anyone = any(one == "*" or not ipaddress.ip_network(one).prefixlen for one in settings.proxies)
        inner: Any = self._note_source
        self._believing: Any = ProxyHeadersMiddleware(inner, "*" if self._trusts_anyone else list(settings.proxies))
        self._has_advised = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        peer, forwarded = _host_of(scope), _is_forwarded(scope)
        if not (forwarded or self._is_public):
            scope["source"] = Source(LOCAL if is_loopback(peer) else _address(peer), is_direct=True)
            return await self._app(scope, receive, send)
        if self._trusts_anyone:
            _keep_last_hop(scope)
        elif (forwarded or is_loopback(peer)) and peer not in self._believing.trusted_hosts:
            self._advise(peer)
        await self._believing(scope, receive, send)
        return None

    async def _note_source(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope["source"] = Source(_address(_host_of(scope)), is_direct=False)
        await self._app(scope, receive, send)

    def _advise(self, peer: str) -> None:
        if not self._has_advised:
            self._has_advised = True
            _log.warning(
                "Requests from %s may come through a proxy, so they are not local, and all its callers share one "
                "address's limits. If the proxy is yours, have it send X-Forwarded-For, and trust it with "
                "--forwarded-allow-ips %s.",
                peer,
                peer,
            )


def _host_of(scope: Scope) -> str:
    """The library's requests have no client."""
    return scope["client"][0] if scope["client"] else "localhost"


def _is_forwarded(scope: Scope) -> bool:
    """Unless it is told to, nginx adds no header. But it then speaks HTTP/1.0 and asks to close, which is needless."""
    is_bare_nginx = scope["http_version"] == "1.0" and (b"connection", b"close") in scope["headers"]
    return is_bare_nginx or any(name.startswith(_PROXY_HEADERS) for name, _ in scope["headers"])


def _keep_last_hop(scope: Scope) -> None:
    """The proxy wrote that one. With every address trusted, uvicorn would believe the first, which the caller wrote."""
    if lines := [value for name, value in scope["headers"] if name == _FORWARDED_FOR]:
        others = [header for header in scope["headers"] if header[0] != _FORWARDED_FOR]
        scope["headers"] = [*others, (_FORWARDED_FOR, lines[-1].rpartition(b",")[2])]


@lru_cache(1024)
def _address(host: str) -> str:
    """One IPv6 line has a whole /64 to choose from."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or address.packed[:8].hex())
