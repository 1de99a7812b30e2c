"""`import blackjack`, with no server."""

import doctest
import gc
import subprocess
import sys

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
