"""Nicknames, changing a bet, reactions and the host's routes, over HTTP."""

import pytest

from tests.streams import stream
from tests.web.calling import codes, path_of

TWO = "10S 9S 6H 10D 9D KH 9C"


def hosted(api, **body):
    room = api.ok("POST", "/rooms", {"table": "vegas-strip", "turn_seconds": 600} | body)
    return room["id"], f"/rooms/{room['id']}", {"host_key": room["host_key"]}


def test_a_nickname_is_shown_as_a_guests_until_the_seat_is_claimed(api):
    room, path, _ = hosted(api, bots=1)
    guest, player = api.play(room=room, nickname=" <b>Lucky "), api.signed_in()
    seats = api.play(room=room)["room"]["seats"]
    assert [(seat["name"], seat["nickname"], seat["player"]) for seat in seats[:4]] == [
        ("Bot 1", None, None),
        ("<b>Lucky (guest)", "<b>Lucky", None),
        ("Guest 3", None, None),
        ("", None, None),
    ]
    player.act(guest, "claim")
    assert (api.get(path)["seats"][1]["name"], api.get(path)["seats"][1]["nickname"]) == (
        player.get("/me")["name"],
        None,
    )


def test_a_nickname_that_could_mislead_is_refused_but_a_retry_finds_its_seat(api):
    room, _, _ = hosted(api)
    player, sitting = api.signed_in(), {"room": room, "nickname": "Ace High", "idempotency_key": "k" * 22}
    assert api.play(**sitting)["id"] == api.play(**sitting)["id"]
    for nickname, cause in [
        ("ace  HIGH", "in this room"),
        (player.get("/me")["name"].upper(), "registered"),
        ("You", "look like"),
    ]:
        api.invalid("nickname", cause, "/games", {"room": room, "nickname": nickname})
    player.invalid("nickname", "only for guests", "/games", {"room": room, "nickname": "Lucky"})
    api.invalid("nickname", "joining a room", "/games", {"nickname": "Lucky"})


def test_a_bet_is_changed_and_taken_back_until_the_cards_are_dealt(api):
    room, _, _ = hosted(api, table="american", cards=TWO)
    left, right = api.play(room=room, bankroll=100), api.play(room=room)
    bet, placed = path_of(left, "/bet"), api.act(left, "deal", bet=10, side_bets={"21+3": 5})
    assert api.refused("invalid_request", "PUT", bet, {"bet": 101})["errors"][0]["field"] == "bet"
    changed = api.ok("PUT", bet, {"bet": 40}, {"If-Match": f'"{placed["version"]}"'})
    assert (changed["bankroll"], changed["allowed_actions"], changed["last_action"]) == (60, [], None)
    assert (changed["acted"], changed["room"]["seats"][0]["side_bets"]) == (placed["acted"], {})
    assert (api.ok("DELETE", bet)["allowed_actions"], api.get(path_of(left))["bankroll"]) == (["deal"], 100)
    assert api.refused("action_not_allowed", "PUT", bet, {"bet": 5})["allowed_actions"] == ["deal"]
    api.act(left, "deal", bet=20)
    api.refused("version_mismatch", "DELETE", bet, headers={"If-Match": f'"{placed["version"]}"'})
    api.act(right, "deal")
    assert "dealt" in api.refused("action_not_allowed", "DELETE", bet)["detail"]
    assert "in a room" in api.refused("action_not_allowed", "PUT", path_of(api.play(), "/bet"))["detail"]


def test_a_person_in_a_bots_seat_is_not_given_its_hand(api):
    room, path, _ = hosted(api, seats=2, bots=1, cards=TWO)
    first = api.act(api.play(room=room), "deal")
    late = api.play(room=room, bankroll=50)
    seat = late["room"]["seats"][0]
    assert (late["phase"], late["hands"], late["bankroll"], late["room"]["open_seats"]) == ("waiting", [], 50, 0)
    assert (seat["bot"], seat["bot_hands"], codes(seat["hands"][0]["cards"])) == (False, True, "10S 10D")
    api.act(first, "stay")
    late = api.get(path_of(late))
    assert (late["phase"], late["net"], late["balance"], api.get(path)["waiting_for"]) == ("ready", None, 0, [0, 1])
    assert api.get(path_of(late, "/rounds"))["rounds"] == api.get(path_of(late, "/decisions"))["decisions"] == []


def test_reactions_are_fixed_and_limited_and_everyone_sees_them(api):
    room, path, _ = hosted(api)
    seat, [first, *_] = api.play(room=room, nickname="Cheerful"), api.get("/reactions")["reactions"]
    api.invalid("reaction", first["name"], path_of(seat, "/react"), {"reaction": "my own words"})
    api.act(seat, "react", reaction=first["name"])
    assert api.get(path)["notices"] == [
        {"version": 1, "type": "sat_down", "seat": 0, "name": "Cheerful (guest)", "reaction": None},
        {"version": 2, "type": "reaction", "seat": 0, "name": "Cheerful (guest)", "reaction": first},
    ]


def test_a_removed_player_is_told_why_during_the_round_and_after_it(api):
    room, path, key = hosted(api, cards=TWO)
    left, right = api.play(room=room), api.play(room=room)
    api.act(left, "deal"), api.act(right, "deal")
    with stream(f"{api.server.url}{path_of(right, '/stream')}") as messages:
        next(messages)
        seats = api.ok("POST", f"{path}/remove", key | {"seat": 1})["seats"]
        assert [(seat["taken"], seat["left"]) for seat in seats[:2]] == [(True, False), (True, True)]
        assert list(messages) == []
    problems = [api.refused("not_found", "POST", path_of(right, "/stay"))]
    assert api.act(left, "stay")["room"]["seats"][1]["net"] == 1
    problems += [api.refused("not_found", "GET", path_of(right, tail)) for tail in ("", "/stream", "/rounds", "/odds")]
    assert {(problem["reason"], "host" in problem["detail"]) for problem in problems} == {("removed", True)}
    api.ok("DELETE", path_of(left))
    assert "reason" not in api.refused("not_found", "GET", path_of(left))


def test_the_host_changes_the_room_and_skips_a_player(api):
    room, path, key = hosted(api, seats=4)
    api.play(room=room), api.play(room=room)
    assert "at most 2" in api.refused("invalid_request", "PATCH", path, key | {"bots": 3})["detail"]
    changed = api.ok("PATCH", path, key | {"bots": 2, "turn_seconds": 45})
    assert ([seat["bot"] for seat in changed["seats"]], changed["turn_seconds"]) == ([False, False, True, True], 45)
    assert api.ok("POST", f"{path}/skip", key | {"seat": 1})["waiting_for"] == [0]
    api.refused("action_not_allowed", "POST", f"{path}/skip", key | {"seat": 1})
    api.invalid("seat", "from 0 to 3", f"{path}/remove", key | {"seat": 4})
    assert "no tournament" in api.refused("action_not_allowed", "POST", f"{path}/start", key)["detail"]


@pytest.mark.parametrize(
    ("method", "tail", "body"),
    [
        ("PATCH", "", {"bots": 99}),
        ("POST", "/skip", {"seat": 0}),
        ("POST", "/remove", {"seat": 0}),
        ("POST", "/start", {}),
    ],
)
def test_a_wrong_key_is_forbidden_and_changes_nothing(api, method, tail, body):
    (room, path, _), (_, _, other) = hosted(api, bots=1, tournament={}), hosted(api)
    before = api.play(room=room)["room"]
    for wrong in (other["host_key"], "", room):
        api.refused("forbidden", method, path + tail, body | {"host_key": wrong})
    assert api.get(path) == before


@pytest.mark.parametrize(
    ("body", "field", "cause"),
    [
        ({"table": "classic", "tournament": {}}, "tournament", "bets"),
        ({"tournament": {"rounds": 0}}, "tournament.rounds", "at least 1"),
        ({"tournament": {"rounds": 201}}, "tournament.rounds", "at most 200"),
        ({"tournament": {"chips": 9}, "rules": {"min_bet": 10}}, "tournament.chips", "from 10"),
        ({"tournament": {"round": 5}}, "tournament.round", "rounds"),
        ({"tournament": {}, "seats": 1}, "seats", "at least 2"),
    ],
)
def test_an_invalid_tournament_is_rejected_with_the_field_and_the_cause(api, body, field, cause):
    api.invalid(field, cause, "/rooms", {"table": "american"} | body)


def test_a_tournaments_rounds_are_in_a_players_history_and_not_in_their_record(api):
    room, path, key = hosted(api, bots=1, tournament={"rounds": 1, "chips": 200})
    player = api.signed_in()
    seat = player.play(room=room, bankroll=-1)
    assert (seat["ranked"], seat["bankroll"], seat["room"]["tournament"]["round"]) == (False, 200, 0)
    started = api.ok("POST", f"{path}/start", key)["tournament"]
    assert (started["round"], started["first_seat"], [one["behind"] for one in started["standings"]]) == (1, 0, [0, 0])
    seat = player.act(seat, "deal", bet=50)
    while seat["phase"] != "finished":
        seat = player.act(seat, "decline" if "decline" in seat["allowed_actions"] else "stay")
    [round_], record = player.get("/me/rounds?custom=true")["rounds"], player.get("/me")
    assert (round_["net"], record["wins"] + record["losses"] + record["pushes"]) == (seat["bankroll"] - 200, 0)
    assert seat["room"]["tournament"]["state"] == "finished"
