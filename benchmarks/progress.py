"""The server's processor time for a player's progress, with a player of 1,000 rounds as the yardstick."""

from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.load import Player, Server, cost, play, seat, wait_until_warm

MARKS = (1_000, 100_000)
REPEATS, TURNS = 100, 5


def progress(server: Any, player: Player, times: int) -> int:
    headers = {"Authorization": f"Bearer {player.token}"}
    for _ in range(times):
        server.http.get("/me/progress?standard=basic", headers=headers, timeout=None).raise_for_status()
    return times


def main() -> None:
    print(f"{'rounds':>8}{'first':>10}{'later':>10}{'ratio':>8}")
    with TemporaryDirectory() as folder, Server(database=Path(folder, "progress.db")) as server:
        wait_until_warm(server)
        players = seat(server, len(MARKS), ranked=True)
        for mark, player in zip(MARKS, players, strict=True):
            while player.state["round"] < mark:
                play(server.port, [player], 100)
        firsts = [cost(server, partial(progress, server, player, 1)) for player in players]
        turns = [[cost(server, partial(progress, server, one, REPEATS)) for one in players] for _ in range(TURNS)]
        laters = [median(costs) for costs in zip(*turns, strict=True)]
        for mark, first, later in zip(MARKS, firsts, laters, strict=True):
            print(f"{mark:8,}{first:8.1f} s{later * 1e3:7.1f} ms{later / laters[0]:8.2f}")


if __name__ == "__main__":
    main()
