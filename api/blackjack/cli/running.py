"""Wires the database, the casino and the API together, and runs them under uvicorn."""

import gc
import socket
import sys
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from threading import Thread
from typing import NamedTuple

import typer
import uvicorn
from starlette.types import ASGIApp
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from blackjack import odds
from blackjack.casino import Casino
from blackjack.cli import ports
from blackjack.cli.common import fail
from blackjack.cli.logs import LOGGING
from blackjack.settings import Settings
from blackjack.storage.errors import CannotOpen
from blackjack.storage.location import is_postgres, open_database, prepare_database
from blackjack.web.app import create_app
from blackjack.web.guards.connections import Connection
from blackjack.web.guards.request_head import LARGEST_HEAD


class Listening(NamedTuple):
    host: str = "127.0.0.1"
    port: int = 0
    workers: int = 1
    root_path: str = ""
    proxies: tuple[str, ...] = ()
    access_log: bool = False


def run(settings: Settings, listening: Listening, *, open_table: bool) -> None:
    listener = (ports.listen_or_join if open_table else ports.listen)(listening.host, listening.port)
    if not listener:
        fail(f"Port {listening.port} is taken. Choose another with --port.")
    _check_database(settings)
    url = ports.address(listening.host, listener.getsockname()[1])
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
        yield ports.address(*listener.getsockname())
    finally:
        server.should_exit = True
        thread.join()


def _check_database(settings: Settings) -> None:
    """Migrate it, or say in one line why it cannot be used, before any worker starts."""
    try:
        prepare_database(settings.database)
    except CannotOpen as error:
        fail(error)


def _configure(settings: Settings, listening: Listening) -> uvicorn.Config:
    return uvicorn.Config(
        partial(_worker, settings),
        factory=True,
        lifespan="on",
        # psycopg cannot wait on the loop that Windows has by default.
        loop="asyncio:SelectorEventLoop" if sys.platform == "win32" and is_postgres(settings.database) else "auto",
        http=Connection,
        h11_max_incomplete_event_size=LARGEST_HEAD,
        ws="none",
        workers=listening.workers,
        root_path=listening.root_path,
        proxy_headers=bool(listening.proxies),
        forwarded_allow_ips=",".join(listening.proxies),
        headers=[("server", ports.SERVER_NAME)],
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
