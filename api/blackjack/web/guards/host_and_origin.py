"""Checks the `Host` and `Origin` headers before a request reaches the routes."""

import ipaddress
import re
from functools import lru_cache

from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from blackjack.settings import Settings
from blackjack.web.errors.problems import problem
from blackjack.web.guards.origins import AllowedOrigins

# Any page may load this, so that a refused one can say which option to set.
EMBED_SCRIPT = "/embed.js"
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
        self._origins = AllowedOrigins(settings.allow_origins)
        self._hosts = {host_name(host) for host in settings.allow_hosts}
        self._any_host = "*" in self._hosts or not (settings.loopback or settings.share or self._hosts)
        self._is_shared = settings.share
        # This adds the headers for any origin, since only requests that are allowed reach it.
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
        elif self._origins.allows(origin.decode("latin-1"), host) or _is_embed_script(scope):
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


def _is_embed_script(scope: Scope) -> bool:
    return bool(scope["path"] == scope["root_path"] + EMBED_SCRIPT)


def _is_from_network(scope: Scope) -> bool:
    """Judged by the connection, since a page could add a forwarding header to seem to come from elsewhere."""
    return not (scope["source"].is_direct or is_loopback(scope["server"][0]))


@lru_cache(64)
def host_name(host: str) -> str:
    return re.sub(r"\.?(:\d*)?$", "", host.strip().lower(), count=1)
