"""How long a move takes with 200 players at once on SQLite: alone, during analyses, and while the odds compile."""

import asyncio
import os
import time
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks import bare_route
from benchmarks.load import Connection, Player, Server, run_concurrently, seat, wait_until_warm

PLAYERS = 200
ANALYSTS = 4
SECONDS = 6
MEAN_PAUSE = 0.2
"""The mean pause between one player's moves, in seconds, which gives about 1,000 moves a second in total."""


def measure(name: str, server: Any, *, pause: float = MEAN_PAUSE, analysts: int = 0) -> None:
    players, random = seat(server, PLAYERS), Random(21)
    latencies: list[float] = []
    shoes: list[object] = []
    end = time.monotonic() + SECONDS

    async def play(player: Player) -> None:
        connection = await Connection.to(server.port)
        while time.monotonic() < end:
            await asyncio.sleep(random.uniform(0, 2 * pause))
            start = time.perf_counter()
            await player.move(connection)
            latencies.append(time.perf_counter() - start)
        connection.close()

    async def analyse() -> None:
        connection = await Connection.to(server.port)
        while time.monotonic() < end:
            seen = {str(rank): random.randrange(12) for rank in range(2, 11)}
            shoes.append(await connection.send("POST", "/analysis/shoe", {"table": "vegas-strip", "seen": seen}))
        connection.close()

    run_concurrently([*map(play, players), *(analyse() for _ in range(analysts))])
    percentiles = quantiles(latencies, n=100)
    times = f"{percentiles[49] * 1e3:7.1f} ms{percentiles[98] * 1e3:7.1f} ms"
    print(f"{name:44}{times}{len(latencies) / SECONDS:10.0f}{len(shoes) / SECONDS:10.0f}", flush=True)


def main() -> None:
    print(f"{'':44}{'median':>10}{'99th':>10}{'moves/s':>10}{'shoes/s':>10}")
    with Server(command=bare_route.COMMAND) as bare:
        measure("bare route", bare)
        measure("bare route, no pauses", bare, pause=0)
    with TemporaryDirectory() as folder:
        nothing_compiled = os.environ | {"NUMBA_CACHE_DIR": folder}
        with Server(database=Path(folder, "crowd.db"), env=nothing_compiled) as server:
            measure("moves, while the odds compile", server)
            wait_until_warm(server)
            measure("moves", server)
            measure("moves, during analyses", server, analysts=ANALYSTS)
            measure("moves, no pauses", server, pause=0)
            measure("moves, no pauses, during analyses", server, pause=0, analysts=ANALYSTS)


if __name__ == "__main__":
    main()
