"""Exporting and deleting many rounds does not block other players."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing

import pytest

from blackjack.casino.accounts import delete_player
from blackjack.casino.deleting import finish_deletions
from blackjack.storage.location import open_database
from blackjack.storage.sessions import Sessions
from tests.casino.house import WIN, House
from tests.faults.playing import client, game_with_history, new_game, next_move, ok_json
from tests.forking import run_forked
from tests.servers import Server, wait_for
from tests.storage.direct import copy_round, run_sql


def rounds_in(location):
    return run_sql(location, "SELECT count(*) FROM rounds")[0][0]


@pytest.mark.parametrize(
    ("shared_location", "query"), [("sqlite", "format=csv"), ("postgres", "limit=200")], indirect=["shared_location"]
)
def test_moves_take_priority_over_a_flood_of_list_requests(shared_location, query):
    with Server(database=shared_location) as server:
        game, state = game_with_history(server.http, shared_location, 300), new_game(server.http)
        with ThreadPoolExecutor(40) as threads:
            flood = [threads.submit(server.http.get, f"/games/{game}/rounds?{query}") for _ in range(40)]
            moves = 0
            while not all(reply.done() for reply in flood):
                state, moves = ok_json(server.http.post(next_move(state))), moves + 1
        assert {(reply.result().status_code, reply.result().text) for reply in flood} == {(200, flood[0].result().text)}
        assert moves > 15  # without the queue, only two or three get through


def test_an_export_counts_against_the_analysis_limit_by_its_length(tmp_path):
    with Server("--max-analyses", "5", "--allow-host", "cards.example", database=tmp_path / "b.db") as server:
        path = f"/games/{game_with_history(server.http, tmp_path / 'b.db', 2000)}/rounds?format=csv"
        replies = [server.http.get(path) for _ in range(3)]
        assert [reply.status_code for reply in replies] == [200, 200, 429]
        assert replies[1].text.count("\n") == 1 + 2000


@pytest.mark.parametrize("by_command", [False, True])
def test_others_keep_playing_while_a_players_rounds_are_deleted(shared_location, by_command):
    with Server(database=shared_location) as server, ThreadPoolExecutor(1) as thread:
        http, other = client(server, "Ada"), new_game(server.http)["id"]
        game_with_history(http, shared_location, 15_000)
        if by_command:
            deleting = thread.submit(run_forked, "players", "remove", "Ada", "--yes", "--database", shared_location)
        else:
            deleting = thread.submit(http.delete, "/me")
        remaining_counts = set()
        while not deleting.done():
            ok_json(server.http.post(f"/games/{other}/shuffle"))
            remaining_counts.add(rounds_in(shared_location))
        assert len(remaining_counts - {0, 15_000}) > 2
        assert deleting.result().returncode == 0 if by_command else deleting.result().status_code == 204
        wait_for(lambda: not rounds_in(shared_location), "the last rounds to be deleted")


def test_a_server_finishes_the_deletion_of_a_long_game_even_after_it_was_killed(shared_location):
    with Server(database=shared_location) as server:
        game = game_with_history(server.http, shared_location, 3000)
        assert server.http.delete(f"/games/{game}").status_code == 204
        server.kill()
        assert 0 < rounds_in(shared_location) < 3000
        server.start()
        wait_for(lambda: not run_sql(shared_location, "SELECT * FROM deletions"), "the deletion to be finished")
        assert rounds_in(shared_location) == 0


@pytest.mark.anyio
async def test_concurrent_deletions_remove_only_their_own_rounds(shared_location):
    async with aclosing(open_database(shared_location)) as database:
        house = House(database)
        ada, bo = await house.player("Ada"), await house.player("Bo")
        games = [await house.ranked(player, WIN, "deal stay") for player in (ada, ada, bo, None, None)]
        for game in games:
            copy_round(shared_location, game, 1200)
        await house.play.quit(bo, games[2])
        await house.play.quit(None, games[3])
        await database.write(lambda tx: delete_player(tx, Sessions(), ada.id, house.now))
        await asyncio.gather(*(finish_deletions(database) for _ in range(3)))
    left = run_sql(shared_location, "SELECT game, count(*) FROM rounds GROUP BY game")
    assert dict(left) == {games[2]: 1200, games[4]: 1200}
