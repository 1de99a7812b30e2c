"""Finds a port to listen on."""

import errno
import socket
import webbrowser
from contextlib import suppress

import httpx
import typer

from blackjack.cli.common import fail

SERVER_NAME = "blackjack"
"""The `Server` header, by which one of us knows another."""
_PORTS_TRIED = 50


def listen(host: str, port: int) -> socket.socket | None:
    """None where the port is taken."""
    # macOS and Windows would let this address be bound over a program that listens on all of them.
    with suppress(OSError), socket.create_connection((host, port), timeout=0.2):
        return None
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            fail(f"Cannot listen on {host}, port {port}: {error.strerror}.")
        return None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_NOTSENT_LOWAT"):
        # The system would take megabytes of a reply at once, and a slow reader would then seem to have stopped.
        with suppress(OSError):
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, 32 * 1024)
    return listener


def address(host: str, port: int) -> str:
    reached = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{reached}]:{port}" if ":" in reached else f"http://{reached}:{port}"


def listen_or_join(host: str, first: int) -> socket.socket | None:
    """Take the first free port from the one asked for, unless Blackjack answers on the way: then open that one."""
    for port in range(first, min(first + _PORTS_TRIED, 2**16)):
        if listener := listen(host, port):
            return listener
        if _is_blackjack(url := address(host, port)):
            typer.echo(f"Blackjack is already at {url}/.")
            webbrowser.open(url)
            raise typer.Exit
    return None


def _is_blackjack(url: str) -> bool:
    try:
        with httpx.stream("GET", f"{url}/health", timeout=3, trust_env=False) as reply:
            return bool(reply.headers.get("server") == SERVER_NAME)
    except httpx.HTTPError:
        return False
