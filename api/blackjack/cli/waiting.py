"""Runs slow work on a thread, and tells the user what a command is waiting for."""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from threading import Thread, Timer
from typing import TypeVar

T = TypeVar("T")

SLOW_SECONDS = 0.5
"""A shorter wait gets no message."""
FOR_SERVER = "Waiting for the server"
COMPUTING = "Working out the odds, which takes longer the first time"
FINDING_INDICES = "Working out the index plays"


def start(work: Callable[[], T]) -> Future[T]:
    """Uses a daemon thread, because an executor's would keep the program from exiting until the work is done."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future


@contextmanager
def waiting(message: str = FOR_SERVER) -> Iterator[None]:
    """If the block is slow and standard error is a terminal, shows the message there until the block ends."""
    if not sys.stderr.isatty():
        yield
        return
    from rich.console import Console
    from rich.live import Live
    from rich.spinner import Spinner
    from rich.text import Text

    console, text = Console(stderr=True), Text(f"{message}... Ctrl-C cancels.")
    spinner = Live(Spinner("line", text), console=console, transient=True, redirect_stdout=False)
    timer = Timer(SLOW_SECONDS, spinner.start if console.is_interactive else lambda: console.print(text))
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
        spinner.stop()
