import re
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack.coach.count import count_of
from blackjack.game.cards import DECK
from blackjack.game.situation import situation_in
from blackjack.sessions.saved import SavedGame
from blackjack.sessions.solo import Solo
from blackjack.views import games as views
from blackjack.views.cards import faces_under
from tests.notation import table_rules
from tests.strategies import any_rules, random_play
from tests.web.calling import codes, path_of

BACK = {"code": None, "rank": None, "suit": None, "image": "/cards/back.svg"}
KING = {"code": "KH", "rank": "K", "suit": "hearts", "image": "/cards/KH.svg"}
TEN = {"code": "10S", "rank": "10", "suit": "spades", "image": "/cards/10S.svg"}
SIX = {"code": "6D", "rank": "6", "suit": "diamonds", "image": "/cards/6D.svg"}


def test_the_tables_are_listed(api):
    assert {table["name"]: table["rules"] for table in api.get("/tables")["tables"]} == table_rules()


def test_every_field_of_the_state_after_a_deal(api):
    state = api.play("deal", cards="10S KH 6D 9C")
    assert re.fullmatch("[A-Za-z0-9]{22}", state.pop("id"))
    unsettled = {"box": 0, "outcome": None, "reason": None, "net": None, "blackjack": False}
    unsettled |= {"free_bet": 0, "doubles": 0, "bonus": None}
    assert state == {
        "version": 1,
        "table": "classic",
        "rules": table_rules()["classic"],
        "player": None,
        "ranked": False,
        "phase": "playing",
        "round": 1,
        "allowed_actions": ["hit", "stay", "new", "restart"],
        "offered_actions": ["deal", "hit", "stay", "shuffle", "new", "restart"],
        "dealer": {"cards": [KING, BACK], "total": 10, "soft": False},
        "hands": [
            {"cards": [TEN, SIX], "total": 16, "soft": False, "status": "playing", "bet": 0, "doubled": False}
            | unsettled
        ],
        "active_hand": 0,
        "insurance": None,
        "net": None,
        "next_bet": 0,
        "scores": {"player": 0, "dealer": 0, "pushes": 0},
        "balance": 0,
        "deck": {"remaining": 48, "size": 52, "shuffle_due": False},
        "last_action": "deal",
        "events": [
            {"type": "card", "to": "player", "hand": 0, "box": 0, "card": TEN, "total": 10},
            {"type": "card", "to": "dealer", "card": KING, "total": 10},
            {"type": "card", "to": "player", "hand": 0, "box": 0, "card": SIX, "total": 16},
            {"type": "card", "to": "dealer", "card": BACK, "total": 10},
        ],
        "boxes": [{"bet": 0, "insurance": None, "side_bets": [], "net": None}],
        "active_box": 0,
        "max_boxes": 3,
        "costs": {},
        "bankroll": None,
        "buy_in": None,
        "room": None,
        "seat": None,
        "acted": None,
        "unaffordable_moves": [],
        "max_seats": 7,
        "round_ranked": False,
        "free_moves": [],
    }


def test_a_game_is_created_read_and_deleted(api):
    created = api.send("POST", "/games")
    path = created.headers["Location"]
    assert (created.status_code, created.headers["ETag"], created.headers["Cache-Control"]) == (201, '"0"', "no-store")
    assert (api.get(path), created.json()["hands"], created.json()["dealer"]["total"]) == (created.json(), [], 0)
    assert api.send("HEAD", path).headers["ETag"] == '"0"'
    assert api.send("DELETE", path).status_code == 204
    for method, tail in [("GET", ""), ("DELETE", ""), ("POST", "/deal"), ("GET", "/rounds")]:
        api.refused("not_found", method, path + tail)


def test_split_hands_show_whose_turn_it_is_and_what_each_won(api):
    state = api.act(api.play(table="vegas-strip", cards="8S AH 8D 9C 3S 10H 7S 8C"), "deal", bet=5)
    statuses = []
    for move in ("insure", "split", "double", "hit"):
        statuses.append([hand["status"] for hand in state["hands"]])
        state = api.act(state, move)
    assert statuses == [["waiting"], ["playing"], ["playing", "waiting"], ["done", "playing"]]
    assert [(codes(hand["cards"]), hand["status"], hand["bet"], hand["net"]) for hand in state["hands"]] == [
        ("8S 3S 10H", "done", 10, 10),
        ("8D 7S 8C", "bust", 5, -5),
    ]
    assert state["insurance"] == {"bet": 2.5, "net": -2.5, "known_net": -2.5}
    assert (state["net"], state["balance"]) == (2.5, 2.5)


def test_stand_is_an_alias_for_stay(api):
    assert api.play("deal stand", seed=7) | {"id": 0} == api.play("deal stay", seed="7") | {"id": 0}


def test_a_move_out_of_turn_changes_nothing(api):
    state = api.play("deal")
    assert (
        api.refused("action_not_allowed", "POST", path_of(state, "/deal"))["allowed_actions"]
        == state["allowed_actions"]
    )
    assert api.get(path_of(state)) == state


@pytest.mark.parametrize("tag", ['"1"', "1", 'W/"1"', '"0", "1"', "*"])
def test_an_action_succeeds_when_if_match_has_the_current_version(api, tag):
    assert api.ok("POST", path_of(api.play("deal"), "/stay"), headers={"If-Match": tag})["version"] == 2


@pytest.mark.parametrize("tag", ['"0"', '"2"', "", "one", '"1', "9" * 5000])
def test_a_version_mismatch_is_reported_before_the_move_is_checked(api, tag):
    state = api.play("deal")
    for method, tail in [("POST", "/hit"), ("POST", "/deal"), ("DELETE", "")]:
        assert api.refused("version_mismatch", method, path_of(state, tail), headers={"If-Match": tag})["version"] == 1


def test_only_one_of_eight_simultaneous_retries_takes_a_card(api):
    hit = path_of(api.play("deal", cards="2S KH 2D 9C 2H 2C"), "/hit")
    with ThreadPoolExecutor(8) as pool:
        replies = pool.map(lambda _: api.send("POST", hit, headers={"If-Match": '"1"'}), range(8))
    assert sorted(reply.status_code for reply in replies) == [200] + [412] * 7


@pytest.mark.parametrize(
    ("accept", "kind"),
    [
        ("text/plain", "text/plain"),
        ("application/json;q=0.5, text/plain", "text/plain"),
        ("application/json, text/plain, */*", "application/json"),
        ("text/plain;q=0", "application/json"),
        ("text/html,*/*;q=0.8", "application/json"),
    ],
)
def test_plain_text_is_sent_only_when_accept_prefers_it(api, accept, kind):
    state = api.play("deal", cards="10S KH 6D 9C")
    for tail, shown in [("", "KH"), ("/odds", "stay")]:
        reply = api.send("GET", path_of(state, tail), headers={"Accept": accept})
        assert reply.headers["Content-Type"].startswith(kind)
        assert shown in reply.text and "9C" not in reply.text.replace(state["id"], "")


@given(any_rules, st.integers().map(Random))
def test_no_response_depends_on_the_hole_card_or_the_order_of_the_shoe(rules, random):
    def shown(game):
        state = views.state(SavedGame(Solo("id", "classic", "stacked", None, game)), None, faces_under(""), now=0)
        return state, count_of(game), situation_in(rules, game.round)

    for _, _, game in random_play(rules, random, 60):
        if game.open_round and (hole := game.round.hole):
            hidden = random.sample([hole.number, *game.shoe.cards], len(game.shoe.cards) + 1)
            drawn = game.round.drawn
            other = DECK[hidden.pop()]
            swapped = game._replace(
                round=game.round._replace(hole=other, drawn=(*drawn[:3], other, *drawn[4:])),
                shoe=game.shoe._replace(cards=bytes(hidden), secret=b"another"),
            )
            assert shown(swapped) == shown(game)


@pytest.mark.parametrize(("method", "tail"), [("POST", "/deal"), ("DELETE", "")])
def test_if_none_match_also_applies_to_actions(api, method, tail):
    state = api.play()
    for tag in ("*", '"0"'):
        assert api.refused("version_mismatch", method, path_of(state, tail), headers={"If-None-Match": tag})
    assert api.get(path_of(state)) == state
    api.ok(method, path_of(state, tail), headers={"If-None-Match": '"7"'})


def test_tables_and_games_give_the_most_seats_that_a_room_accepts(api):
    seats = {table["name"]: table["max_seats"] for table in api.get("/tables")["tables"]}
    assert (seats["reno"], seats["classic"]) == (5, 7)
    choice = {"table": "reno", "rules": {"decks": 2}}
    assert api.play(**choice)["max_seats"] == len(api.ok("POST", "/rooms", choice)["seats"]) == 7


def test_a_hand_is_a_blackjack_only_if_the_rules_have_one_and_it_was_not_split(api):
    def blackjacks(moves, table, cards):
        return [hand["blackjack"] for hand in api.play(moves, table=table, cards=cards)["hands"]]

    assert blackjacks("deal", "reno", "AS 6H KD 9C") == [True]
    assert blackjacks("deal", "classic", "AS 6H KD 9C") == [False]
    assert blackjacks("deal split", "reno", "AS 6H AD 9C KS KD") == [False, False]


@pytest.mark.parametrize(
    ("cards", "bankroll", "moves"),
    [("8S 6H 8D 9C", 1, ["double", "split"]), ("8S 6H 3D 9C", 1, ["double"]), ("8S 6H 8D 9C", 2, [])],
)
def test_the_moves_that_only_the_bankroll_forbids_are_listed(api, cards, bankroll, moves):
    assert api.play("deal", table="vegas-strip", cards=cards, bankroll=bankroll)["unaffordable_moves"] == moves


def test_side_bets_and_insurance_have_a_known_net_before_the_round_ends(api):
    def nets(state):
        [box] = state["boxes"]
        return {bet.get("name"): (bet["known_net"], bet["net"]) for bet in (*box["side_bets"], box["insurance"])}

    game = api.play(table="american", cards="9H AH 3H 7C", rules={"side_bets": ["21+3", "perfect-pairs"]})
    state = api.act(api.act(game, "deal", bet=10, side_bets={"21+3": 2, "perfect-pairs": 3}), "insure")
    assert nets(state) == {"21+3": (10, None), "perfect-pairs": (-3, None), None: (-5, None)}
    assert nets(api.act(state, "stay")) == {"21+3": (10, 10), "perfect-pairs": (-3, -3), None: (-5, -5)}

    no_peek = api.play("deal insure", table="european", cards="9H AH 3H KC", rules={"insurance": True})
    assert (nets(no_peek), nets(api.act(no_peek, "stay"))) == ({None: (None, None)}, {None: (1, 1)})
