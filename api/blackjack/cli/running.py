"""Wires the database, the casino and the API together, and runs them under uvicorn."""

import gc
import os
import socket
import sys
import traceback
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from tempfile import TemporaryDirectory
from threading import Thread
from typing import NamedTuple

import typer
import uvicorn
from starlette.types import ASGIApp
from uvicorn.config import STARTUP_FAILURE

from blackjack import compiled, odds
from blackjack.casino import Casino
from blackjack.cli import ports
from blackjack.cli.common import fail
from blackjack.cli.logs import LOGGING
from blackjack.cli.workers import Workers, stop_with_parent
from blackjack.settings import Settings
from blackjack.storage.errors import CannotOpen
from blackjack.storage.location import loop_for, open_database, prepare_database
from blackjack.web.app import create_app
from blackjack.web.guards.connections import Connection


class Listening(NamedTuple):
    host: str = "127.0.0.1"
    port: int = 0
    workers: int = 1


def run(settings: Settings, listening: Listening, *, open_table: bool) -> None:
    listener = (ports.listen_or_join if open_table else ports.listen)(listening.host, listening.port)
    if not listener:
        fail(f"Port {listening.port} is taken. Choose another with --port.")
    database = _prepared(settings.database)
    url = ports.address(listening.host, listener.getsockname()[1])
    typer.echo(f"Blackjack is at {url}/ and its API at {url}/docs. Its games are in {database}. Ctrl-C stops it.")
    if open_table:
        # The port already takes connections, which wait until the server is up. A text browser would never return.
        Thread(target=webbrowser.open, args=[url], daemon=True).start()
    config = _configure(settings, listening)
    with suppress(KeyboardInterrupt):
        if listening.workers > 1:
            with _shared_metrics() if settings.metrics else nullcontext():
                Workers(config, listener).run()
        else:
            uvicorn.Server(config).run([listener])


@contextmanager
def in_background(settings: Settings) -> Iterator[str]:
    """A server on a thread of this process and any free port. Gives its address."""
    _prepared(settings.database)
    listener = socket.create_server(("127.0.0.1", 0))
    server = uvicorn.Server(_configure(settings, Listening()))
    thread = Thread(target=server.run, args=[[listener]], name="server", daemon=True)
    thread.start()
    try:
        yield ports.address(*listener.getsockname())
    finally:
        server.should_exit = True
        thread.join()


def _prepared(database: str | None) -> str:
    """Migrate it, or say in one line why it cannot be used, before any worker starts."""
    try:
        return prepare_database(database)
    except CannotOpen as error:
        fail(error)


@contextmanager
def _shared_metrics() -> Iterator[None]:
    """Workers inherit the name of a folder, in which each keeps its figures for all to read."""
    with TemporaryDirectory(prefix="blackjack-metrics-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        yield


def _configure(settings: Settings, listening: Listening) -> uvicorn.Config:
    return uvicorn.Config(
        partial(_worker, settings, has_parent=listening.workers > 1),
        factory=True,
        lifespan="on",
        loop=f"{loop.__module__}:{loop.__name__}" if (loop := loop_for(settings.database)) else "auto",
        http=Connection,
        ws="none",
        workers=listening.workers,
        root_path=settings.root_path,
        proxy_headers=False,  # the app reads them, since it must know who sent them
        headers=[("server", ports.SERVER_NAME)],
        log_config=LOGGING,
        access_log=False,
        timeout_graceful_shutdown=14,
        timeout_worker_healthcheck=60,
    )


def _worker(settings: Settings, *, has_parent: bool) -> ASGIApp:
    if has_parent:
        stop_with_parent()
    try:
        app = create_app(Casino(open_database(settings.database), settings.policy), settings)
    except Exception as error:
        # With any other status, uvicorn would start the worker again for ever.
        typer.echo(error if isinstance(error, CannotOpen) else traceback.format_exc(), err=True)
        sys.exit(STARTUP_FAILURE)
    # A move gives up the GIL at each system call. Beside a review, it must not wait 5 ms each time to get it back.
    sys.setswitchinterval(0.0002)
    compiled.APART.set()
    Thread(target=_warm_up, name="warm-up", daemon=True).start()
    return app


def _warm_up() -> None:
    """What has been loaded stays for good. Frozen, it is left out of garbage collections, which would stall moves."""
    gc.freeze()
    odds.warm_up()
    gc.freeze()
