"""A move's latency while another client floods the server with list requests, or a long history is deleted."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.load import Connection, Server, run_concurrently, seat, wait_until_warm
from tests.faults.playing import client, game_with_history
from tests.postgres import Postgres
from tests.storage.direct import run_sql

CLIENTS = 300
DELETED_ROUNDS = 1_000_000
Job = Callable[[], Coroutine[Any, Any, object]]


def latencies_during(server: Any, job: Job) -> list[float]:
    [player], latencies = seat(server, 1), []

    async def play() -> None:
        connection, background = await Connection.to(server.port), asyncio.create_task(job())
        while not background.done():
            start = time.perf_counter()
            await player.move(connection)
            latencies.append(time.perf_counter() - start)
            await asyncio.sleep(0.02)
        await background
        connection.close()

    run_concurrently([play()])
    return latencies


def flood(server: Any, path: str) -> Job:
    async def request() -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(f"GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n".encode())
        await reader.read()
        writer.close()

    async def job() -> None:
        await asyncio.gather(*(request() for _ in range(CLIENTS)))

    return job


def measure(name: str, location: object) -> None:
    with Server(database=location) as server, closing(client(server, "Leaver")) as leaver:
        wait_until_warm(server)
        game = f"/games/{game_with_history(server.http, location, 1000)}"
        game_with_history(leaver, location, DELETED_ROUNDS)

        def delete() -> None:
            leaver.delete("/me").raise_for_status()
            while run_sql(location, "SELECT * FROM deletions"):
                time.sleep(1)

        usual = median(latencies_during(server, lambda: asyncio.sleep(3)))
        jobs: dict[str, Job] = {
            "CSV files of 1,000 rounds": flood(server, f"{game}/rounds?format=csv"),
            "pages of 200 rounds": flood(server, f"{game}/rounds?limit=200"),
            "reviews of 200 rounds": flood(server, f"{game}/review"),
            "deleting a million rounds": lambda: asyncio.to_thread(delete),
        }
        for label, job in jobs.items():
            start, latencies = time.perf_counter(), latencies_during(server, job)
            times = f"{median(latencies) * 1e3:7.1f} ms{median(latencies) / usual:8.1f}{max(latencies) * 1e3:7.0f} ms"
            print(f"{name:12}{label:28}{times}{time.perf_counter() - start:7.0f} s", flush=True)


def main() -> None:
    print(f"{'':40}{'median':>10}{'ratio':>8}{'longest':>10}{'duration':>9}")
    with TemporaryDirectory() as folder, Postgres() as postgres:
        measure("SQLite", Path(folder, "flood.db"))
        measure("PostgreSQL", postgres.new_database())


if __name__ == "__main__":
    main()
