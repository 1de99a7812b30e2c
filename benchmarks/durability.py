"""The cost of durable commits: moves a second on SQLite, as a ratio to a baseline in the same run.

The baseline is the database `memory`. `python -m benchmarks.durability FOLDER` uses another checkout's SQLite instead.
"""

import os
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any

from benchmarks.load import Player, Server, play, seat, wait_until_warm

RUNS = 11
MOVES = 1600


def fsync_time(folder: str) -> float:
    """The median time of an fsync after appending one page, as a commit does."""
    times = []
    with TemporaryFile(dir=folder, buffering=0) as file:
        for _ in range(200):
            file.write(bytes(4096))
            start = time.perf_counter()
            os.fsync(file.fileno())
            times.append(time.perf_counter() - start)
    return median(times)


def rate(server: Any, players: list[Player]) -> float:
    start = time.perf_counter()
    return play(server.port, players, MOVES // len(players)) / (time.perf_counter() - start)


def measure(ours: Any, baseline: Any, count: int, *, ranked: bool) -> None:
    """The two servers alternate, so that background load affects both equally."""
    seated = [(server, seat(server, count, ranked=ranked)) for server in (ours, baseline)]
    runs = [[rate(server, players) for server, players in seated] for _ in range(RUNS)]
    rates = "".join(f"{median(column):10.0f}" for column in zip(*runs, strict=True))
    ratio = median(own / other for own, other in runs)
    print(f"{count:2} {'ranked' if ranked else 'guests':10}{rates}{ratio:10.2f}", flush=True)


def main() -> None:
    with TemporaryDirectory() as folder:
        other: dict[str, Any] = {}
        if checkout := sys.argv[1:]:
            other = {"database": Path(folder, "other.db"), "env": os.environ | {"PYTHONPATH": f"{checkout[0]}/api"}}
        print(f"An fsync takes {fsync_time(folder) * 1e3:.2f} ms.\n{'':13}{'moves/s':>10}{'baseline':>10}{'ratio':>10}")
        with Server(database=Path(folder, "ours.db")) as ours, Server(**other) as baseline:
            for server in (ours, baseline):
                wait_until_warm(server)
            for count, ranked in ((16, False), (16, True), (1, False)):
                measure(ours, baseline, count, ranked=ranked)


if __name__ == "__main__":
    main()
