"""Rooms over HTTP."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from tests.streams import stream
from tests.web.calling import codes, path_of


def room_with_guests(api, people, **room):
    room = api.ok("POST", "/rooms", {"table": "vegas-strip", "turn_seconds": 600} | room)
    return f"/rooms/{room['id']}", *(api.play(room=room["id"]) for _ in range(people))


def test_a_round_as_each_seat_and_a_spectator_see_it(api):
    room, left, right = room_with_guests(api, 2, seats=4, bots=1, cards="10S 8S 9S 6H 10D 8D 9D KH 3S 2S 9C")
    assert left["offered_actions"] == ["deal", "hit", "stay", "double", "split", "surrender", "insure", "decline"]
    waiting = api.act(left, "deal", bet=10)
    assert (waiting["phase"], waiting["allowed_actions"], waiting["max_boxes"]) == ("waiting", [], 1)
    assert [seat["bet"] for seat in api.get(room)["seats"]] == [None, 10, None, None]
    api.refused("invalid_request", "POST", path_of(right, "/deal"), {"boxes": [{}, {}]})
    api.act(right, "deal", bet=5)
    api.refused("no_decision", "GET", path_of(right, "/odds"))
    assert "waiting for others" in api.refused("action_not_allowed", "POST", path_of(right, "/hit"))["detail"]
    assert api.get(path_of(left, "/odds"))["best"] == "split"
    assert api.get(path_of(left, "/outlook"))["ev"] == api.ok("POST", "/analysis/shoe", {"table": "vegas-strip"})["ev"]

    api.act(left, "split")
    own, shown = api.act(left, "stay"), api.get(room)
    assert (shown["phase"], shown["turn"], 590 < shown["seconds_left"] <= 600) == ("playing", 1, True)
    assert [(event["seat"], event["hand"], event["card"]["code"]) for event in shown["events"]] == [(1, 1, "2S")]
    assert (own["events"][0]["hand"], "seat" in own["events"][0], api.get(path_of(right))["events"]) == (1, False, [])

    api.act(left, "stay")
    end = api.act(right, "stay")
    assert [codes(hand["cards"]) for hand in end["hands"]] == ["9S 9D"]
    assert (end["room"], end["version"]) == (api.get(room), api.get(room)["version"])
    assert [(seat["taken"], seat["bet"], seat["net"], seat["balance"]) for seat in end["room"]["seats"]] == [
        (True, None, 1, 1),
        (True, None, 20, 20),
        (True, None, 5, 5),
        (False, None, None, 0),
    ]
    assert [round_["actions"] for round_ in api.get(path_of(left, "/rounds"))["rounds"]] == [["split", "stay", "stay"]]
    again = api.act(right, "deal", bet=7)
    assert (again["phase"], again["net"], again["boxes"]) == ("waiting", 5, end["boxes"])
    assert "7, for the next round" in api.send("GET", path_of(again), headers={"Accept": "text/plain"}).text


def test_a_seat_with_no_hand_sees_the_dealer_and_may_bet_for_the_next_round(api):
    room, first = room_with_guests(api, 1, cards="10S 6H 10D KH")
    api.act(first, "deal")
    late = api.play(room=room.removeprefix("/rooms/"), seat=4, bankroll=50)
    assert (late["phase"], late["hands"], codes(late["dealer"]["cards"])) == ("ready", [], "6H ??")
    assert (late["allowed_actions"], late["room"]["seats"][4]["away"]) == (["deal"], False)
    late = api.act(late, "deal", bet=20)
    assert (late["phase"], late["bankroll"], late["room"]["seats"][4]["bet"]) == ("waiting", 30, 20)
    text = api.send("GET", path_of(late), headers={"Accept": "text/plain"}).text
    assert re.search(r"Dealer +6H \?\?.*Guest 1 +10S 10D.*to play.*waiting for others", text, re.DOTALL)


def everything_shown(api, hole):
    """All that two seats and a spectator receive, at each step before the hole card is revealed."""
    player, cards = api.signed_in(), f"10S QH 9S AH 7D QH 8D {hole}"
    rules = {"side_bets": ["lucky-ladies"], "surrender_timing": "early"}
    room, guest = room_with_guests(api, 1, bots=1, cards=cards, seed=1, rules=rules)
    owned = player.play(room=guest["room"]["id"])
    shown = [api.act(guest, "deal", side_bets={"lucky-ladies": 1})]
    for caller, seat, move in [
        (player, owned, "deal"),
        (api, guest, "decline"),
        (player, owned, "decline"),
        (api, guest, "insure"),
    ]:
        shown += [caller.act(seat, move), api.get(room)]
        for viewer, own in ((api, guest), (player, owned)):
            for tail in ("", "/odds", "/count", "/outlook", "/rounds", "/review"):
                shown.append(viewer.send("GET", path_of(own, tail)).json())
            shown.append(viewer.send("GET", path_of(own), headers={"Accept": "text/plain"}).text)
        for path in (room, path_of(guest)):
            with stream(f"{api.server.url}{path}/stream") as messages:
                shown.append(next(messages))
        shown.append(player.get("/games"))
    room_json = json.dumps(api.get(room))
    assert not any(secret in room_json for secret in (guest["id"], owned["id"], player.headers["Authorization"][7:]))
    text = json.dumps(shown).replace(player.get("/me")["name"], "")
    return re.sub(rf'"seconds_left": [\d.]+|{guest["id"]}|{owned["id"]}|{guest["room"]["id"]}', "", text)


def test_no_response_in_a_room_depends_on_the_hole_card(api):
    assert everything_shown(api, "KC") == everything_shown(api, "2C")


def test_only_listed_rooms_are_listed_newest_first(api):
    created = [api.ok("POST", "/rooms", {"listed": listed})["id"] for listed in (True, False, True, True)]
    page = api.get("/rooms?limit=2")
    rest = api.get(f"/rooms?limit=1&before={page['next']}")
    assert [room["id"] for room in page["rooms"] + rest["rooms"]] == [created[3], created[2], created[0]]


@pytest.mark.parametrize(
    ("body", "field", "cause"),
    [
        ({"table": "reno", "seats": 6}, "seats", "from 1 to 5"),
        ({"listed": True, "cards": "AS"}, "listed", "knows the shoe"),
        ({"cards": "AS AS"}, "cards", "AS appears 2 times"),
    ],
)
def test_an_invalid_room_is_rejected_with_the_field_and_the_cause(api, body, field, cause):
    api.invalid(field, cause, "/rooms", body)


def test_an_invalid_request_for_a_seat_is_rejected_and_changes_nothing(api):
    room = api.ok("POST", "/rooms", {"seats": 2, "bots": 1})
    for body, field in [
        ({"seat": 2}, "seat"),
        ({"seat": -1}, "seat"),
        ({"bankroll": 5}, "bankroll"),
        ({"seed": 1}, "seed"),
        ({"idempotency_key": "easy to guess"}, "idempotency_key"),
    ]:
        assert (
            api.refused("invalid_request", "POST", "/games", {"room": room["id"]} | body)["errors"][0]["field"] == field
        )
    for seat_only in ({"seat": 1}, {"idempotency_key": "k" * 22}):
        assert "joining a room" in api.refused("invalid_request", "POST", "/games", seat_only)["detail"]
    api.refused("seat_taken", "POST", "/games", {"room": room["id"], "seat": 0})
    for wrong in ("x" * 22, "", "a\0b", api.play()["id"]):
        api.refused("not_found", "POST", "/games", {"room": wrong})
    api.refused("not_found", "GET", f"/games/{room['id']}")
    assert api.get(f"/rooms/{room['id']}") | {"host_key": room["host_key"]} == room


def test_an_idempotency_key_takes_one_seat_however_often_it_is_sent(api):
    room, other = (api.ok("POST", "/rooms", {"cards": "10S 9S 6H 10D 9D KH"})["id"] for _ in range(2))
    body = {"room": room, "idempotency_key": str(uuid4())}
    with ThreadPoolExecutor(6) as threads:
        seat, *repeats = threads.map(lambda _: api.play(**body), range(6))
    assert repeats == [seat] * 5
    player = api.signed_in()
    owned = player.play(**body)
    assert (player.play(**body), owned["seat"]) == (owned, 1)
    assert api.play(**body | {"room": other})["id"] != seat["id"]

    api.act(seat, "deal")
    player.act(owned, "deal")
    assert codes(api.play(**body)["hands"][0]["cards"]) == "10S 10D"
    api.ok("DELETE", path_of(seat))
    assert "no longer yours" in api.refused("seat_taken", "POST", "/games", body)["detail"]


def test_a_players_seat_is_private_and_is_ranked_unless_the_room_is_stacked(api):
    player = api.signed_in()
    shuffled, seeded = (player.play(room=api.ok("POST", "/rooms", body)["id"]) for body in ({}, {"seed": 1}))
    assert [(seat["ranked"], seat["room"]["stacked"]) for seat in (shuffled, seeded)] == [(True, False), (False, True)]
    assert shuffled["room"]["seats"][0]["player"] == shuffled["player"] == player.get("/me")["name"]
    for method, tail in [("GET", ""), ("GET", "/stream"), ("POST", "/deal"), ("DELETE", "")]:
        api.refused("unauthorized", method, path_of(shuffled, tail))
    player.refused("action_not_allowed", "POST", path_of(shuffled, "/new"))
    solo = player.play()
    player.act(shuffled, "deal")
    page = player.get("/games?limit=2")
    rest = player.get(f"/games?before={page['next']}")
    assert [game["id"] for game in page["games"] + rest["games"]] == [shuffled["id"], solo["id"], seeded["id"]]
