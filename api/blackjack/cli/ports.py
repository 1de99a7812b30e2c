"""Finds a port to listen on."""

import errno
import socket
import webbrowser
from contextlib import suppress
from typing import NoReturn

import httpx
import typer

from blackjack.cli.common import fail
from blackjack.cli.sharing import show_address
from blackjack.web.lan import lan_table

SERVER_NAME = "blackjack"
"""The `Server` header, which identifies a running Blackjack server."""
_PORTS_TO_TRY = 50
_PROBE_TIMEOUT = 3


def listen(host: str, port: int) -> socket.socket | None:
    """Return a listening socket, or None if the port is taken."""
    # Try connecting first: macOS and Windows allow binding one address even if another program listens on all of them.
    with suppress(OSError), socket.create_connection((_reachable(host), port), timeout=0.2):
        return None
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            fail(f"Cannot listen on {host}, port {port}: {error.strerror}.")
        return None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # Otherwise the kernel buffers megabytes of a response, and a slow reader looks like a stalled one.
    with suppress(AttributeError, OSError):  # not every system has this option
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, 32 * 1024)
    return listener


def url_for(host: str, port: int) -> str:
    reachable = _reachable(host)
    return f"http://[{reachable}]:{port}" if ":" in reachable else f"http://{reachable}:{port}"


def listen_or_open_existing(host: str, first: int, *, share: bool) -> socket.socket | None:
    """Listen on the first free port from `first` up. If Blackjack is on one of the taken ports, open it and exit."""
    for port in range(first, min(first + _PORTS_TO_TRY, 2**16)):
        if listener := listen(host, port):
            return listener
        if is_blackjack(url := url_for(host, port)):
            _open_existing(url, port, share)
    return None


def is_blackjack(url: str) -> bool:
    return _health_status(url) is not None


def _health_status(url: str) -> int | None:
    """None unless Blackjack answers."""
    try:
        with httpx.stream("GET", f"{url}/health", timeout=_PROBE_TIMEOUT, trust_env=False) as reply:
            return reply.status_code if reply.headers.get("server") == SERVER_NAME else None
    except httpx.HTTPError:
        return None


def _open_existing(url: str, port: int, share: bool) -> NoReturn:
    on_network = lan_table(port) if share else None
    if share and (not on_network or _health_status(on_network.rstrip("/")) in (None, httpx.codes.FORBIDDEN)):
        fail(
            f"Blackjack is already at {url}/, but other devices cannot reach it. "
            "Stop it with Ctrl-C and run this again, or choose another port with --port."
        )
    typer.echo(f"Blackjack is already at {url}/.")
    if share:
        show_address(on_network)
    webbrowser.open(url)
    raise typer.Exit


def _reachable(host: str) -> str:
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
