"""Rooms: how soon a move reaches the other seats, what idle streams cost, and a move among many stored rooms."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import count, cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from pydantic_core import from_json

from benchmarks.load import (
    Connection,
    Player,
    Server,
    cost,
    cpu_time,
    megabytes,
    play,
    run_concurrently,
    wait_until_warm,
)
from blackjack.web.guards.open_files import max_connections
from tests.postgres import Postgres

ROOMS, SEATS, PAUSE, SECONDS = 100, 7, 1.0, 30
STREAMS, IDLE_SECONDS = 5000, 30
ROOM = {"table": "vegas-strip", "turn_seconds": 600}


async def messages(port: int, path: str) -> AsyncIterator[tuple[int, bytes]]:
    """Yield each stream message with its version. It is left unparsed, because most need no move from this seat."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(f"GET {path}/stream HTTP/1.0\r\n\r\n".encode())
    try:
        await reader.readuntil(b"\r\n\r\n")
        while message := await reader.readuntil(b"\n\n"):
            data, _, version = message.rpartition(b"\nid: ")
            if data:
                yield int(version), data[len("data: ") :]
    finally:
        writer.close()


def measure_delivery(name: str, servers: list[Any]) -> None:
    """Measure how soon a move reaches the other seats. Each room's seats are spread across the servers."""
    sent: dict[tuple[str, int], tuple[str, float]] = {}
    replies: list[float] = []
    arrivals: list[tuple[str, int, str, float]] = []
    random, rooms = Random(21), [servers[0].http.post("/rooms", json=ROOM).json()["id"] for _ in range(ROOMS)]
    seats = [servers[0].http.post("/games", json={"room": room}).json() for room in rooms for _ in range(SEATS)]

    async def sit(port: int, player: Player) -> None:
        game, room, may_move = player.state["id"], player.state["room"]["id"], asyncio.Event()

        async def follow() -> None:
            async for version, data in messages(port, f"/games/{game}"):
                arrivals.append((room, version, game, time.perf_counter()))
                if version > player.state["version"] and b'"allowed_actions":[]' not in data:
                    player.state = from_json(data)
                    may_move.set()

        following = asyncio.create_task(follow())
        await asyncio.sleep(random.uniform(0, 5 * PAUSE))
        try:
            async with asyncio.timeout(SECONDS):
                while True:
                    while not player.state["allowed_actions"]:
                        may_move.clear()
                        await may_move.wait()
                    await asyncio.sleep(random.uniform(0.5, 1.5) * PAUSE)
                    connection, start = await Connection.to(port), time.perf_counter()
                    version = await player.move(connection)
                    replies.append(time.perf_counter() - start)
                    sent[room, version] = game, start
                    connection.close()
        except TimeoutError:
            following.cancel()

    before = sum(map(cpu_time, servers))
    run_concurrently([sit(server.port, Player(state)) for server, state in zip(cycle(servers), seats)])
    cpu_per_move = (sum(map(cpu_time, servers)) - before) / len(replies)
    delays = [
        at - move[1] for room, version, game, at in arrivals if (move := sent.get((room, version))) and move[0] != game
    ]
    reply, arrival = (quantiles(times, n=100)[98] * 1e3 for times in (replies, delays))
    load = f"{len(replies) / SECONDS:9.0f}{cpu_per_move * 1e3:8.2f} ms"
    print(f"{name:28}{reply:8.1f} ms{arrival:8.1f} ms{arrival / reply:7.2f}{load}", flush=True)


def measure_idle_streams(name: str, server: Any) -> None:
    paths = [f"/games/{server.http.post('/games').json()['id']}" for _ in range(STREAMS)]
    size = megabytes(server)

    async def hold() -> None:
        streams = []
        for path in paths:
            await anext(stream := messages(server.port, path))
            streams.append(stream)
        await asyncio.sleep(2)
        before = cpu_time(server)
        await asyncio.sleep(IDLE_SECONDS)
        share = (cpu_time(server) - before) / IDLE_SECONDS
        print(f"{name:28}{share:8.1%} of a core{megabytes(server) - size:8.0f} MB more")

    run_concurrently([hold()])


def measure_many_rooms(name: str, location: Callable[[], str]) -> None:
    """Compare a move among 10,000 rooms with one among 10. The servers alternate, to even out background load."""

    async def make(port: int, rooms: int) -> None:
        connection = await Connection.to(port)
        for _ in range(rooms):
            await connection.send("POST", "/rooms", ROOM)

    with serving(location(), 1) as [few], serving(location(), 1) as [many]:
        run_concurrently([make(few.port, 10), make(many.port, 10_000)])
        ratios = [_move_cost(many) / _move_cost(few) for _ in range(9)]
    print(f"{name:28}{median(ratios):8.2f}")


def _move_cost(server: Any) -> float:
    rooms = [server.http.post("/rooms", json=ROOM | {"bots": 3}).json()["id"] for _ in range(2)]
    players = [Player(server.http.post("/games", json={"room": room}).json()) for room in rooms]
    return cost(server, lambda: play(server.port, players, 250))


@contextmanager
def serving(location: str, number: int) -> Iterator[list[Any]]:
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(database=location)) for _ in range(number)]
        for server in servers:
            wait_until_warm(server)
        yield servers


def main() -> None:
    max_connections()  # this process needs as many open files as the server
    with TemporaryDirectory() as folder, Postgres() as postgres:
        files = (str(Path(folder, f"{number}.db")) for number in count())
        databases = {"SQLite": lambda: next(files), "PostgreSQL": postgres.new_database}
        print(f"{'99th percentiles':28}{'reply':>11}{'arrival':>11}{'ratio':>7}{'moves/s':>9}{'processor':>11}")
        for name, location in databases.items():
            for number in (1, 2):
                with serving(location(), number) as servers:
                    measure_delivery(f"{name}, {number} server{'s' * (number > 1)}", servers)
        print(f"\n{STREAMS:,} idle streams")
        for name, location in databases.items():
            with serving(location(), 1) as [server]:
                measure_idle_streams(name, server)
        print("\nA move among 10,000 rooms, relative to one among 10")
        for name, location in databases.items():
            measure_many_rooms(name, location)


if __name__ == "__main__":
    main()
