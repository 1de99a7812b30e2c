"""PostgreSQL goes away, and the server does not."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from tests.faults.playing import (
    assert_books_balance,
    assert_unavailable,
    client,
    done,
    new_game,
    next_move,
    played_many,
    together,
)
from tests.postgres import Postgres
from tests.proxies import BARE_BLOCK, nginx
from tests.servers import Server, wait_for
from tests.storage.direct import run_sql

WITHIN_SECONDS = 30
"""A limit for a reply that would otherwise never come, with room for a loaded machine."""


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="module")
def server(postgres):
    with Server(database=postgres.new_database()) as running:
        yield running


@pytest.fixture
def http(server, request):
    with closing(client(server, request.node.name[-32:])) as signed_in:
        signed_in.timeout = WITHIN_SECONDS
        together(lambda _: done(signed_in.get("/me")), range(16))  # so that the server holds several connections
        yield signed_in


def assert_nothing_is_served(server, http, state, open_game):
    calls = [
        lambda: http.get("/health"),
        lambda: http.get(f"/games/{state['id']}"),
        lambda: http.post(next_move(state)),
        lambda: http.post("/players", json={"name": "Latecomer"}),
        lambda: server.http.post(next_move(open_game), timeout=WITHIN_SECONDS),
        lambda: server.http.delete(f"/games/{open_game['id']}", timeout=WITHIN_SECONDS),
    ]
    for reply in together(lambda call: call(), calls * 3):
        assert_unavailable(reply)
    assert http.get("/tables").is_success


def assert_play_goes_on(server, http, state, open_game):
    assert done(server.http.get(f"/games/{open_game['id']}")) == open_game
    assert together(lambda _: done(http.get(f"/games/{state['id']}")), range(16)) == [state] * 16
    assert_books_balance(http, done(http.post(next_move(state))))
    assert http.get("/players/Latecomer").status_code == 404
    assert "Traceback" not in server.log


@pytest.mark.parametrize("abruptly", [False, True])
def test_postgres_stops_and_comes_back(postgres, server, http, abruptly):
    games = done(http.post(next_move(new_game(http)))), new_game(server.http)
    postgres.stop(abruptly=abruptly)
    try:
        assert_nothing_is_served(server, http, *games)
    finally:
        postgres.start()
    assert_play_goes_on(server, http, *games)


def test_postgres_freezes_and_thaws(postgres, server, http):
    games = done(http.post(next_move(new_game(http)))), new_game(server.http)
    with postgres.frozen():
        assert_nothing_is_served(server, http, *games)
    assert_play_goes_on(server, http, *games)


def test_the_first_moves_after_an_unseen_restart_succeed(postgres, server, http):
    games = [new_game(server.http) for _ in range(4)]
    postgres.stop()
    postgres.start()
    assert [done(server.http.post(next_move(game)))["version"] for game in games] == [1] * 4


def test_a_server_can_be_stopped_while_postgres_is_frozen(postgres):
    with Server(database=postgres.new_database()) as server:
        game = new_game(server.http)
        with postgres.frozen():
            assert_unavailable(server.http.delete(f"/games/{game['id']}", timeout=WITHIN_SECONDS))
            server.stop()
        assert "Traceback" not in server.log


def test_writes_resume_after_a_read_only_spell(postgres, server, http):
    def set_read_only(value):
        with psycopg.connect(postgres.new_schema(), autocommit=True) as connection:
            connection.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = {value}")

    name, state = server.arguments[-1].rpartition("/")[2], new_game(http)
    set_read_only("on")
    postgres.stop()
    postgres.start()
    for reply in [*together(lambda _: http.post(next_move(state)), range(12)), http.get("/health")]:
        assert_unavailable(reply)
        assert reply.json()["maybe_done"] is False
    assert together(lambda _: done(http.get(f"/games/{state['id']}")), range(16)) == [state] * 16
    set_read_only("off")
    assert done(http.get("/health"))["status"] == "ok"
    assert len(together(lambda _: new_game(server.http), range(16))) == 16
    assert_books_balance(http, done(http.post(next_move(state))))


def test_a_file_that_an_outage_cuts_off_is_an_error_whatever_the_proxy(postgres, server, http):
    url, reading = server.arguments[-1], "SELECT 1 FROM pg_stat_activity WHERE query ^@ 'SELECT rounds.number'"
    short, long = (played_many(server.http, url, rounds) for rounds in (150, 50_000))
    with nginx(server, BARE_BLOCK) as port, ThreadPoolExecutor(1) as thread:
        address = f"http://127.0.0.1:{port}/blackjack/games/{{}}/rounds?format=csv"
        download = thread.submit(server.http.get, address.format(long))
        wait_for(lambda: run_sql(url, reading), "the export to begin")
        postgres.stop(abruptly=True)
        try:
            assert_unavailable(download.result())
        finally:
            postgres.start()
        whole = server.http.get(address.format(short))
    assert (int(whole.headers["Content-Length"]), whole.text.count("\n")) == (len(whole.content), 1 + 150)
    assert "Traceback" not in server.log
