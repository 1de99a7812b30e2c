"""The server survives PostgreSQL outages."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from tests.faults.playing import (
    assert_record_matches_game,
    assert_unavailable,
    client,
    game_with_history,
    in_parallel,
    new_game,
    next_move,
    ok_json,
)
from tests.postgres import Postgres
from tests.proxies import MINIMAL_BLOCK, nginx
from tests.servers import Server, setting, wait_for
from tests.storage.direct import run_sql

REQUEST_TIMEOUT = 30
"""Seconds. It only catches a request that hangs, so it allows for a loaded machine."""


@pytest.fixture(scope="module")
def postgres():
    with Postgres(fsync=False) as running:
        yield running


@pytest.fixture(scope="module")
def server(postgres):
    with Server(database=postgres.new_database()) as running:
        yield running


@pytest.fixture
def http(server, request):
    with closing(client(server, request.node.name[-32:])) as signed_in:
        signed_in.timeout = REQUEST_TIMEOUT
        in_parallel(lambda _: ok_json(signed_in.get("/me")), range(16))  # so that the server holds several connections
        yield signed_in


def assert_nothing_is_served(server, http, state, guest_game):
    calls = [
        lambda: http.get("/health"),
        lambda: http.get(f"/games/{state['id']}"),
        lambda: http.post(next_move(state)),
        lambda: http.post("/players", json={"name": "Latecomer"}),
        lambda: server.http.post(next_move(guest_game), timeout=REQUEST_TIMEOUT),
        lambda: server.http.delete(f"/games/{guest_game['id']}", timeout=REQUEST_TIMEOUT),
    ]
    for reply in in_parallel(lambda call: call(), calls * 3):
        assert_unavailable(reply)
    assert http.get("/tables").is_success


def assert_play_resumes(server, http, state, guest_game):
    assert ok_json(server.http.get(f"/games/{guest_game['id']}")) == guest_game
    assert in_parallel(lambda _: ok_json(http.get(f"/games/{state['id']}")), range(16)) == [state] * 16
    assert_record_matches_game(http, ok_json(http.post(next_move(state))))
    assert http.get("/players/Latecomer").status_code == 404
    assert "Traceback" not in server.log


@pytest.mark.parametrize("abruptly", [False, True])
def test_play_resumes_after_postgres_restarts(postgres, server, http, abruptly):
    games = ok_json(http.post(next_move(new_game(http)))), new_game(server.http)
    postgres.stop(abruptly=abruptly)
    try:
        assert_nothing_is_served(server, http, *games)
    finally:
        postgres.start()
    assert_play_resumes(server, http, *games)


def test_play_resumes_after_postgres_hangs(postgres, server, http):
    games = ok_json(http.post(next_move(new_game(http)))), new_game(server.http)
    with postgres.frozen():
        assert_nothing_is_served(server, http, *games)
    assert_play_resumes(server, http, *games)


def test_the_first_moves_after_an_unnoticed_restart_succeed(postgres, server, http):
    games = [new_game(server.http) for _ in range(4)]
    postgres.stop()
    postgres.start()
    assert [ok_json(server.http.post(next_move(game)))["version"] for game in games] == [1] * 4


def test_a_server_can_be_stopped_while_postgres_is_frozen(postgres):
    with Server(database=postgres.new_database(), setup=setting("storage.postgres.runner.TIMEOUT", 1.5)) as server:
        game = new_game(server.http)
        with postgres.frozen():
            assert_unavailable(server.http.delete(f"/games/{game['id']}", timeout=REQUEST_TIMEOUT))
            server.stop()
        assert "Traceback" not in server.log


def test_writes_resume_after_the_database_was_read_only(postgres, server, http):
    def set_read_only(value):
        with psycopg.connect(postgres.new_schema(), autocommit=True) as connection:
            connection.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = {value}")

    name, state = server.arguments[-1].rpartition("/")[2], new_game(http)
    set_read_only("on")
    postgres.stop()
    postgres.start()
    for reply in [*in_parallel(lambda _: http.post(next_move(state)), range(12)), http.get("/health")]:
        assert_unavailable(reply)
        assert reply.json()["maybe_done"] is False
    assert in_parallel(lambda _: ok_json(http.get(f"/games/{state['id']}")), range(16)) == [state] * 16
    set_read_only("off")
    assert ok_json(http.get("/health"))["status"] == "ok"
    assert len(in_parallel(lambda _: new_game(server.http), range(16))) == 16
    assert_record_matches_game(http, ok_json(http.post(next_move(state))))


def test_an_export_interrupted_by_an_outage_is_an_error_even_behind_a_proxy(postgres, server, http):
    url, reading = server.arguments[-1], "SELECT 1 FROM pg_stat_activity WHERE query ^@ 'SELECT rounds.number'"
    short, long = (game_with_history(server.http, url, rounds) for rounds in (150, 50_000))
    with nginx(server, MINIMAL_BLOCK) as port, ThreadPoolExecutor(1) as thread:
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
