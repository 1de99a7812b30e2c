"""A move and a page of high scores with 100,000 games and players stored, relative to 100 of each."""

import asyncio
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import psycopg

from benchmarks.load import Connection, Player, Server, megabytes, run_concurrently, wait_until_warm
from blackjack.casino import Casino
from blackjack.game.actions import passive_move
from blackjack.game.bets import Bet
from blackjack.game.tables import TABLES
from blackjack.sessions.set_up import SetUp
from blackjack.settings import Policy
from blackjack.storage.location import open_database, prepare_database
from blackjack.storage.schema import metadata
from tests.postgres import Postgres

FEW, MANY = 100, 100_000
MOVES = 6_000
PAGES = ("/players", "/players?sort=balance", "/players?table=reno")

Seats = list[tuple[str, str]]
"""Each player's token and game."""


async def fill(path: Path, players: int) -> Seats:
    """Each player has a ranked game, and has played a round of it."""
    database = open_database(str(path))
    casino, seats = Casino(database, Policy(open_names=True)), []
    for number in range(players):
        _, token, _, _ = await casino.accounts.sign_in(f"seat {number}", None)
        player = await casino.accounts.identify(token)
        saved = await casino.play.start(player, SetUp("reno", TABLES["reno"].rules))
        saved = await casino.play.act(player, saved.id, "deal", [Bet(1 + number % 100)])
        while round_ := saved.game.open_round:
            saved = await casino.play.act(player, saved.id, passive_move(round_.phase))
        seats.append((token, saved.id))
    await database.aclose()
    return seats


def copy_to_postgres(path: Path, url: str) -> str:
    prepare_database(url)
    with closing(sqlite3.connect(path)) as source, psycopg.connect(url, autocommit=True) as target:
        target.execute("DELETE FROM uptime")
        for name, table in metadata.tables.items():
            columns = ", ".join(column.name for column in table.columns if column.name != "serial")
            with target.cursor().copy(f"COPY {name} ({columns}) FROM STDIN") as copy:
                for row in source.execute(f"SELECT {columns} FROM {name}"):
                    copy.write_row(row)
        target.execute("VACUUM ANALYZE")
    return url


async def visit(server: Any, seats: Seats) -> tuple[float, float]:
    """The median latency, including the database's time, of a move in a random game and of a page."""
    connection, random, moves, pages = await Connection.to(server.port), Random(21), [], []
    for turn in range(MOVES):
        connection.token, game = random.choice(seats)
        player = Player(await connection.send("GET", f"/games/{game}"), connection.token)
        if player.state["phase"] == "finished":
            await player.move(connection)  # a deal costs more than a hit, so the mix is kept the same
        start = time.perf_counter()
        await player.move(connection)
        moves.append(time.perf_counter() - start)
        start = time.perf_counter()
        await connection.send("GET", PAGES[turn % len(PAGES)])
        pages.append(time.perf_counter() - start)
    connection.close()
    return median(moves), median(pages)


def compare(name: str, databases: dict[int, Any], seats: dict[int, Seats]) -> None:
    times = {}
    for size, database in databases.items():
        with Server(database=database) as server:
            wait_until_warm(server)
            ((move, page),) = run_concurrently([visit(server, seats[size])])
            times[size] = move, page
            shown = [f"{now * 1e6:7.0f} µs{now / few:8.2f}" for now, few in zip(times[size], times[FEW], strict=True)]
            print(f"{name:12}{size:9,}{''.join(shown)}{megabytes(server):7.0f} MB", flush=True)


def main() -> None:
    print(f"{'':12}{'stored':>9}{'a move':>10}{'ratio':>8}{'a page':>10}{'ratio':>8}{'memory':>10}", flush=True)
    with TemporaryDirectory() as folder, Postgres() as postgres:
        files = {size: Path(folder, f"{size}.db") for size in (FEW, MANY)}
        seats = {size: asyncio.run(fill(path, size)) for size, path in files.items()}
        urls = {size: copy_to_postgres(path, postgres.new_database()) for size, path in files.items()}
        compare("SQLite", files, seats)
        compare("PostgreSQL", urls, seats)


if __name__ == "__main__":
    main()
