"""Who may call: the `Host` and `Origin` rules, in front of everything else."""

import ipaddress
import re
from functools import lru_cache

from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from blackjack.settings import Settings
from blackjack.web.errors.problems import problem

_LOCAL_PAGE = re.compile(r"https?://(localhost|127\.0\.0\.1|\[::1\])(:\d+)?")
_EXPOSED = ("ETag", "Location", "Retry-After", "WWW-Authenticate", "Content-Disposition")


@lru_cache(64)
def is_loopback(name: str) -> bool:
    try:
        address = ipaddress.ip_address(name.strip("[]"))
    except ValueError:
        return name.lower() == "localhost" or name.lower().endswith(".localhost")
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


class Gate:
    """A page can POST a body of any type with no preflight, so a stranger's is refused outright, not left to CORS."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._origins = {_plain_origin(origin) for origin in settings.allow_origins}
        self._hosts = {host_name(host) for host in settings.allow_hosts}
        self._any_host = "*" in self._hosts or not (settings.loopback or self._hosts)
        # It sees only origins that have been let in.
        self._with_cors = CORSMiddleware(
            app,
            allow_origin_regex=".*",
            allow_methods=["*"],
            allow_headers=["*"],
            allow_private_network=True,
            expose_headers=_EXPOSED,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        headers = dict(scope["headers"])
        host, origin = headers.get(b"host", b"localhost").decode("latin-1"), headers.get(b"origin")
        app: ASGIApp
        if not self._answers_to(host):
            app = problem("forbidden", "This server does not answer to that Host. Start it with --allow-host NAME.")
        elif origin is None:
            app = self._app
        elif self._lets_in(origin.decode("latin-1"), host):
            app = self._with_cors
        else:
            app = problem("forbidden", "Pages from that Origin may not call. Start the server with --allow-origin URL.")
        if scope["method"] != "HEAD":
            return await app(scope, receive, send)
        # A HEAD is answered as its GET, of which the server then sends the headers alone.
        await app(as_get := {**scope, "method": "GET", "was_head": True}, receive, send)
        scope["route"] = as_get.get("route")
        return None

    def _answers_to(self, host: str) -> bool:
        """A stranger's name that points at this machine would make the stranger's pages our own."""
        name = host_name(host)
        return self._any_host or is_loopback(name) or name in self._hosts

    def _lets_in(self, origin: str, host: str) -> bool:
        origin = _plain_origin(origin)
        own = origin in (_plain_origin(f"http://{host}"), _plain_origin(f"https://{host}"))
        return own or bool(_LOCAL_PAGE.fullmatch(origin)) or origin in self._origins or "*" in self._origins


@lru_cache(64)
def host_name(host: str) -> str:
    return re.sub(r"\.?(:\d*)?$", "", host.strip().lower(), count=1)


@lru_cache(64)
def _plain_origin(origin: str) -> str:
    """As a browser writes it: lower case, with no slash and no default port."""
    return re.sub(r"^(http://.*):80$|^(https://.*):443$", r"\1\2", origin.strip().lower().rstrip("/"))
