"""Rooms with several servers, killed servers and database outages."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import psycopg
import pytest

from blackjack.sdk import Client
from tests.faults.playing import (
    assert_record_matches_game,
    assert_streams_follow,
    client,
    game_with_history,
    in_parallel,
    new_game,
    ok_json,
)
from tests.postgres import Postgres
from tests.servers import Server, wait_for
from tests.storage.direct import run_sql
from tests.streams import first, stream

TWO_SEAT_DEAL = {"table": "vegas-strip", "cards": "10S 9S 6H 10D 9D KH 9C"}
ROUNDS = 6
TURN_SECONDS = 2
OUTAGE_SECONDS = 2.5
"""Longer than a turn, and long enough to count as an outage."""


def test_a_move_sent_to_two_servers_at_once_is_stored_once(shared_location):
    with Server(database=shared_location) as one, Server(database=shared_location) as other:
        room = ok_json(one.http.post("/rooms", json={"table": "vegas-strip", "bots": 1, "turn_seconds": 600}))
        clients = [client(server, f"Player {number}") for number, server in enumerate((one, other, one, other))]
        seats = [(http, new_game(http, room=room["id"])) for http in clients]

        def play(seat):
            (http, state), acknowledged = seat, []
            path = f"/games/{state['id']}"
            while state["round"] < ROUNDS or state["phase"] != "finished":
                tag = f'"{state["version"]}"'
                if state["phase"] == "waiting":
                    state = ok_json(http.get(f"{path}?wait=60", headers={"If-None-Match": tag}))
                    continue
                move = next(move for move in ("deal", "decline", "split", "stay") if move in state["allowed_actions"])
                urls = [f"{server.url}{path}/{move}" for server in (one, other)]
                replies = in_parallel(lambda url, tag=tag: http.post(url, headers={"If-Match": tag}), urls)
                assert sorted(reply.status_code for reply in replies) == [200, 412]
                state = next(reply.json() for reply in replies if reply.is_success)
                acknowledged += [move] * (move != "deal")
            rounds = ok_json(http.get(f"{path}/rounds"))["rounds"]
            assert [move for round_ in reversed(rounds) for move in round_["actions"]] == acknowledged
            assert_record_matches_game(http, state)

        in_parallel(play, seats)
        assert "Traceback" not in one.log + other.log


def test_a_stream_sees_moves_and_sign_outs_on_another_server(shared_location):
    with Server(database=shared_location) as one, Server(database=shared_location) as other:
        assert_streams_follow(one, other)


def test_room_changes_are_sent_by_notify_and_the_server_listens(postgres):
    location = postgres.new_database()
    with Server(database=location) as server, psycopg.connect(location, autocommit=True) as listener:
        listener.execute("LISTEN blackjack")
        seat = new_game(server.http, room=ok_json(server.http.post("/rooms"))["id"])
        assert next(listener.notifies(timeout=60)).payload == f"{seat['room']['id']} 1"
        listening = "SELECT 1 FROM pg_stat_activity WHERE query = 'LISTEN blackjack' AND datname = current_database()"
        wait_for(lambda: len(run_sql(location, listening)) == 2, "the server to listen too")


def room_in_play(url):
    room = Client(url, retries=8).new_room(**TWO_SEAT_DEAL, turn_seconds=TURN_SECONDS)
    seats = room.sit(), room.sit()
    in_parallel(lambda seat: seat.deal(10), seats)
    return room, *seats


def assert_turn_timer_restarted(before, after):
    assert (after.phase, after.acted, after.version) == ("playing", before.acted, before.version + 1)
    assert after.room.seconds_left > TURN_SECONDS - 1.5


def test_the_turn_timer_restarts_when_a_killed_server_comes_back(shared_location):
    with Server(database=shared_location) as server:
        room, player, _ = room_in_play(server.url)
        watching = player.watch()
        before = next(watching)
        server.kill()
        time.sleep(OUTAGE_SECONDS)
        server.start()
        assert_turn_timer_restarted(before, first(watching, lambda state: state.version > before.version))
        assert first(room.watch(), lambda state: state.turn == 1).seats[0].away  # the restarted timer does expire


def test_a_slow_shutdown_times_out_no_turn_and_ends_downloads(tmp_path):
    with Server(database=(file := tmp_path / "b.db")) as server, ThreadPoolExecutor(1) as threads:
        long = game_with_history(server.http, file, 50_000)
        download = threads.submit(server.http.get, f"/games/{long}/rounds?format=csv")
        _, player, _ = room_in_play(server.url)
        with socket.create_connection(("127.0.0.1", server.port)) as unread:
            unread.sendall(b"GET /swagger/swagger-ui-bundle.js HTTP/1.1\r\nHost: localhost\r\n\r\n")
            unread.recv(1)
            server.process.terminate()
            assert download.result().status_code == httpx.codes.SERVICE_UNAVAILABLE
            time.sleep(OUTAGE_SECONDS)
            assert server.process.poll() is None
        server.process.wait(60)
        server.start()
        assert player.stay().acted.action == "stay"
        assert "Traceback" not in server.log


def test_the_turn_timer_keeps_running_when_one_of_two_servers_dies(shared_location):
    with Server(database=shared_location) as one, Server(database=shared_location) as other:
        room, *_ = room_in_play(one.url)
        with stream(f"{other.url}/rooms/{room.id}/stream") as messages:
            before = next(messages)
            one.kill()
            after = next(messages)
        assert (after["version"], after["turn"], after["seats"][0]["away"]) == (before["version"] + 1, 1, True)


@pytest.fixture
def own_postgres():
    with Postgres(fsync=False) as running:
        yield running


def test_the_turn_timer_restarts_when_the_database_comes_back_to_two_servers(own_postgres):
    location = own_postgres.new_database()
    with Server(database=location) as one, Server(database=location) as other:
        room, player, _ = room_in_play(one.url)
        watching = Client(other.url).game(player.id).watch()
        before = next(watching)
        own_postgres.stop(abruptly=True)
        time.sleep(OUTAGE_SECONDS)
        assert one.http.get(f"/rooms/{room.id}").status_code == httpx.codes.SERVICE_UNAVAILABLE
        own_postgres.start()
        assert_turn_timer_restarted(before, next(watching))
        assert player.stay().acted.action == "stay"
        assert "Traceback" not in one.log + other.log
