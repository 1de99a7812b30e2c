"""The server's processor time for a review of 200 rounds: the first, and a later one as a ratio to it."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.load import Server, cost, megabytes, play, seat, wait_until_warm
from blackjack.game.tables import TABLES
from blackjack.use_cases.reviews import REVIEWED_ROUNDS

GAMES = 5
REPEATS = 10


def review(server: Any, games: list[str]) -> int:
    for game in games:
        server.http.get(f"/games/{game}/review").raise_for_status()
    return len(games)


def main() -> None:
    print(f"{'':16}{'first':>10}{'later':>10}{'ratio':>8}")
    with TemporaryDirectory() as folder, Server(database=Path(folder, "reviews.db")) as server:
        wait_until_warm(server)
        for table in TABLES:
            players = seat(server, GAMES, table)
            while min(player.state["round"] for player in players) <= REVIEWED_ROUNDS:
                play(server.port, players, 50)
            games = [player.state["id"] for player in players]
            first, later = (cost(server, partial(review, server, games * times)) for times in (1, REPEATS))
            print(f"{table:16}{first * 1e3:7.0f} ms{later * 1e3:7.1f} ms{later / first:8.2f}", flush=True)
            server.http.post("/analysis/shoe", json={"table": table}).raise_for_status()
        print(f"The server uses {megabytes(server):.0f} MB, with every table analysed and reviewed.")


if __name__ == "__main__":
    main()
