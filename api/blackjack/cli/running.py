"""Wires the database, the casino and the API together, and runs them under uvicorn."""

import gc
import logging
import os
import socket
import sys
import traceback
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from tempfile import TemporaryDirectory
from threading import Thread

import typer
import uvicorn
from starlette.types import ASGIApp
from uvicorn.config import STARTUP_FAILURE

from blackjack import compiled, odds
from blackjack.casino import Casino
from blackjack.cli import ports, sharing
from blackjack.cli.common import fail
from blackjack.cli.logs import LOG_CONFIG
from blackjack.cli.waiting import waiting
from blackjack.cli.workers import Supervisor, stop_with_parent
from blackjack.settings import Settings
from blackjack.storage.errors import CannotOpen
from blackjack.storage.location import open_database, prepare_database, required_event_loop
from blackjack.web.app import create_app
from blackjack.web.guards.connections import LimitedConnection


def run(settings: Settings, port: int, workers: int, *, open_table: bool) -> None:
    listener = _listen_or_exit(settings, port, or_open_existing=open_table)
    database = _prepare_or_exit(settings.database)
    port = listener.getsockname()[1]
    url = ports.url_for(settings.host, port)
    typer.echo(f"Blackjack is at {url}/ and its API at {url}/docs. Its games are in {database}. Ctrl-C stops it.")
    if settings.share:
        if settings.policy.open_names:
            typer.echo("With --open-names, anyone on your network can sign in to any name that has no password.")
        sharing.keep_showing_address(port)
    if open_table:
        # Connections queue on the open port until the server is up. Use a thread, because a text browser blocks.
        Thread(target=webbrowser.open, args=[url], daemon=True).start()
    config = _configure(settings, workers)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        if workers == 1:
            return uvicorn.Server(config).run([listener])
        if settings.metrics:  # the workers inherit this variable, and share their metrics through the folder
            folder = stack.enter_context(TemporaryDirectory(prefix="blackjack-metrics-"))
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        return Supervisor(config, listener).run()


@contextmanager
def in_background(settings: Settings, port: int = 0) -> Iterator[str]:
    """Run a server on a thread of this process, by default on any free port, and yield its URL."""
    listener = _listen_or_exit(settings, port)
    _prepare_or_exit(settings.database)
    server = uvicorn.Server(_configure(settings, workers=1))
    thread = Thread(target=server.run, args=[[listener]], name="server", daemon=True)
    thread.start()
    try:
        yield ports.url_for(*listener.getsockname())
    finally:
        # Nobody wants the odds that it may still be working out, or a traceback for each request that it drops.
        logging.getLogger("uvicorn.error").setLevel(logging.CRITICAL)
        server.config.timeout_graceful_shutdown, server.should_exit = 1, True
        with waiting("Stopping the built-in server"):
            thread.join()


def _listen_or_exit(settings: Settings, port: int, *, or_open_existing: bool = False) -> socket.socket:
    if or_open_existing:
        listener = ports.listen_or_open_existing(settings.host, port, share=settings.share)
    else:
        listener = ports.listen(settings.host, port)
    return listener or fail(f"Port {port} is taken. Choose another with --port.")


def _prepare_or_exit(database: str | None) -> str:
    """Migrate the database before any worker starts, or exit with a one-line error."""
    try:
        return prepare_database(database)
    except CannotOpen as error:
        fail(error)


def _configure(settings: Settings, workers: int) -> uvicorn.Config:
    return uvicorn.Config(
        partial(_create_worker_app, settings, has_parent=workers > 1),
        factory=True,
        lifespan="on",
        loop=f"{loop.__module__}:{loop.__name__}" if (loop := required_event_loop(settings.database)) else "auto",
        http=LimitedConnection,
        ws="none",
        workers=workers,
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
