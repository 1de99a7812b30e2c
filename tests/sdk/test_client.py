import json
import re
import subprocess
import sys
from dataclasses import asdict, replace
from pathlib import Path

import pytest

from blackjack import __version__
from blackjack.contract.learning import Cell
from blackjack.sdk import ApiError, Client
from tests.notation import as_json
from tests.sdk.proxy import rewrites
from tests.servers import Server

DESCRIPTION = json.loads((Path(__file__).parents[2] / "openapi/openapi.json").read_text())


def finish_round(game):
    game.deal()
    while game.in_round:
        game.act("decline" if game.can("decline") else "stay")


def test_a_first_game(server):
    game = Client(server.url).new_game(table="reno", cards="10S 10H KS 9S")
    game.deal(bet=10)
    game.stay()
    assert game.state.balance == 10


def test_every_operation_of_the_api_has_a_call(client, proxy, name):
    assert client.health().version == __version__
    assert client.tables()[0].name == "classic"
    assert {rule.name: rule.default for rule in client.rules()} == as_json(client.tables()[0].rules)
    assert client.card_image("10♠", client.card_styles().faces[1]).startswith("<svg")
    assert client.analyse_hand([10, 6], "K", table="vegas-strip").best == "surrender"
    assert client.analyse_shoe("reno", seen={"5": 4}).ev > 0
    assert [bet.name for bet in client.analyse_side_bets("reno", seen="QH")] == [bet.name for bet in client.side_bets()]
    assert client.new_game("american").outlook().side_bets == client.analyse_side_bets("american")[1:3]
    assert [count.name for count in client.analyse_removal("reno").counts] == [count.name for count in client.counts()]
    assert client.simulate("reno", rounds=10, indices=1).indices == client.analyse_indices("reno", limit=1)
    assert len(client.practice("reno", kind="pairs", limit=3)) == 3

    game = client.new_game("vegas-strip", cards="8S AH 8D 6C 3S 9D 2H 5D  10S AD 6S 7C  10H 9H 10D 9C")
    game.deal(bet=10)
    assert game.insure().insurance.bet == 5
    assert game.hint() == "split"
    game.split()
    assert [one.mistake for one in game.decisions(standard="counting", count="zen").decisions] == [True, False]
    game.double()
    game.hit()
    assert game.stay().net == 20 - 10 - 5
    game.deal()
    game.decline()
    assert game.surrender().net == -5
    game.deal()
    assert game.stand().net == 10
    assert client.game(game.id).state == game.state
    assert game.count().seen["A"] == 2
    assert [round_.net for round_ in game.rounds()] == [10, -5, 5]
    assert game.review().round_count == 3
    assert game.review_round(1).decisions[0].best == "decline"
    assert [question.basic for question in game.mistakes(standard="basic")][-2:] == ["decline", "hit"]
    assert game.rounds_csv(standard="basic", since_new=True).splitlines()[0].endswith(",mistakes,cost")
    assert game.shuffle().balance == 10
    assert game.restart().balance == 0
    assert game.new().phase == "ready"
    game.quit()

    room = client.new_room("reno", listed=True)
    seat = room.sit()
    assert next(client.rooms()).id == client.room(room.id).id == room.id
    assert next(room.watch()) == next(seat.watch()).room == room.refresh()

    assert client.sign_in(name).wins == 0
    finish_round(ranked := client.new_game())
    assert [own.id for own in client.my_games()] == [ranked.id]
    assert [round_.game for round_ in client.my_rounds()] == [ranked.id]
    assert client.my_rounds_csv().count("\n") == 2
    assert client.my_review().cost == client.review_my_round(ranked.id, 1).cost
    [cell, *_] = client.my_progress(standard="basic", days=2).cells or [Cell("hard", "12", "2")]
    assert client.practice(cells=[cell], limit=1)[0].cell == Cell(cell.kind, cell.row, cell.upcard)
    client.set_password("open sesame")
    assert client.me() == client.player(name)
    assert client.me() in client.high_scores("classic", sort="balance")
    client.sign_out()
    assert client.sign_in(name, "open sesame").protected
    client.delete_me()
    assert client.token is None

    called = [f"{method.lower()} {path}" for method, path in proxy.requests]
    operations = [f"{method} {path}" for path, methods in DESCRIPTION["paths"].items() for method in methods]
    patterns = {operation: re.compile(re.sub(r"{\w+}", "[^/]+", operation)) for operation in operations}
    uncalled = [operation for operation in operations if not any(map(patterns[operation].fullmatch, called))]
    assert uncalled == ["get /practice"]  # the POST does all that it does


def test_lists_go_on_past_one_page():
    with Server("--max-player-games", "300") as server, Client(server.url) as client:
        for number in range(201):
            client.sign_in(f"player {number}")
        games = [client.new_game() for _ in range(201)]
        for _ in range(201):
            finish_round(games[0])
        assert len({record.name for record in client.high_scores()}) == 201
        assert len(set(client.high_scores_csv().splitlines())) == 1 + 201
        assert sorted(game.id for game in client.my_games()) == sorted(game.id for game in games)
        for rounds in (games[0].rounds(), client.my_rounds()):
            assert [round_.round for round_ in rounds] == list(range(201, 0, -1))


def test_a_player_who_slips_to_the_next_page_is_listed_once(client, proxy, name):
    record = client.sign_in(name)
    only_them = rewrites(lambda page: page.update(total=201, players=[asdict(record)]))
    proxy.will(only_them, only_them)
    assert list(client.high_scores()) == [record]
    assert len(proxy.requests) == 2


@pytest.mark.parametrize("odd", ["a b?c#d", "100%2F", "Zoë 李", "..a", "a\\b;c"])
def test_a_name_is_one_step_of_the_path(client, name, odd):
    client.sign_in(odd + name)
    assert client.player(odd + name).name == odd + name


@pytest.mark.parametrize("nobody", ["..", ".", "", "../tables", "\udcff"])
def test_no_name_leads_to_another_path(direct, nobody):
    with pytest.raises(ApiError, match="not_found"):
        direct.player(nobody)


def test_rules_are_taken_whole_or_as_changes(direct):
    rules = replace(direct.tables()[1].rules, decks=3, blackjack_pays=None)
    assert direct.new_game(rules=rules).state.rules == rules
    assert direct.new_game("simple", rules={"decks": 3, "blackjack_pays": None}).state.rules == rules


def test_a_token_brings_a_player_back(direct, server, name):
    direct.sign_in(name)
    assert Client(server.url + "/", token=direct.token + "\n").me().name == name


def test_a_later_release_may_add_to_a_reply(client, proxy):
    burn = {"type": "burn", "card": None, "count": 2}

    def add(state):
        state.update(jackpot=1, phase="side_bets", allowed_actions=["switch"])
        state["rules"]["charlie"] = 7
        state["hands"][0].update(status="switched", reason="triple_seven", outcome="half", bonus=5)
        state["events"][0]["face_up"] = True
        state["events"].append(burn)

    game = client.new_game(cards="10S 9H 6D 8C")
    proxy.will(rewrites(add))
    state = game.deal()
    assert (state.phase, state.hands[0].reason, state.events[-1]) == ("side_bets", "triple_seven", burn)
    assert (state.events[0]["card"].code, state.events[0]["face_up"]) == ("10S", True)
    assert game.can("switch")


def test_this_machine_is_reached_without_the_environments_proxy(server, proxy, monkeypatch):
    monkeypatch.setenv("http_proxy", proxy.url)
    monkeypatch.setenv("no_proxy", "")
    assert Client(server.url).health().status == "ok"


def test_importing_it_loads_nothing_of_the_server():
    code = "import sys, blackjack.sdk; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "httpx" in loaded
    assert not {"fastapi", "starlette", "numba", "numpy", "sqlalchemy"} & set(loaded)
