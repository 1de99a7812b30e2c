"""POST /games/{id}/claim."""

import pytest

from tests.streams import stream
from tests.web.calling import path_of


def test_a_claim_changes_only_the_owner_and_can_be_repeated(api):
    state, player = api.play("deal", table="reno", bankroll=1000, cards="10S 10H KS 9S"), api.signed_in()
    api.refused("unauthorized", "POST", path_of(state, "/claim"))
    for _ in range(2):
        assert player.act(state, "claim") == state | {"player": player.get("/me")["name"]}
    api.refused("unauthorized", "GET", path_of(state))
    api.signed_in().refused("forbidden", "POST", path_of(state, "/claim"))
    player.refused("not_found", "POST", "/games/nothing/claim")


def test_the_state_says_whether_the_round_on_the_table_counts(api):
    player = api.signed_in()
    state = player.act(api.play("deal"), "claim")
    assert (state["ranked"], state["round_ranked"]) == (True, False)
    assert player.act(player.act(state, "new"), "deal")["round_ranked"]


def test_a_second_seat_in_a_room_is_refused(api):
    room, player = api.ok("POST", "/rooms")["id"], api.signed_in()
    player.act(api.play(room=room), "claim")
    player.refused("seat_taken", "POST", path_of(api.play(room=room), "/claim"))


@pytest.mark.parametrize("in_room", [False, True])
def test_a_claim_ends_everyone_elses_stream(api, in_room):
    state, player = api.play(room=api.ok("POST", "/rooms")["id"] if in_room else None), api.signed_in()
    url = f"{api.server.url}{path_of(state, '/stream')}"
    with stream(url) as guests, stream(url, player.headers) as own:
        assert next(guests) == next(own) == state
        player.act(player.act(state, "claim"), "deal")
        assert (list(guests), next(own)["player"]) == ([], player.get("/me")["name"])
