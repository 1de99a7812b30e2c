"""`import blackjack`, with no server."""

import doctest
import pickle
import re
import subprocess
import sys
from inspect import getmembers, getsource, isfunction, signature

import numpy as np
import pytest

import blackjack
from blackjack.sdk import Client, Game


def run(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True, timeout=300)


def test_its_own_example():
    assert doctest.testmod(blackjack) == (0, 4)


def test_it_loads_only_what_it_needs_and_starts_no_thread():
    done = run("""
import sys, threading, blackjack
heavy = "fastapi", "gymnasium", "numba", "pydantic", "sqlalchemy", "starlette"
loaded = lambda: [name for name in heavy if name in sys.modules]
print(loaded())
blackjack.new_game().deal()
print(loaded())
blackjack.simulate("simple", rounds=10)
print(loaded(), threading.active_count())
""")
    assert done.stdout.splitlines() == ["[]", "['pydantic']", "['numba', 'pydantic'] 1"]


def test_the_environment_is_an_attribute_that_says_what_to_install():
    done = run("""
import pydoc, sys, blackjack
sys.modules["gymnasium"] = None
print(blackjack.sdk.Client.__name__, "analyse_hand" in pydoc.render_doc(blackjack))
try:
    blackjack.env
except ImportError as error:
    print(error)
del sys.modules["gymnasium"]
help(blackjack.env.BlackjackEnv)
""")
    assert re.match(r"Client True\n.*pip install gymnasium.*0 stay, 1 hit", done.stdout, re.DOTALL)


def test_a_game_can_be_copied_to_another_process():
    game = blackjack.new_game("reno", seed=1)
    game.deal(10)
    copy = pickle.loads(pickle.dumps(game))
    assert copy.stay() == game.stay()


def test_its_functions_and_a_games_methods_have_the_sdks_signatures():
    for name in set(blackjack.__all__) - {"ApiError", "BlackjackError"}:
        assert signature(getattr(blackjack, name)) == signature(getattr(Client(), name)), name
    game = blackjack.new_game()
    assert isinstance(game, Game)
    for name, method in getmembers(Game, isfunction):
        if not name.startswith("_"):
            assert signature(getattr(type(game), name)) == signature(method), name
    sends_a_request = {name for name, method in getmembers(Game, isfunction) if "self._api." in getsource(method)}
    assert sends_a_request and sends_a_request <= vars(type(game)).keys()


def normalised(value):
    """`repr` also tells 10 from 10.0, and a list from a tuple. Ids and times differ between two games."""
    return re.sub(r"\b[A-Za-z0-9]{22}\b|datetime\.datetime\(.*?\)\)?(?=[,)])|\d{4}-\d\d-\d\dT[\d:]+Z", "…", repr(value))


def replies(client):
    game = client.new_game("american", rules={"decks": 2}, seed=7, cards=("10S", "KH", "6D", "9C"), bankroll=500)
    yield from (game.state, game.deal(10), game.odds(standard="counting"), game.stand(), game.decisions(), game.new())
    for _ in range(5):
        yield game.deal(boxes=[10, {"bet": 5, "side_bets": {"21+3": 1}}])
        while game.in_round:
            yield game.act(game.hint())
    yield from (game.count("zen", deck_estimate="half"), game.outlook(), game.refresh(), game.wait_for_turn())
    yield from (game.review(), game.review(since_new=True), game.review_round(1, standard="perfect"), game.mistakes())
    yield from (list(game.rounds()), list(game.rounds(standard="basic", since_new=True)), next(game.watch()))
    yield from (game.rounds_csv(), game.rounds_csv(standard="perfect"), game.shuffle(), game.restart())
    yield from (client.tables(), client.rules(), client.side_bets(), client.counts())
    yield from (client.bonuses(), client.counts(spanish_decks=True))
    yield client.analyse_hand("A7", dealer="10-6", table="double-exposure")
    yield client.analyse_hand(["10", 6], "K", table="reno", seen={"5": 2})
    yield from (client.analyse_shoe("reno"), client.analyse_side_bets("american"), client.analyse_removal("reno"))
    yield client.practice("reno", kind="indices", limit=3, seed="1")
    yield client.simulate("reno", rounds=50_000, seed=1, indices=client.analyse_indices("reno", limit=2), spread=4)
    yield from (client.read_rules("2D H17"), client.read_games("Name,Min,Max,Rules\nA,10,500,H17\nB,10,500,XYZ"))
    yield (plays := client.read_indices("Hand,Upcard,Index,Action\n16,T,0,Stand"))
    yield (chart := client.read_chart("Hand,2,3\n12,S,S"))
    yield (shoe := client.analyse_shoe("reno", chart=chart))
    quick = {"rules": "min_bet=10", "rounds": "2e4", "seed": 1, "leave_below": -2}
    yield (plan := client.plan("reno", bankroll="$5,000", indices=plays, chart=shoe.own_sheets, boxes=2, **quick))
    yield client.simulate("reno", bets=plan.bets, boxes=plan.boxes, indices=plan.indices, chart=shoe.chart, **quick)


def refusals(client):
    game, quit_game = client.new_game("reno", cards="10S KH 6D 9C"), client.new_game()
    quit_game.quit()
    for call in (
        lambda: client.new_game("renno"),
        lambda: client.new_game(rules={"surrender": True}),
        lambda: client.new_game(cards="AS AS"),
        lambda: client.new_game("reno", bankroll=0),
        lambda: client.analyse_hand("10 10 10", "K"),
        lambda: client.analyse_hand("10 6"),
        lambda: client.practice("reno", cells=[{"kind": "hard", "row": 20, "upcard": 10}]),
        lambda: client.simulate(spread=4, bets={0: 1}),
        lambda: client.plan(bankroll=1000, kelly=1, risk="5%"),
        lambda: client.read_rules("6D 2D"),
        lambda: client.read_games(""),
        lambda: game.deal(5000),
        lambda: game.deal(boxes=[10, "ten"]),
        lambda: game.act("deal", bett=1),
        lambda: game.act("stay", automatic=1),
        lambda: game.odds(),
        lambda: game.hit(),
        lambda: game.change_bet(5),
        lambda: game.take_back_bet(),
        lambda: game.react("wow"),
        lambda: quit_game.take_back_bet(),
        lambda: game.review(standard="best"),
        lambda: game.count("hilo3"),
        lambda: game.count(deck_estimate="third"),
        lambda: game.review_round(1),
        lambda: quit_game.deal(),
        lambda: quit_game.review(),
        lambda: quit_game.quit(),
    ):
        with pytest.raises(blackjack.ApiError) as refused:
            call()
        yield vars(refused.value)


@pytest.mark.parametrize("script", [replies, refusals])
def test_it_answers_as_a_server_does(server, script):
    with Client(server.url, timeout=120) as client:
        for local, remote in zip(script(blackjack), script(client), strict=True):
            assert normalised(local) == normalised(remote)


def test_changing_a_reply_changes_no_later_reply():
    game = blackjack.new_game("reno", cards="10S KH 6D 9C")
    game.deal()
    for read in (
        lambda: blackjack.analyse_shoe("reno").chart.hard["11"]["6"],
        lambda: game.odds().ev,
        lambda: game.odds().dealer_probabilities,
        lambda: game.refresh().offered_actions,
    ):
        read().clear()
        assert read()


def test_a_simulation_has_no_limit_and_stops_when_it_is_interrupted():
    def interrupt(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        blackjack.simulate("simple", rounds=10**12, progress=interrupt)


def test_a_path_stands_for_its_files_text(tmp_path):
    (path := tmp_path / "chart.csv").write_text(text := "Hand,2,3\n12,S,S", "utf-8-sig")
    assert blackjack.analyse_shoe("reno", chart=path) == blackjack.analyse_shoe("reno", chart=text)
    with pytest.raises(ValueError, match=r"games\.csv: cannot be read"):
        blackjack.read_games(tmp_path / "games.csv")


def test_numpys_numbers_are_numbers():
    counts, bets = np.arange(2), np.array([10, 20])
    found = blackjack.simulate("reno", rounds=np.int64(99), seed=np.int8(1), bets=dict(zip(counts, bets, strict=True)))
    assert found == blackjack.simulate("reno", rounds=99, seed=1, bets={0: 10, 1: 20})
    assert [box.bet for box in blackjack.new_game("american").deal(boxes=bets).boxes] == [10, 20]


def test_every_round_is_kept_compactly():
    game, nets = blackjack.new_game("classic", rules={"betting": True}, seed=1), []
    for _ in range(1500):
        game.deal()
        nets.append(game.stay().net)
    assert [(one.round, one.net) for one in game.rounds()] == list(enumerate(nets, 1))[::-1]
    for number in (1, 256, 257, 1500):
        assert game.review_round(number).decisions[0].round == number
    assert len(pickle.dumps(game)) < 250 * 1500
