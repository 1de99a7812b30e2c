"""Streams, and requests that wait."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.servers import Server, wait_for
from tests.streams import first, stream
from tests.web.calling import Caller, path_of


def following(caller, state):
    return stream(f"{caller.server.url}{path_of(state, '/stream')}", caller.headers)


def test_a_stream_gives_the_state_at_once_and_after_each_change_and_ends_with_the_game(api):
    state = api.play()
    with following(api, state) as messages:
        assert next(messages) == state
        for move in ("deal", "new"):
            assert api.act(state, move) == next(messages)
        api.ok("DELETE", path_of(state))
        assert list(messages) == []


def test_a_seats_stream_ends_when_it_leaves_and_the_rooms_goes_on(api):
    room = api.ok("POST", "/rooms")
    with stream(f"{api.server.url}/rooms/{room['id']}/stream") as of_room:
        assert next(of_room) == room
        seat = api.play(room=room["id"])
        assert next(of_room) == seat["room"]
        with following(api, seat) as of_seat:
            assert next(of_seat) == seat
            api.ok("DELETE", path_of(seat))
            assert (list(of_seat), next(of_room)["seats"][0]["taken"]) == ([], False)


@pytest.mark.parametrize("ending", ["sign out", "new password", "delete"])
def test_a_stream_ends_with_its_token(api, ending):
    player = api.signed_in()
    elsewhere, state = api.signed_in(player.get("/me")["name"]), player.play()
    with following(player, state) as messages:
        next(messages)
        if ending == "delete":
            elsewhere.ok("DELETE", "/me")
        else:
            player.ok("DELETE", "/me/token") if ending == "sign out" else elsewhere.ok(
                "PUT", "/me/password", {"password": "new"}
            )
            elsewhere.act(state, "deal")
        assert list(messages) == []


def test_a_round_that_is_settled_from_another_game_reaches_the_stream(api):
    player = api.signed_in()
    state = player.play("deal")
    with following(player, state) as messages:
        player.play("deal")
        assert first(messages, lambda message: message["phase"] == "finished")["last_action"] is None


@pytest.mark.parametrize("of_room", [False, True])
def test_a_request_waits_for_another_version(api, of_room):
    state = api.play(room=api.ok("POST", "/rooms")["id"]) if of_room else api.play()
    path, tag = (
        f"/rooms/{state['room']['id']}" if of_room else path_of(state),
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


def test_a_head_of_a_stream_ends(api):
    path = path_of(api.play(), "/stream")
    assert [api.send("HEAD", path).headers["Content-Type"][:17] for _ in range(2)] == ["text/event-stream"] * 2


def test_streams_and_waiting_requests_and_new_rooms_have_limits():
    limits = ("--max-streams", "3", "--max-address-streams", "2", "--max-new-rooms", "1")
    with Server(*limits, "--forwarded-allow-ips", "127.0.0.1") as server:
        one, other = (Caller(server, **{"X-Forwarded-For": address}) for address in ("192.0.2.1", "192.0.2.2"))
        state, tag = one.play(), {"If-None-Match": '"0"'}
        with ExitStack() as open_streams:
            for caller in (one, one, other):
                open_streams.enter_context(following(caller, state))
            for tail in ("/stream", "?wait=1"):
                one.refused("too_many_requests", "GET", path_of(state, tail), headers=tag)
                other.refused("unavailable", "GET", path_of(state, tail), headers=tag)
            assert one.get(path_of(state)) == state
        wait_for(lambda: one.send("GET", path_of(state, "?wait=0.01"), headers=tag).status_code == 304, "a free line")
        one.ok("POST", "/rooms")
        assert int(one.refused("too_many_requests", "POST", "/rooms")["headers"]["Retry-After"]) > 60
        other.ok("POST", "/rooms")


def never_reading(server, path):
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    line.connect(("127.0.0.1", server.port))
    line.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
    return line


def test_a_reader_that_does_not_read_skips_versions_and_holds_up_neither_play_nor_a_shutdown():
    with Server() as server:
        api = Caller(server)
        state = api.play(room=api.ok("POST", "/rooms", {"table": "vegas-strip", "bots": 6})["id"])
        path = path_of(state, "/stream")
        with never_reading(server, path) as late, never_reading(server, path), ThreadPoolExecutor() as threads:
            for _ in range(700):
                state = api.act(
                    state, next(move for move in ("deal", "decline", "stay") if move in state["allowed_actions"])
                )
            read = b""
            late.settimeout(60)
            while f"id: {state['version']}\n".encode() not in read[-100:]:
                read += late.recv(1 << 20)
            assert read.count(b"\nid: ") < 690

            with following(api, state) as messages:
                next(messages)
                threads.submit(api.send, "GET", path_of(state, "?wait=60"), headers={"If-None-Match": "*"})
                server.process.terminate()
                assert list(messages) == []
                server.process.wait(9)  # before an unread connection would be dropped anyway
        assert "ERROR" not in server.log
