"""Runs simulations and plans on all cores, with a progress bar on a terminal."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TypeVar

import typer
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from blackjack.cli.common import INTERRUPTED
from blackjack.contract.lab import Simulation

Result = TypeVar("Result", bound=Simulation)


def progress_bar() -> Progress:
    """Its description is not Rich markup, as it may hold a game's name."""
    console = Console(stderr=True)
    parts = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    return Progress(*parts, console=console, transient=True, disable=not console.is_terminal)


def last_result(results: Iterator[Result | None], rounds: int, describe: Callable[[Result], str]) -> Result:
    """After Ctrl-C it is the result so far, with fewer than `rounds` rounds."""
    last = None
    with progress_bar() as bar, suppress(KeyboardInterrupt):
        task = bar.add_task("Preparing", total=None)
        for last in filter(None, results):
            bar.update(task, description=describe(last), total=rounds, completed=last.rounds)
    if last is None:
        raise typer.Exit(INTERRUPTED)
    return last
