"""How long a move waits beside another caller's floods of lists, and beside the deletion of a long history."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.load import Connection, Server, seat, together, wait_until_warm
from tests.faults.playing import client, played_many
from tests.postgres import Postgres
from tests.storage.direct import run_sql

CALLERS = 300
DELETED_ROUNDS = 1_000_000
Job = Callable[[], Coroutine[Any, Any, object]]


def waits_beside(server: Any, job: Job) -> list[float]:
    [player], waits = seat(server, 1), []

    async def play() -> None:
        connection, beside = await Connection.to(server.port), asyncio.create_task(job())
        while not beside.done():
            start = time.perf_counter()
            await player.move(connection)
            waits.append(time.perf_counter() - start)
            await asyncio.sleep(0.02)
        await beside
        connection.close()

    together([play()])
    return waits


def flood(server: Any, path: str) -> Job:
    async def ask() -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(f"GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n".encode())
        await reader.read()
        writer.close()

    async def job() -> None:
        await asyncio.gather(*(ask() for _ in range(CALLERS)))

    return job


def measure(name: str, location: object) -> None:
    with Server(database=location) as server, closing(client(server, "Leaver")) as leaver:
        wait_until_warm(server)
        game = f"/games/{played_many(server.http, location, 1000)}"
        played_many(leaver, location, DELETED_ROUNDS)

        def delete() -> None:
            leaver.delete("/me").raise_for_status()
            while run_sql(location, "SELECT * FROM deletions"):
                time.sleep(1)

        usual = median(waits_beside(server, lambda: asyncio.sleep(3)))
        jobs: dict[str, Job] = {
            "CSV files of 1,000 rounds": flood(server, f"{game}/rounds?format=csv"),
            "pages of 200 rounds": flood(server, f"{game}/rounds?limit=200"),
            "reviews of 200 rounds": flood(server, f"{game}/review"),
            "deleting a million rounds": lambda: asyncio.to_thread(delete),
        }
        for label, job in jobs.items():
            start, waits = time.perf_counter(), waits_beside(server, job)
            times = f"{median(waits) * 1e3:7.1f} ms{median(waits) / usual:8.1f}{max(waits) * 1e3:7.0f} ms"
            print(f"{name:12}{label:28}{times}{time.perf_counter() - start:7.0f} s", flush=True)


def main() -> None:
    print(f"{'':40}{'median':>10}{'ratio':>8}{'longest':>10}{'lasting':>9}")
    with TemporaryDirectory() as folder, Postgres() as postgres:
        measure("SQLite", Path(folder, "flood.db"))
        measure("PostgreSQL", postgres.new_database())


if __name__ == "__main__":
    main()
