"""Checks the `Host` and `Origin` headers before a request reaches the routes."""

import ipaddress
import re
from functools import lru_cache

from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from blackjack.settings import Settings
from blackjack.web.errors.problems import problem

_LOCAL_ORIGIN = re.compile(r"https?://(localhost|127\.0\.0\.1|\[::1\])(:\d+)?")
_EXPOSED_HEADERS = ("ETag", "Location", "Retry-After", "WWW-Authenticate", "Content-Disposition")


@lru_cache(64)
def is_loopback(name: str) -> bool:
    try:
        address = ipaddress.ip_address(name.strip("[]"))
    except ValueError:
        return name.lower() == "localhost" or name.lower().endswith(".localhost")
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


class HostAndOriginMiddleware:
    """Rejects unknown origins outright. CORS alone is not enough, because a page can POST without a preflight."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._origins = {_normalise_origin(origin) for origin in settings.allow_origins}
        self._hosts = {host_name(host) for host in settings.allow_hosts}
        self._any_host = "*" in self._hosts or not (settings.loopback or settings.share or self._hosts)
        self._is_shared = settings.share
        # Only requests from allowed origins reach this middleware.
        self._with_cors = CORSMiddleware(
            app,
            allow_origin_regex=".*",
            allow_methods=["*"],
            allow_headers=["*"],
            allow_private_network=True,
            expose_headers=_EXPOSED_HEADERS,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        headers = dict(scope["headers"])
        host, origin = headers.get(b"host", b"localhost").decode("latin-1"), headers.get(b"origin")
        app: ASGIApp
        if not (self._allows_host(host) or (self._is_shared and _is_from_network(scope))):
            app = problem("forbidden", "That Host is not allowed. Start the server with --allow-host NAME.")
        elif origin is None:
            app = self._app
        elif self._allows_origin(origin.decode("latin-1"), host):
            app = self._with_cors
        else:
            app = problem("forbidden", "That Origin is not allowed. Start the server with --allow-origin URL.")
        if scope["method"] != "HEAD":
            return await app(scope, receive, send)
        # Handle HEAD as GET. uvicorn then sends only the headers.
        await app(as_get := {**scope, "method": "GET", "was_head": True}, receive, send)
        scope["route"] = as_get.get("route")
        return None

    def _allows_host(self, host: str) -> bool:
        """Prevents DNS rebinding, in which another site points its name at this machine to become same-origin."""
        name = host_name(host)
        return self._any_host or is_loopback(name) or name in self._hosts

    def _allows_origin(self, origin: str, host: str) -> bool:
        origin = _normalise_origin(origin)
        same_origin = origin in (_normalise_origin(f"http://{host}"), _normalise_origin(f"https://{host}"))
        return same_origin or bool(_LOCAL_ORIGIN.fullmatch(origin)) or origin in self._origins or "*" in self._origins


def _is_from_network(scope: Scope) -> bool:
    """Judged by the connection, since a page could add a forwarding header to seem to come from elsewhere."""
    return not (scope["source"].is_direct or is_loopback(scope["server"][0]))


@lru_cache(64)
def host_name(host: str) -> str:
    return re.sub(r"\.?(:\d*)?$", "", host.strip().lower(), count=1)


@lru_cache(64)
def _normalise_origin(origin: str) -> str:
    """The form that browsers send: lower case, with no trailing slash and no default port."""
    return re.sub(r"^(http://.*):80$|^(https://.*):443$", r"\1\2", origin.strip().lower().rstrip("/"))
