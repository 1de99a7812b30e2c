"""Rooms across servers, kills and outages."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import psycopg
import pytest

from blackjack.sdk import Client
from tests.faults.playing import (
    assert_books_balance,
    assert_streams_follow,
    client,
    done,
    new_game,
    played_many,
    together,
)
from tests.postgres import Postgres
from tests.servers import Server, wait_for
from tests.storage.direct import run_sql
from tests.streams import first, stream

TWO = {"table": "vegas-strip", "cards": "10S 9S 6H 10D 9D KH 9C"}
ROUNDS = 12
TURN = 4


def test_seats_on_two_servers_race_and_each_answered_move_is_stored_once(shared_location):
    with Server(database=shared_location) as one, Server(database=shared_location) as other:
        room = done(one.http.post("/rooms", json={"table": "vegas-strip", "bots": 1, "turn_seconds": 600}))
        callers = [client(server, f"Player {number}") for number, server in enumerate((one, other, one, other))]
        seats = [(http, new_game(http, room=room["id"])) for http in callers]

        def play(seat):
            (http, state), answered = seat, []
            path = f"/games/{state['id']}"
            while state["round"] < ROUNDS or state["phase"] != "finished":
                tag = f'"{state["version"]}"'
                if state["phase"] == "waiting":
                    state = done(http.get(f"{path}?wait=60", headers={"If-None-Match": tag}))
                    continue
                move = next(move for move in ("deal", "decline", "split", "stay") if move in state["allowed_actions"])
                urls = [f"{server.url}{path}/{move}" for server in (one, other)]
                replies = together(lambda url, tag=tag: http.post(url, headers={"If-Match": tag}), urls)
                assert sorted(reply.status_code for reply in replies) == [200, 412]
                state = next(reply.json() for reply in replies if reply.is_success)
                answered += [move] * (move != "deal")
            rounds = done(http.get(f"{path}/rounds"))["rounds"]
            assert [move for round_ in reversed(rounds) for move in round_["actions"]] == answered
            assert_books_balance(http, state)

        together(play, seats)
        assert "Traceback" not in one.log + other.log


def test_a_stream_follows_another_servers_moves_and_ends_with_a_token_that_ends_there(shared_location):
    with Server(database=shared_location) as one, Server(database=shared_location) as other:
        assert_streams_follow(one, other)


def test_postgres_carries_a_rooms_changes_to_a_server_that_listens(postgres):
    location = postgres.new_database()
    with Server(database=location) as server, psycopg.connect(location, autocommit=True) as listener:
        listener.execute("LISTEN blackjack")
        seat = new_game(server.http, room=done(server.http.post("/rooms"))["id"])
        assert next(listener.notifies(timeout=60)).payload == f"{seat['room']['id']} 1"
        listening = "SELECT 1 FROM pg_stat_activity WHERE query = 'LISTEN blackjack' AND datname = current_database()"
        wait_for(lambda: len(run_sql(location, listening)) == 2, "the server to listen too")


def dealt(url, turn_seconds):
    room = Client(url, retries=8).new_room(**TWO, turn_seconds=turn_seconds)
    seats = room.sit(), room.sit()
    together(lambda seat: seat.deal(10), seats)
    return room, *seats


def assert_turn_starts_again(before, after):
    assert (after.phase, after.acted, after.version) == ("playing", before.acted, before.version + 1)
    assert after.room.seconds_left > TURN - 1.5


def test_a_turn_gets_its_full_time_again_when_a_dead_server_comes_back(shared_location):
    with Server(database=shared_location) as server:
        room, player, _ = dealt(server.url, TURN)
        watching = player.watch()
        before = next(watching)
        server.kill()
        time.sleep(TURN + 0.5)
        server.start()
        assert_turn_starts_again(before, first(watching, lambda state: state.version > before.version))
        assert first(room.watch(), lambda state: state.turn == 1).seats[0].away  # and then it does run out


def test_a_server_that_is_slow_to_stop_runs_no_clock_and_ends_its_downloads(tmp_path):
    with Server(database=(file := tmp_path / "b.db")) as server, ThreadPoolExecutor(1) as threads:
        long = played_many(server.http, file, 100_000)
        download = threads.submit(server.http.get, f"/games/{long}/rounds?format=csv")
        _, player, _ = dealt(server.url, turn_seconds=3)
        with socket.create_connection(("127.0.0.1", server.port)) as unread:
            unread.sendall(b"GET /swagger/swagger-ui-bundle.js HTTP/1.1\r\nHost: localhost\r\n\r\n")
            unread.recv(1)
            server.process.terminate()
            assert download.result().status_code == httpx.codes.SERVICE_UNAVAILABLE
            time.sleep(4)
            assert server.process.poll() is None
        server.process.wait(60)
        server.start()
        assert player.stay().acted.action == "stay"
        assert "Traceback" not in server.log


def test_the_clock_runs_on_while_one_server_of_two_is_dead(shared_location):
    with Server(database=shared_location) as one, Server(database=shared_location) as other:
        room, *_ = dealt(one.url, TURN)
        with stream(f"{other.url}/rooms/{room.id}/stream") as messages:
            before = next(messages)
            one.kill()
            after = next(messages)
        assert (after["version"], after["turn"], after["seats"][0]["away"]) == (before["version"] + 1, 1, True)


@pytest.fixture
def own_postgres():
    with Postgres(fsync=False) as running:
        yield running


def test_a_turn_gets_its_full_time_again_when_the_database_comes_back_to_two_servers(own_postgres):
    location = own_postgres.new_database()
    with Server(database=location) as one, Server(database=location) as other:
        room, player, _ = dealt(one.url, TURN)
        watching = Client(other.url).game(player.id).watch()
        before = next(watching)
        own_postgres.stop(abruptly=True)
        time.sleep(TURN + 0.5)
        assert one.http.get(f"/rooms/{room.id}").status_code == httpx.codes.SERVICE_UNAVAILABLE
        own_postgres.start()
        assert_turn_starts_again(before, next(watching))
        assert player.stay().acted.action == "stay"
        assert "Traceback" not in one.log + other.log
