"""A lightweight load generator, and helpers that measure the server's CPU time."""

import asyncio
import socket
import time
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, TypeVar

import psutil
import uvloop
from pydantic_core import from_json, to_json

from tests import servers

T = TypeVar("T")

Server = partial(servers.Server, command=servers.COMMAND)
"""Started as a user would, because a forked server would share its memory with its parent."""


class Connection:
    """A minimal HTTP client. httpx would use several times as much CPU as the server."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self.token: str | None = None

    @classmethod
    async def to(cls, port: int) -> "Connection":
        return cls(*await asyncio.open_connection("127.0.0.1", port, family=socket.AF_INET))

    async def send(self, method: str, path: str, body: object = None, version: int | None = None) -> Any:
        content = b"" if body is None else to_json(body)
        lines = [f"{method} {path} HTTP/1.1", "Host: 127.0.0.1", "Accept: */*", f"Content-Length: {len(content)}"]
        lines += [f"Authorization: Bearer {self.token}"] if self.token else []
        lines += [] if version is None else [f'If-Match: "{version}"']
        self._writer.write("\r\n".join([*lines, "", ""]).encode() + content)
        head = await self._reader.readuntil(b"\r\n\r\n")
        reply = await self._reader.readexactly(int(head.partition(b"content-length:")[2].partition(b"\r")[0]))
        if not head.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"{method} {path}: {reply!r}")
        return from_json(reply)

    def close(self) -> None:
        self._writer.close()


class Player:
    """Deals, declines insurance, hits below 17 and stays. Sends `If-Match`, as the browser and the SDK do."""

    def __init__(self, state: Any, token: str | None = None) -> None:
        self.state, self.token = state, token

    async def move(self, connection: Connection) -> int:
        """Make one move, and return the game's new version."""
        state, connection.token = self.state, self.token
        if state["phase"] == "playing":
            action = "hit" if state["hands"][state["active_hand"]]["total"] < 17 else "stay"
        else:
            action = "decline" if state["phase"] == "insurance" else "deal"
        reply = await connection.send("POST", f"/games/{state['id']}/{action}", version=state["version"])
        self.state = max(reply, self.state, key=lambda state: state["version"])  # in a room, a stream may be ahead
        return int(reply["version"])


def seat(server: Any, count: int, table: str = "vegas-strip", *, ranked: bool = False) -> list[Player]:
    players = []
    for number in range(count):
        token = server.http.post("/players", json={"name": f"seat {number}"}).json()["token"] if ranked else None
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        players.append(Player(server.http.post("/games", json={"table": table}, headers=headers).json(), token))
    return players


def play(port: int, players: list[Player], moves_each: int) -> int:
    """Run all the players concurrently, with no pause between moves. Returns the number of moves."""

    async def make_moves(player: Player) -> None:
        connection = await Connection.to(port)
        for _ in range(moves_each):
            await player.move(connection)
        connection.close()

    run_concurrently([make_moves(player) for player in players])
    return len(players) * moves_each


def run_concurrently(jobs: list[Coroutine[Any, Any, T]]) -> list[T]:
    async def gathered() -> list[T]:
        return await asyncio.gather(*jobs)

    return uvloop.run(gathered())


def processes(server: Any) -> list[psutil.Process]:
    first = psutil.Process(server.process.pid)
    return [first, *first.children(recursive=True)]


def cpu_time(server: Any) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes(server))


def megabytes(server: Any) -> float:
    return sum(process.memory_info().rss for process in processes(server)) / 1e6


def cost(server: Any, work: Callable[[], int]) -> float:
    """The server's CPU seconds per request that `work` makes."""
    before = cpu_time(server)
    requests = work()
    return (cpu_time(server) - before) / requests


def wait_until_warm(server: Any) -> None:
    """Wait until the server has loaded the odds and is idle."""
    server.http.post("/analysis/shoe").raise_for_status()
    while cost(server, _pause) > 0.02:
        pass


def _pause() -> int:
    time.sleep(0.5)
    return 1
