"""Wires the database, the casino and the API together, and runs them under uvicorn."""

import errno
import gc
import socket
import sys
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from threading import Thread
from typing import NamedTuple

import httpx
import typer
import uvicorn
from starlette.types import ASGIApp
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from blackjack import odds
from blackjack.casino import Casino
from blackjack.cli.common import fail
from blackjack.cli.logs import LOGGING
from blackjack.settings import Settings
from blackjack.storage.errors import CannotOpen
from blackjack.storage.location import open_database
from blackjack.web.app import create_app
from blackjack.web.protocol import Protocol

_SERVER_NAME = "blackjack"
_PORTS_TRIED = 50


class Listening(NamedTuple):
    host: str = "127.0.0.1"
    port: int = 0
    workers: int = 1
    root_path: str = ""
    proxies: tuple[str, ...] = ()
    access_log: bool = False


def run(settings: Settings, listening: Listening, *, open_table: bool) -> None:
    listener = _listen_or_join(listening) if open_table else _listen(listening.host, listening.port)
    if not listener:
        fail(f"Port {listening.port} is taken. Choose another with --port.")
    _check_database(settings)
    url = _address(listening.host, listener.getsockname()[1])
    typer.echo(f"Blackjack is at {url}/ and its API at {url}/docs. Ctrl-C stops it.")
    if open_table:
        # The port already takes connections, which wait until the server is up. A text browser would never return.
        Thread(target=webbrowser.open, args=[url], daemon=True).start()
    config = _configure(settings, listening)
    with suppress(KeyboardInterrupt):
        if listening.workers > 1:
            Multiprocess(config, sockets=[listener]).run()
        else:
            uvicorn.Server(config).run([listener])


@contextmanager
def in_background(settings: Settings) -> Iterator[str]:
    """A server on a thread of this process and any free port. Gives its address."""
    _check_database(settings)
    listener = socket.create_server(("127.0.0.1", 0))
    server = uvicorn.Server(_configure(settings, Listening()))
    thread = Thread(target=server.run, args=[[listener]], name="server", daemon=True)
    thread.start()
    try:
        yield _address(*listener.getsockname())
    finally:
        server.should_exit = True
        thread.join()


def _check_database(settings: Settings) -> None:
    """Migrate it, or say in one line why it cannot be used, before any worker starts."""
    try:
        open_database(settings.database).close()
    except CannotOpen as error:
        fail(error)


def _configure(settings: Settings, listening: Listening) -> uvicorn.Config:
    return uvicorn.Config(
        partial(_worker, settings),
        factory=True,
        lifespan="on",
        http=Protocol,
        ws="none",
        workers=listening.workers,
        root_path=listening.root_path,
        proxy_headers=bool(listening.proxies),
        forwarded_allow_ips=",".join(listening.proxies),
        headers=[("server", _SERVER_NAME)],
        log_config=LOGGING,
        access_log=listening.access_log,
        timeout_graceful_shutdown=10,
        timeout_worker_healthcheck=60,
    )


def _worker(settings: Settings) -> ASGIApp:
    try:
        casino = Casino(open_database(settings.database), settings.policy)
    except CannotOpen as error:
        typer.echo(error, err=True)
        sys.exit(STARTUP_FAILURE)
    app = create_app(casino, settings)
    # A move gives up the GIL at each system call. Beside a review, it must not wait 5 ms each time to get it back.
    sys.setswitchinterval(0.0002)
    Thread(target=_warm_up, name="warm-up", daemon=True).start()
    return app


def _warm_up() -> None:
    """What has been loaded stays for good. Frozen, it is left out of garbage collections, which would stall moves."""
    gc.freeze()
    odds.warm_up()
    gc.freeze()


def _listen(host: str, port: int) -> socket.socket | None:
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
    return listener


def _address(host: str, port: int) -> str:
    reached = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{reached}]:{port}" if ":" in reached else f"http://{reached}:{port}"


def _listen_or_join(listening: Listening) -> socket.socket | None:
    """Take the first free port from the one asked for, unless Blackjack answers on the way: then open that one."""
    for port in range(listening.port, min(listening.port + _PORTS_TRIED, 2**16)):
        if listener := _listen(listening.host, port):
            return listener
        if _is_blackjack(url := _address(listening.host, port)):
            typer.echo(f"Blackjack is already at {url}/.")
            webbrowser.open(url)
            raise typer.Exit
    return None


def _is_blackjack(url: str) -> bool:
    try:
        with httpx.stream("GET", f"{url}/health", timeout=3, trust_env=False) as reply:
            return bool(reply.headers.get("server") == _SERVER_NAME)
    except httpx.HTTPError:
        return False
