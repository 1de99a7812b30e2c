"""The server's processor time for a player's progress, with a player of 1,000 rounds as the yardstick."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.load import Player, Server, cost, play, seat, wait_until_warm

MARKS = (1_000, 100_000)
REPEATS = 300


def progress(server: Any, player: Player, times: int) -> int:
    headers = {"Authorization": f"Bearer {player.token}"}
    for _ in range(times):
        server.http.get("/me/progress?standard=basic", headers=headers, timeout=None).raise_for_status()
    return times


def main() -> None:
    print(f"{'rounds':>8}{'first':>10}{'later':>10}{'ratio':>8}")
    with TemporaryDirectory() as folder, Server(database=Path(folder, "progress.db")) as server:
        wait_until_warm(server)
        costs = []
        for mark, player in zip(MARKS, seat(server, len(MARKS), ranked=True), strict=True):
            while player.state["round"] < mark:
                play(server.port, [player], 100)
            first, later = (cost(server, partial(progress, server, player, times)) for times in (1, REPEATS))
            costs.append(later)
            print(f"{mark:8,}{first:8.1f} s{later * 1e3:7.1f} ms{later / costs[0]:8.2f}", flush=True)


if __name__ == "__main__":
    main()
