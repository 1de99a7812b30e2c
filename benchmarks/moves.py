"""A move's cost in the server's processor time, as a ratio to a bare FastAPI route in the same run."""

import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks import bare_route
from benchmarks.load import Server, cost, play, seat, wait_until_warm
from tests.postgres import Postgres

PLAYERS = 16
RUNS = 11


def measure(name: str, server: Any, bare_servers: list[Any], moves_each: int, *, ranked: bool) -> None:
    """The servers alternate, so that background load affects them equally."""
    play_moves = partial(play, server.port, seat(server, PLAYERS, ranked=ranked), moves_each)
    baselines = [partial(cost, bare, partial(play, bare.port, seat(bare, PLAYERS), 200)) for bare in bare_servers]
    costs, ratios, rates = [], [], []
    for _ in range(RUNS):
        start = time.perf_counter()
        costs.append(cost(server, play_moves))
        rates.append(PLAYERS * moves_each / (time.perf_counter() - start))
        ratios.append([costs[-1] / bare() for bare in baselines])
    shown = "".join(f"{median(column):14.2f}" for column in zip(*ratios, strict=True))
    print(f"{name + ', ranked' * ranked:34}{median(costs) * 1e6:7.0f} µs{shown}{median(rates):10.0f}", flush=True)


def main() -> None:
    print(f"{'':34}{'a move':>10}{'to bare route':>14}{'on httptools':>14}{'moves/s':>10}")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        bare = [
            stack.enter_context(Server(command=command)) for command in (bare_route.COMMAND, bare_route.ON_HTTPTOOLS)
        ]
        postgres = stack.enter_context(Postgres())
        for name, database, workers, moves_each in [
            ("memory", "memory", "1", 120),
            ("SQLite", folder / "moves.db", "1", 120),
            ("PostgreSQL", postgres.new_database(), "1", 60),
            ("PostgreSQL, two workers", postgres.new_database(), "2", 60),
        ]:
            with Server("--workers", workers, database=database) as server:
                wait_until_warm(server)
                for ranked in (False, True):
                    measure(name, server, bare, moves_each, ranked=ranked)


if __name__ == "__main__":
    main()
