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
from blackjack.cli.logs import LOG_CONFIG
from blackjack.cli.workers import Supervisor, stop_with_parent
from blackjack.settings import Settings
from blackjack.storage.errors import CannotOpen
from blackjack.storage.location import open_database, prepare_database, required_event_loop
from blackjack.web.app import create_app
from blackjack.web.guards.connections import LimitedConnection


class ListenOptions(NamedTuple):
    host: str = "127.0.0.1"
    port: int = 0
    workers: int = 1


def run(settings: Settings, options: ListenOptions, *, open_table: bool) -> None:
    listener = (ports.listen_or_open_existing if open_table else ports.listen)(options.host, options.port)
    if not listener:
        fail(f"Port {options.port} is taken. Choose another with --port.")
    database = _prepare_or_exit(settings.database)
    url = ports.url_for(options.host, listener.getsockname()[1])
    typer.echo(f"Blackjack is at {url}/ and its API at {url}/docs. Its games are in {database}. Ctrl-C stops it.")
    if open_table:
        # Connections queue on the open port until the server is up. Use a thread, because a text browser blocks.
        Thread(target=webbrowser.open, args=[url], daemon=True).start()
    config = _configure(settings, options)
    with suppress(KeyboardInterrupt):
        if options.workers > 1:
            with _shared_metrics() if settings.metrics else nullcontext():
                Supervisor(config, listener).run()
        else:
            uvicorn.Server(config).run([listener])


@contextmanager
def in_background(settings: Settings) -> Iterator[str]:
    """Run a server on a thread of this process, on any free port, and yield its URL."""
    _prepare_or_exit(settings.database)
    listener = socket.create_server(("127.0.0.1", 0))
    server = uvicorn.Server(_configure(settings, ListenOptions()))
    thread = Thread(target=server.run, args=[[listener]], name="server", daemon=True)
    thread.start()
    try:
        yield ports.url_for(*listener.getsockname())
    finally:
        server.should_exit = True
        thread.join()


def _prepare_or_exit(database: str | None) -> str:
    """Migrate the database before any worker starts, or exit with a one-line error."""
    try:
        return prepare_database(database)
    except CannotOpen as error:
        fail(error)


@contextmanager
def _shared_metrics() -> Iterator[None]:
    """Create the folder through which workers share their metrics. They inherit its path from the environment."""
    with TemporaryDirectory(prefix="blackjack-metrics-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        yield


def _configure(settings: Settings, options: ListenOptions) -> uvicorn.Config:
    return uvicorn.Config(
        partial(_create_worker_app, settings, has_parent=options.workers > 1),
        factory=True,
        lifespan="on",
        loop=f"{loop.__module__}:{loop.__name__}" if (loop := required_event_loop(settings.database)) else "auto",
        http=LimitedConnection,
        ws="none",
        workers=options.workers,
        root_path=settings.root_path,
        proxy_headers=False,  # the app reads them, because it also needs the proxy's own address
        headers=[("server", ports.SERVER_NAME)],
        log_config=LOG_CONFIG,
        access_log=False,
        timeout_graceful_shutdown=14,
        timeout_worker_healthcheck=60,
    )


def _create_worker_app(settings: Settings, *, has_parent: bool) -> ASGIApp:
    if has_parent:
        stop_with_parent()
    try:
        app = create_app(Casino(open_database(settings.database), settings.policy), settings)
    except Exception as error:
        # With any other status, uvicorn would restart the worker for ever.
        typer.echo(error if isinstance(error, CannotOpen) else traceback.format_exc(), err=True)
        sys.exit(STARTUP_FAILURE)
    # A move releases the GIL at each system call. While a review runs, it must not wait 5 ms each time to get it back.
    sys.setswitchinterval(0.0002)
    compiled.COMPILE_IN_SUBPROCESS.set()
    Thread(target=_warm_up, name="warm-up", daemon=True).start()
    return app


def _warm_up() -> None:
    """Load the odds. Freezing long-lived objects keeps them out of garbage collections, which would stall moves."""
    gc.freeze()
    odds.warm_up()
    gc.freeze()
