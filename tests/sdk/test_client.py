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
from tests.sdk.faulty_proxy import rewrites
from tests.servers import Server

OPENAPI = json.loads((Path(__file__).parents[2] / "openapi/openapi.json").read_text())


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
    assert client.read_rules("2D", table="reno").rules.decks == 2
    assert client.read_games("Name,Min,Max,Rules\nNorth,10,500,H17").games[0].max_spread == 50
    assert client.read_indices("Hand,Upcard,Index,Action\n16,T,0,Stand")[0]["move"] == "stay"
    assert client.read_chart("Hand,2,3\n12,S,S")[0]["chart"]["hard"]["12"]["2"] == "S"
    so_far = []
    assert client.plan("reno", bankroll="$1,000", rounds="1k", progress=so_far.append) == so_far[-1]
    assert client.analyse_hand("10 9", dealer=["K", "Q"], table="double-exposure").best == "hit"
    assert {bonus.name: bonus.pays for bonus in client.bonuses()}["spades_777"] == "3:1"
    assert [client.counts(spanish_decks=spanish)[0].balanced for spanish in (False, True)] == [True, False]
    assert client.practice_cells(dealer_cards_exposed=True)[0].upcard == "hard 4"
    assert len(client.practice("reno", kind="pairs", limit=3)) == 3
    questions = client.practice("reno", standard="perfect", cells=client.practice_cells()[:1], limit=1)
    assert [question.taught for question in questions] == ["hit"]

    game = client.new_game("vegas-strip", cards="8S AH 8D 6C 3S 9D 2H 5D  10S AD 6S 7C  10H 9H 10D 9C")
    game.deal(bet=10)
    assert game.insure().insurance.bet == 5
    assert game.hint() == "split"
    game.split()
    assert [move.mistake for move in game.decisions(standard="counting", count="zen").decisions] == [True, False]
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
    assert ",mistakes,cost" in game.rounds_csv(standard="basic", since_new=True).splitlines()[0]
    assert game.shuffle().balance == 10
    assert game.restart().balance == 0
    assert game.new().phase == "ready"
    game.quit()

    room = client.new_room("reno", listed=True)
    seat = room.sit()
    assert next(client.rooms()).id == client.room(room.id).id == room.id
    assert next(room.watch()) == next(seat.watch()).room == room.refresh()
    assert room.invitation().link == room.link
    assert seat.react(client.reactions()[0].name).room.notices[-1].reaction == client.reactions()[0]
    contest = client.new_room("reno", tournament={})
    first, _ = contest.sit(nickname="Lucky"), contest.sit()
    assert contest.change(bots=1, turn_seconds=600).seats[2].bot
    assert contest.start().tournament.round == 1
    first.refresh()
    first.deal(5)
    assert first.change_bet(7).bankroll == 993
    assert first.take_back_bet().bankroll == 1000
    assert contest.skip(1).seats[1].away
    assert not contest.remove(1).seats[1].taken

    assert client.sign_in(name).wins == 0
    finish_round(ranked := client.new_game())
    assert [game.id for game in client.my_games()] == [ranked.id]
    assert [round_.game for round_ in client.my_rounds()] == [ranked.id]
    assert client.my_rounds_csv().count("\n") == 2
    assert client.my_review().cost == client.review_my_round(ranked.id, 1).cost
    [cell, *_] = client.my_progress(standard="basic", days=2).cells or [Cell("hard", "12", "2")]
    assert client.practice(cells=[cell], limit=1)[0].cell == Cell(cell.kind, cell.row, cell.upcard)
    assert client.change_learning({"best": {"right": 9, "time": None}, "old": 1}).keys == ["best", "old"]
    assert client.change_learning({"old": None}) == client.my_learning(values=False)
    assert client.my_learning().entries == {"best": {"right": 9, "time": None}}
    assert client.claim(seat.id).state.player == name
    client.set_password("open sesame")
    assert client.me() == client.player(name)
    assert client.me() in client.high_scores("classic", sort="balance")
    client.sign_out()
    assert client.sign_in(name, "open sesame").protected
    client.delete_me()
    assert client.token is None

    called = [f"{method.lower()} {path}" for method, path in proxy.requests]
    operations = [f"{method} {path}" for path, methods in OPENAPI["paths"].items() for method in methods]
    patterns = {operation: re.compile(re.sub(r"{\w+}", "[^/]+", operation)) for operation in operations}
    uncalled = [operation for operation in operations if not any(map(patterns[operation].fullmatch, called))]
    assert uncalled == ["get /practice"]  # POST /practice can do everything that the GET can


def test_high_scores_continue_past_the_first_page(http):
    with Server() as server:
        client = Client(server.url, http=http)
        for number in range(201):
            client.sign_in(f"player {number}")
        assert len({record.name for record in client.high_scores()}) == 201
        assert len(set(client.high_scores_csv().splitlines())) == 1 + 201


def test_games_and_rounds_continue_past_the_first_page(direct, name, monkeypatch):
    monkeypatch.setattr("blackjack.sdk.connection.PAGE_SIZE", 2)
    direct.sign_in(name)
    games = [direct.new_game() for _ in range(5)]
    for _ in range(4):
        finish_round(games[0])
    assert sorted(game.id for game in direct.my_games()) == sorted(game.id for game in games)
    for rounds in (games[0].rounds(), direct.my_rounds()):
        assert [round_.round for round_ in rounds] == [4, 3, 2, 1]


def test_a_player_who_drops_to_the_next_page_is_listed_once(client, proxy, name):
    record = client.sign_in(name)
    only_this_player = rewrites(lambda page: page.update(total=201, players=[asdict(record)]))
    proxy.inject(only_this_player, only_this_player)
    assert list(client.high_scores()) == [record]
    assert len(proxy.requests) == 2


@pytest.mark.parametrize("prefix", ["a b?c#d", "100%2F", "Zoë 李", "..a", "a\\b;c"])
def test_a_name_is_quoted_as_one_path_segment(client, name, prefix):
    client.sign_in(prefix + name)
    assert client.player(prefix + name).name == prefix + name


@pytest.mark.parametrize("unknown_name", ["..", ".", "", "../tables", "\udcff"])
def test_a_name_cannot_reach_another_route(direct, unknown_name):
    with pytest.raises(ApiError, match="not_found"):
        direct.player(unknown_name)


def test_rules_may_be_given_in_full_or_as_changes(direct):
    rules = replace(direct.tables()[1].rules, decks=3, blackjack_pays=None)
    assert direct.new_game(rules=rules).state.rules == rules
    assert direct.new_game("simple", rules={"decks": 3, "blackjack_pays": None}).state.rules == rules


def test_a_saved_token_signs_a_player_in(direct, server, name):
    direct.sign_in(name)
    assert Client(server.url + "/", token=direct.token + "\n").me().name == name


def test_new_fields_and_values_from_a_newer_server_are_accepted(client, proxy):
    burn = {"type": "burn", "card": None, "count": 2}

    def add(state):
        state.update(jackpot=1, phase="side_bets", allowed_actions=["switch"])
        state["rules"].update(charlie=7, side_bets=["top-3"], blackjack_pays="5:4", decks=12)
        state["hands"][0].update(status="switched", reason="triple_seven", outcome="half", jackpot=5)
        state["events"][0]["face_up"] = True
        state["events"].append(burn)

    game = client.new_game(cards="10S 9H 6D 8C")
    proxy.inject(rewrites(add))
    state = game.deal()
    assert (state.phase, state.hands[0].reason, state.events[-1]) == ("side_bets", "triple_seven", burn)
    assert (state.events[0]["card"].code, state.events[0]["face_up"]) == ("10S", True)
    assert game.can("switch")
    assert (state.rules.side_bets, state.rules.blackjack_pays, state.rules.decks) == (("top-3",), "5:4", 12)


def test_importing_the_sdk_loads_no_server_libraries():
    code = "import sys, blackjack.sdk; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "httpx" in loaded
    assert not {"fastapi", "starlette", "numba", "numpy", "sqlalchemy"} & set(loaded)
