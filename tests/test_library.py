"""`import blackjack`, with no server."""

import doctest
import gc
import subprocess
import sys

import numpy as np
import pytest

import blackjack
from blackjack.sdk import Client, Game
from tests.servers import wait_for


def run(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True, timeout=300)


def test_its_own_example():
    assert doctest.testmod(blackjack) == (0, 4)


def test_nothing_is_loaded_until_it_is_needed_and_a_fork_plays_too():
    done = run("""
import os, sys, blackjack
loaded = lambda: [name for name in ("httpx", "numba", "numpy") if name in sys.modules]
print(loaded())
blackjack.new_game().deal()
print(loaded(), flush=True)
if not os.fork():
    print(blackjack.new_game().deal().round, flush=True)
    os._exit(0)
os.wait()
""")
    assert done.stdout.splitlines() == ["[]", "['httpx']", "1"]


def test_a_fork_waits_until_the_librarys_thread_holds_no_lock():
    done = run("""
import os, threading, time, blackjack
from blackjack.library import _transport
blackjack.new_game()
lock, taken = threading.Lock(), threading.Event()

def busy():
    with lock:
        taken.set()
        time.sleep(0.3)

_transport._api.loop.call_soon_threadsafe(busy)
taken.wait()
if not os.fork():
    print(lock.locked(), flush=True)
    os._exit(0)
os.wait()
print(blackjack.new_game().deal().round)
""")
    assert done.stdout.split() == ["False", "1"]


def test_a_fork_waits_until_the_odds_are_loaded():
    done = run("""
import os, signal, sys, threading, time, blackjack
threading.Thread(target=blackjack.analyse_hand, args=("10 6", "K")).start()
while "numba" not in sys.modules:
    time.sleep(0.01)
if not os.fork():
    signal.alarm(60)
    print(blackjack.analyse_hand("10 10", "6").best, flush=True)
    os._exit(0)
os.wait()
""")
    assert done.stdout == "stay\n"


def evening(client):
    game = client.new_game("american", seed=7, bankroll=500)
    for _ in range(5):
        game.deal(boxes=[10, {"bet": 5, "side_bets": {"21+3": 1}}])
        while game.in_round:
            game.act(game.hint())
    with pytest.raises(blackjack.ApiError) as refused:
        game.deal(5000)
    found = client.simulate("reno", rounds=50_000, seed=1, indices=client.analyse_indices("reno", limit=2), spread=4)
    return game.state.hands, game.count("zen"), game.outlook(), game.review().cost, str(refused.value), found


def test_a_bot_plays_and_is_refused_as_on_a_server(server):
    assert evening(blackjack) == evening(Client(server.url, timeout=120))
    assert isinstance(blackjack.new_game(), Game)


def test_no_answer_leads_back_to_a_cache():
    blackjack.analyse_shoe("reno").chart.hard["11"]["6"].clear()
    assert blackjack.analyse_shoe("reno").chart.hard["11"]["6"] == ["double", "hit"]


def test_a_simulation_has_no_limit_and_stops_when_it_is_interrupted():
    def interrupt(_):
        raise KeyboardInterrupt

    for _ in range(6):  # more than may run at once
        with pytest.raises(KeyboardInterrupt):
            blackjack.simulate("simple", rounds=10**12, progress=interrupt)


def test_an_interrupt_frees_a_simulations_place_at_once_and_leaves_nothing_behind():
    done = run("""
import gc, os, signal, threading, time, blackjack
from blackjack.library import _transport
blackjack.simulate("simple", rounds=10)
gc.disable()
signal.alarm(60)

def fall_behind(_):
    time.sleep(1)
    raise KeyboardInterrupt

for progress in (fall_behind, None):
    if not progress:
        threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
    try:
        blackjack.simulate("simple", rounds=10**12, progress=progress)
    except KeyboardInterrupt:
        while _transport._api._casino.laboratory._running:
            time.sleep(0.01)
        print("free")
gc.collect()
""")
    assert (done.stdout.split(), done.stderr) == (["free", "free"], "")


def test_numpys_numbers_are_numbers():
    counts, bets = np.arange(2), np.array([10, 20])
    found = blackjack.simulate("reno", rounds=np.int64(99), seed=np.int8(1), bets=dict(zip(counts, bets, strict=True)))
    assert found == blackjack.simulate("reno", rounds=99, seed=1, bets={0: 10, 1: 20})
    assert [box.bet for box in blackjack.new_game("american").deal(boxes=bets).boxes] == [10, 20]


def test_a_games_rounds_outlast_its_name():
    game = blackjack.new_game(cards="10S 10H KS 9S")
    game.deal()
    game.stay()
    rounds = game.rounds()
    del game
    gc.collect()
    assert [each.round for each in rounds] == [1]


def test_a_game_that_is_dropped_is_forgotten():
    game = blackjack.new_game()
    twin = Game(game._connection, game.state)
    del game
    gc.collect()

    def is_gone():
        try:
            twin.refresh()
        except blackjack.ApiError as error:
            return error.code == "not_found"

    wait_for(is_gone, "the game to go")
