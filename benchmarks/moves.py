"""A move's cost in the server's processor time, as a ratio to a bare FastAPI route in the same run."""

import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks import yardstick
from benchmarks.load import Server, cost, play, seat, wait_until_warm
from tests.postgres import Postgres

PLAYERS = 16
TURNS = 15


def measure(name: str, server: Any, bare: Any, moves_each: int, *, ranked: bool = False) -> None:
    """The two take turns, so that a busy spell on the machine falls on both."""
    ours = partial(play, server.port, seat(server, PLAYERS, ranked=ranked), moves_each)
    theirs = partial(play, bare.port, seat(bare, PLAYERS), 300)
    costs, ratios, rates = [], [], []
    for _ in range(TURNS):
        start = time.perf_counter()
        costs.append(cost(server, ours))
        rates.append(PLAYERS * moves_each / (time.perf_counter() - start))
        ratios.append(costs[-1] / cost(bare, theirs))
    move, ratio = median(costs) * 1e6, median(ratios)
    print(f"{name:34}{move:7.0f} µs{move / ratio:9.0f} µs{ratio:8.2f}{median(rates):10.0f}", flush=True)


def main() -> None:
    print(f"{'':34}{'a move':>10}{'yardstick':>12}{'ratio':>8}{'moves/s':>10}")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        bare = stack.enter_context(Server(command=yardstick.COMMAND))
        for name, database in (("memory", "memory"), ("SQLite", folder / "moves.db")):
            with Server(database=database) as server:
                wait_until_warm(server)
                measure(name, server, bare, 200)
                measure(f"{name}, ranked", server, bare, 200, ranked=True)
        postgres = stack.enter_context(Postgres())
        for workers in ("1", "2"):
            with Server("--workers", workers, database=postgres.new_database()) as server:
                wait_until_warm(server)
                measure(f"PostgreSQL, --workers {workers}", server, bare, 60)
                measure(f"PostgreSQL, --workers {workers}, ranked", server, bare, 60, ranked=True)


if __name__ == "__main__":
    main()
