"""Server-sent events and long polling."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.servers import Server, wait_for
from tests.streams import first, stream
from tests.web.calling import Caller, path_of


def game_stream(caller, state):
    return stream(f"{caller.server.url}{path_of(state, '/stream')}", caller.headers)


def test_a_stream_sends_the_state_at_once_and_after_each_change_and_ends_when_the_game_is_deleted(api):
    state = api.play()
    with game_stream(api, state) as messages:
        assert next(messages) == state
        for move in ("deal", "new"):
            assert api.act(state, move) == next(messages)
        api.ok("DELETE", path_of(state))
        assert list(messages) == []


def test_leaving_a_room_ends_the_seats_stream_but_not_the_rooms(api):
    room = api.ok("POST", "/rooms")
    with stream(f"{api.server.url}/rooms/{room['id']}/stream") as room_stream:
        assert next(room_stream) | {"host_key": room["host_key"]} == room
        seat = api.play(room=room["id"])
        assert next(room_stream) == seat["room"]
        with game_stream(api, seat) as seat_stream:
            assert next(seat_stream) == seat
            api.ok("DELETE", path_of(seat))
            assert (list(seat_stream), next(room_stream)["seats"][0]["taken"]) == ([], False)


@pytest.mark.parametrize("ending", ["sign out", "new password", "delete"])
def test_a_stream_ends_when_its_token_is_revoked(api, ending):
    player = api.signed_in()
    elsewhere, state = api.signed_in(player.get("/me")["name"]), player.play()
    with game_stream(player, state) as messages:
        next(messages)
        if ending == "delete":
            elsewhere.ok("DELETE", "/me")
        elif ending == "sign out":
            player.ok("DELETE", "/me/token")
            elsewhere.act(state, "deal")
        else:
            elsewhere.ok("PUT", "/me/password", {"password": "new"})
            elsewhere.act(state, "deal")
        assert list(messages) == []


def test_a_round_that_is_settled_from_another_game_reaches_the_stream(api):
    player = api.signed_in()
    state = player.play("deal")
    with game_stream(player, state) as messages:
        player.play("deal")
        assert first(messages, lambda message: message["phase"] == "finished")["last_action"] is None


@pytest.mark.parametrize("in_room", [False, True])
def test_a_long_poll_waits_for_a_new_version(api, in_room):
    state = api.play(room=api.ok("POST", "/rooms")["id"]) if in_room else api.play()
    path, tag = (
        f"/rooms/{state['room']['id']}" if in_room else path_of(state),
        {"If-None-Match": f'W/"{state["version"]}"'},
    )
    for query in ("", "?wait=0.05"):
        reply = api.send("GET", path + query, headers=tag)
        assert (reply.status_code, reply.headers["ETag"], reply.content) == (304, f'"{state["version"]}"', b"")
    assert api.get(f"{path}?wait=60") == api.ok("GET", f"{path}?wait=60", headers={"If-None-Match": '"77"'})
    for wait in ("61", "-1", "nan", "soon"):
        api.refused("invalid_request", "GET", f"{path}?wait={wait}")
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(api.ok, "GET", f"{path}?wait=60", headers=tag)
        assert api.act(state, "deal")["version"] == waiting.result()["version"]


def test_a_head_request_for_a_stream_completes(api):
    path = path_of(api.play(), "/stream")
    assert [api.send("HEAD", path).headers["Content-Type"][:17] for _ in range(2)] == ["text/event-stream"] * 2


def test_streams_long_polls_and_new_rooms_are_limited():
    limits = ("--max-streams", "3", "--max-address-streams", "2", "--max-new-rooms", "1")
    with Server(*limits, "--forwarded-allow-ips", "127.0.0.1") as server:
        one, other = (Caller(server, **{"X-Forwarded-For": address}) for address in ("192.0.2.1", "192.0.2.2"))
        state, tag = one.play(), {"If-None-Match": '"0"'}
        with ExitStack() as open_streams:
            for caller in (one, one, other):
                open_streams.enter_context(game_stream(caller, state))
            for tail in ("/stream", "?wait=1"):
                one.refused("too_many_requests", "GET", path_of(state, tail), headers=tag)
                other.refused("unavailable", "GET", path_of(state, tail), headers=tag)
            assert one.get(path_of(state)) == state
        wait_for(
            lambda: one.send("GET", path_of(state, "?wait=0.01"), headers=tag).status_code == 304, "a free stream slot"
        )
        one.ok("POST", "/rooms")
        assert int(one.refused("too_many_requests", "POST", "/rooms")["headers"]["Retry-After"]) > 60
        other.ok("POST", "/rooms")


def stalled_connection(server, path):
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    connection.connect(("127.0.0.1", server.port))
    connection.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
    return connection


def test_a_stalled_reader_skips_versions_and_blocks_neither_play_nor_shutdown():
    with Server() as server:
        api = Caller(server)
        state = api.play(room=api.ok("POST", "/rooms", {"table": "vegas-strip", "bots": 6})["id"])
        path = path_of(state, "/stream")
        with (
            stalled_connection(server, path) as late,
            stalled_connection(server, path),
            ThreadPoolExecutor() as threads,
        ):
            for _ in range(700):
                state = api.act(
                    state, next(move for move in ("deal", "decline", "stay") if move in state["allowed_actions"])
                )
            received = bytearray()
            late.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 20)  # catch up before the server gives up
            late.settimeout(60)
            while f"id: {state['version']}\n".encode() not in received[-100:]:
                chunk = late.recv(1 << 20)
                assert chunk, "the server closed the stream"
                received += chunk
            assert received.count(b"\nid: ") < 690

            with game_stream(api, state) as messages:
                next(messages)
                threads.submit(api.send, "GET", path_of(state, "?wait=60"), headers={"If-None-Match": "*"})
                server.process.terminate()
                assert list(messages) == []
                server.process.wait(9)  # before an unread connection would be dropped anyway
        assert "ERROR" not in server.log
