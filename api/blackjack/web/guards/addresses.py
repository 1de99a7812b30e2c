"""Finds a request's source address. Behind a proxy every client looks local, and none may be treated as local."""

import ipaddress
import logging
from functools import lru_cache
from typing import Any, NamedTuple

from fastapi import Request
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from blackjack.casino.caller import LOCAL
from blackjack.settings import Settings
from blackjack.web.guards.host_and_origin import host_name, is_loopback

_FORWARDED_FOR = b"x-forwarded-for"
_PROXY_HEADER_PREFIXES = (b"forwarded", b"x-forwarded-", b"x-real-ip", b"via", b"cf-connecting-ip", b"true-client-ip")
_log = logging.getLogger("blackjack")


class Source(NamedTuple):
    address: str
    """The key that per-address limits are counted under."""
    is_direct: bool
    """True if it comes straight from this machine: not over the network, and with no sign of a proxy."""


def source_of(request: Request) -> Source:
    found: Source = request.scope["source"]
    return found


class SourceMiddleware:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._is_loopback_only = settings.loopback
        self._is_public = bool(settings.root_path) or not all(is_loopback(host_name(h)) for h in settings.allow_hosts)
        self._trusts_all_proxies = any(
            net == "*" or not ipaddress.ip_network(net).prefixlen for net in settings.proxies
        )
        inner: Any = self._set_forwarded_source
        self._proxy_middleware: Any = ProxyHeadersMiddleware(
            inner, "*" if self._trusts_all_proxies else list(settings.proxies)
        )
        self._has_warned = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        peer, forwarded = _client_host(scope), _is_forwarded(scope)
        if not (forwarded or self._is_public):
            # In a container that is published on loopback, this machine's callers have the gateway's address.
            is_local = is_loopback(peer)
            scope["source"] = Source(LOCAL if is_local else _address_key(peer), is_local or self._is_loopback_only)
            return await self._app(scope, receive, send)
        if self._trusts_all_proxies:
            _keep_last_hop(scope)
        elif (forwarded or is_loopback(peer)) and peer not in self._proxy_middleware.trusted_hosts:
            self._warn_of_untrusted_proxy(peer)
        await self._proxy_middleware(scope, receive, send)
        return None

    async def _set_forwarded_source(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope["source"] = Source(_address_key(_client_host(scope)), is_direct=False)
        await self._app(scope, receive, send)

    def _warn_of_untrusted_proxy(self, peer: str) -> None:
        if not self._has_warned:
            self._has_warned = True
            _log.warning(
                "Requests from %s may come through a proxy, so they are not treated as local, and all its clients "
                "share one address's limits. If the proxy is yours, make it send X-Forwarded-For, "
                "and trust it with --forwarded-allow-ips %s.",
                peer,
                peer,
            )


def _client_host(scope: Scope) -> str:
    """A peer that has already disconnected has no address, and must not count as local."""
    return scope["client"][0] if scope["client"] else "unknown"


def _is_forwarded(scope: Scope) -> bool:
    """By default nginx adds no header, but it sends HTTP/1.0 with a redundant `Connection: close`, which we detect."""
    is_default_nginx = scope["http_version"] == "1.0" and (b"connection", b"close") in scope["headers"]
    return is_default_nginx or any(name.startswith(_PROXY_HEADER_PREFIXES) for name, _ in scope["headers"])


def _keep_last_hop(scope: Scope) -> None:
    """Only the last hop comes from the proxy. With all proxies trusted, uvicorn would use the forgeable first one."""
    if lines := [value for name, value in scope["headers"] if name == _FORWARDED_FOR]:
        others = [header for header in scope["headers"] if header[0] != _FORWARDED_FOR]
        scope["headers"] = [*others, (_FORWARDED_FOR, lines[-1].rpartition(b",")[2])]


@lru_cache(1024)
def _address_key(host: str) -> str:
    """Group IPv6 addresses by /64, because one subscriber can use any address in it."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or address.packed[:8].hex())
