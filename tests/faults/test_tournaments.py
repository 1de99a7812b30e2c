"""Tournaments across two servers: through faults, and keeping their secrets."""

import json
import re
import sqlite3
import time
from contextlib import closing, contextmanager

import pytest

from blackjack.storage.schema import metadata
from tests.faults.playing import in_parallel, new_game, ok_json
from tests.postgres import Postgres
from tests.servers import Server
from tests.storage.direct import run_sql
from tests.streams import stream
from tests.web.calling import Caller, path_of

ROUNDS, CHIPS = 6, 1000
OUTAGE_SECONDS = 2.5


@pytest.fixture(params=["sqlite", "postgres"])
def breakable(request, tmp_path):
    """A database's location, and a context in which it takes no writes."""
    if request.param == "postgres":
        with Postgres(fsync=False) as postgres:

            @contextmanager
            def crashed():
                postgres.stop(abruptly=True)
                yield
                postgres.start()

            yield postgres.new_database(), crashed
    else:
        file = tmp_path / "blackjack.db"

        @contextmanager
        def locked():
            with closing(sqlite3.connect(file, timeout=60)) as connection:
                connection.execute("BEGIN IMMEDIATE")
                yield

        yield file, locked


def assert_chips_add_up(http, room, seats):
    """Each person's standing is their starting chips plus their history, and every seat's is its chips."""
    shown = ok_json(http.get(room))
    standings = {one["seat"]: one["chips"] for one in shown["tournament"]["standings"]}
    assert standings == {seat["seat"]: CHIPS + seat["balance"] for seat in shown["seats"] if seat["taken"]}
    for seat in seats:
        state, rounds = ok_json(http.get(path_of(seat))), ok_json(http.get(path_of(seat, "/rounds")))["rounds"]
        finished = state["round"] - (shown["phase"] == "playing")
        assert [one["round"] for one in rounds] == list(range(finished, 0, -1))
        at_stake = state["room"]["seats"][seat["seat"]]["bet"] or 0
        assert standings[seat["seat"]] == CHIPS + sum(one["net"] for one in rounds) == state["bankroll"] + at_stake
    return shown


def test_a_tournament_survives_killed_servers_and_an_outage_and_its_chips_always_add_up(breakable):
    location, outage = breakable
    with Server(database=location) as one, Server(database=location) as other:
        tournament = {"rounds": ROUNDS, "chips": CHIPS}
        made = ok_json(
            one.http.post("/rooms", json={"table": "reno", "bots": 1, "turn_seconds": 600, "tournament": tournament})
        )
        room, seats = f"/rooms/{made['id']}", [new_game(server.http, room=made["id"]) for server in (one, other)]

        def on_both(path, body, headers=None):
            """Only one of the two may take effect."""
            replies = in_parallel(lambda server: server.http.post(path, json=body, headers=headers), (one, other))
            assert sum(reply.is_success for reply in replies) == 1

        def kill_both():
            one.kill(), other.kill()
            one.start(), other.start()

        def lose_the_database():
            with outage():
                time.sleep(OUTAGE_SECONDS)

        on_both(f"{room}/start", {"host_key": made["host_key"]})
        # The first two come while a secret bet is on the table, and the last in mid-round.
        faults = [("betting", kill_both), ("betting", lose_the_database), ("playing", kill_both)]
        while (shown := assert_chips_add_up(other.http, room, seats))["tournament"]["state"] == "playing":
            if faults and shown["phase"] == faults[0][0] and any(seat["has_bet"] for seat in shown["seats"]):
                faults.pop(0)[1]()
                after = assert_chips_add_up(one.http, room, seats)
                assert [after[part] for part in ("seats", "tournament")] == [shown["seats"], shown["tournament"]]
            seat = next(seat for seat in seats if seat["seat"] == shown["waiting_for"][0])
            state = ok_json(one.http.get(path_of(seat)))
            move = next(move for move in ("deal", "decline", "stay") if move in state["allowed_actions"])
            body = {"bet": 11 * seat["seat"]} if move == "deal" else None
            on_both(path_of(seat, f"/{move}"), body, {"If-Match": f'"{state["version"]}"'})
        assert (shown["tournament"]["round"], faults) == (ROUNDS, [])
        assert "Traceback" not in one.log + other.log


def every_read(caller, paths):
    """Every GET route under these games' and rooms' paths, as JSON and as text, with the first message of a stream."""
    described = caller.get("/openapi.json")["paths"]
    shown = []
    for template in (template for template, methods in described.items() if "get" in methods):
        for path in paths:
            if not template.startswith(prefix := f"{path.rpartition('/')[0]}/{{id}}"):
                continue
            url = path + template.removeprefix(prefix).replace("{round}", "1")
            if url.endswith("/stream"):
                with stream(f"{caller.server.url}{url}", caller.headers) as messages:
                    shown.append(json.dumps(next(messages)))
                continue
            for accept in ("application/json", "text/plain"):
                reply = caller.send("GET", url, headers={"Accept": accept})
                shown.append(f"{url} {reply.status_code} {reply.headers.get('etag')} {reply.text}")
    return shown


def seen_by_others(one, other, bets, name):
    """All that a player and a spectator receive on one server, while a seat bets and changes its bet on another."""
    api, watcher = Caller(one), Caller(other).signed_in(name)
    made = api.ok(
        "POST", "/rooms", {"table": "american", "seed": 1, "bots": 1, "turn_seconds": 600, "tournament": {"rounds": 3}}
    )
    room, key = f"/rooms/{made['id']}", {"host_key": made["host_key"]}
    bettor, own = api.play(room=made["id"]), watcher.play(room=made["id"])
    api.ok("POST", f"{room}/start", key)
    shown = []
    with (
        stream(f"{other.url}{room}/stream") as of_room,
        stream(f"{other.url}{path_of(own, '/stream')}", watcher.headers) as of_seat,
    ):
        next(of_room), next(of_seat)
        for method, tail, body in zip(("POST", "PUT"), ("/deal", "/bet"), bets, strict=True):
            mine = api.ok(method, path_of(bettor, tail), body)
            assert mine["room"]["seats"][bettor["seat"]]["bet"] == body["bet"]
            shown += [json.dumps(reply) for reply in (next(of_room), next(of_seat), watcher.get("/games"))]
            shown += every_read(watcher, [room, path_of(own)])
    shown.append(json.dumps([watcher.act(own, "react", reaction="wow"), api.ok("PATCH", room, key)]))
    assert watcher.act(own, "deal")["room"]["seats"][bettor["seat"]]["bet"] == bets[-1]["bet"]
    varying = rf'"seconds_left": ?[\d.]+|"qr_code": ?"[^"]*"|{made["id"]}|{own["id"]}|{name}'
    return [re.sub(varying, "", text) for text in shown]


def test_tournaments_that_differ_in_one_seats_bet_look_the_same_to_everyone_else_until_the_deal(shared_location):
    with Server(database=shared_location) as one, Server(database=shared_location) as other:
        small = seen_by_others(one, other, [{"bet": 1}, {"bet": 1}], "Watcher A")
        large = seen_by_others(one, other, [{"bet": 1000}, {"bet": 700, "side_bets": {"21+3": 300}}], "Watcher B")
    assert small == large
    assert len(small) > 40


def test_the_hosts_key_is_in_no_other_reply_log_link_or_row(shared_location):
    with (
        Server("--access-log", database=shared_location) as one,
        Server("--access-log", database=shared_location) as other,
    ):
        made = one.http.post("/rooms", json={"table": "reno", "bots": 1, "listed": True, "tournament": {}})
        api, room, key = Caller(other), f"/rooms/{made.json()['id']}", made.json()["host_key"]
        seat, host = api.play(room=made.json()["id"]), {"host_key": key}
        replies = [
            api.send(*request)
            for request in [
                ("PATCH", room, host | {"turn_seconds": 600}),
                ("PATCH", room, host | {"bots": "many"}),
                ("PATCH", room, {"host_key": [key]}),
                ("PATCH", room, f'{{"host_key": "{key}'),
                ("POST", f"{room}/start?host_key={key}"),
                ("PUT", f"{room}/stream?host_key={key}"),
                ("POST", f"{room}/start", {"host_key": f"{key} "}),
                ("POST", f"{room}/start", host),
                ("GET", "/rooms"),
                ("POST", f"{room}/skip", host | {"seat": 0}),
            ]
        ]
        shown = every_read(api, [room, path_of(seat)])
        replies.append(api.send("POST", f"{room}/remove", host | {"seat": seat["seat"]}))
        assert [reply.status_code for reply in replies] == [200, 422, 422, 400, 422, 405, 403, 200, 200, 409, 200]
        rows = [run_sql(shared_location, f"SELECT * FROM {table}") for table in metadata.tables]
        everything = [made.headers, [(reply.headers, reply.text) for reply in replies], shown, rows, one.log, other.log]
        assert key[:12] not in str(everything) and "/start" in other.log
