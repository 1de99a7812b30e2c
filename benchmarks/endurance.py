"""A move's cost and the server's memory in one long game, relative to round 1,000."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.load import Server, cost, megabytes, play, seat, wait_until_warm

ROUND_COUNTS = (1_000, 10_000, 100_000)
MOVES_MEASURED = 10_000


def measure(name: str, database: object) -> None:
    with Server(database=database) as server:
        wait_until_warm(server)
        (player,) = seat(server, 1, ranked=True)
        costs = []
        for rounds in ROUND_COUNTS:
            while player.state["round"] < rounds:
                play(server.port, [player], 500)
            memory = megabytes(server)
            costs.append(cost(server, partial(play, server.port, [player], MOVES_MEASURED)))
            print(
                f"{name:8}{rounds:10,}{costs[-1] * 1e6:7.0f} µs{costs[-1] / costs[0]:8.2f}{memory:7.0f} MB", flush=True
            )


def main() -> None:
    print(f"{'':8}{'round':>10}{'a move':>10}{'ratio':>8}{'memory':>10}")
    measure("memory", "memory")
    with TemporaryDirectory() as folder:
        measure("SQLite", Path(folder, "endurance.db"))


if __name__ == "__main__":
    main()
