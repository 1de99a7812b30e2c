"""A move's cost and the server's memory in one long game, with round 1,000 as the yardstick."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.load import Server, cost, megabytes, play, seat, wait_until_warm

MARKS = (1_000, 10_000, 100_000)
MOVES_MEASURED = 10_000


def measure(name: str, database: object) -> None:
    with Server(database=database) as server:
        wait_until_warm(server)
        (player,) = seat(server, 1, ranked=True)
        costs = []
        for mark in MARKS:
            while player.state["round"] < mark:
                play(server.port, [player], 500)
            memory = megabytes(server)
            costs.append(cost(server, partial(play, server.port, [player], MOVES_MEASURED)))
            print(f"{name:8}{mark:10,}{costs[-1] * 1e6:7.0f} µs{costs[-1] / costs[0]:8.2f}{memory:7.0f} MB", flush=True)


def main() -> None:
    print(f"{'':8}{'round':>10}{'a move':>10}{'ratio':>8}{'memory':>10}")
    measure("memory", "memory")
    with TemporaryDirectory() as folder:
        measure("SQLite", Path(folder, "endurance.db"))


if __name__ == "__main__":
    main()
