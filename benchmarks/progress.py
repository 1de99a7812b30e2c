"""The server's processor time for a player's progress, relative to a player with 1,000 rounds."""

from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.load import Player, Server, cost, play, seat, wait_until_warm

ROUND_COUNTS = (1_000, 100_000)
REPEATS, RUNS = 100, 5


def progress(server: Any, player: Player, times: int) -> int:
    headers = {"Authorization": f"Bearer {player.token}"}
    for _ in range(times):
        server.http.get("/me/progress?standard=basic", headers=headers, timeout=None).raise_for_status()
    return times


def main() -> None:
    print(f"{'rounds':>8}{'first':>10}{'later':>10}{'ratio':>8}")
    with TemporaryDirectory() as folder, Server(database=Path(folder, "progress.db")) as server:
        wait_until_warm(server)
        players = seat(server, len(ROUND_COUNTS), ranked=True)
        for rounds, player in zip(ROUND_COUNTS, players, strict=True):
            while player.state["round"] < rounds:
                play(server.port, [player], 100)
        first_costs = [cost(server, partial(progress, server, player, 1)) for player in players]
        runs = [[cost(server, partial(progress, server, player, REPEATS)) for player in players] for _ in range(RUNS)]
        later_costs = [median(costs) for costs in zip(*runs, strict=True)]
        for rounds, first, later in zip(ROUND_COUNTS, first_costs, later_costs, strict=True):
            print(f"{rounds:8,}{first:8.1f} s{later * 1e3:7.1f} ms{later / later_costs[0]:8.2f}")


if __name__ == "__main__":
    main()
