import re
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect

from blackjack.sdk import Client
from examples.bot import FULL_SHOE, play_round
from tests.browser.visitor import launched

EXAMPLES = Path(__file__).parents[2] / "examples"


def run(*command):
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True, timeout=300)


def test_the_walk_through(server):
    printed = run("sh", EXAMPLES / "walkthrough.sh", server.url).stdout
    assert re.search(r"split +\+\d+\.\d+%  best", printed)
    assert printed.count("version_mismatch") == 1
    assert "The dealer busts: 2 won. Net: +75." in printed
    assert printed.endswith("204\n")


def test_the_bot_prints_its_result_beside_the_exact_value(server):
    process = run(
        sys.executable, EXAMPLES / "bot.py", "--url", server.url, "--table", "reno", "--rounds=75", "--seed=1"
    )
    result, error, exact, edge = map(float, re.findall(r"([+-]?[\d.]+)%", process.stdout))
    assert exact == -edge == round(100 * Client(server.url).analyse_shoe("reno").ev, 3)
    assert 10 < error < 16  # a round's standard deviation is about 1.1 bets
    assert abs(result - exact) < 3 * error
    assert "100%" in process.stderr


@pytest.mark.parametrize(
    ("table", "cards", "bets"),
    [
        ("reno", "AS AH KD 9C", 1.5),
        ("reno", "6S 6H 5D KC 9S KH", 2),
        ("classic", "10S 10H KS KC", -1),
        ("spanish-21", "6S KH 7S 9C 8S", 3),
        ("free-bet", "6S 9H 5D KC 2S", -1),
        ("double-exposure", "KS KH 9D QC 2S", 1),
    ],
)
def test_the_bot_counts_in_bets_and_starts_each_round_from_a_full_shoe(server, table, cards, bets):
    game = Client(server.url).new_game(table, rules=FULL_SHOE, cards=cards)
    assert play_round(game) == bets
    assert game.state.deck.shuffle_due


@pytest.fixture
def site():
    handler = partial(SimpleHTTPRequestHandler, directory=EXAMPLES / "front-end")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as files:
        Thread(target=files.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{files.server_port}"
        files.shutdown()


@pytest.fixture(scope="module")
def browser():
    with launched() as running:
        yield running


def test_the_front_end_plays_from_another_origin(server, site, browser):
    with browser.new_page() as page:
        page_errors = []
        page.on("pageerror", lambda error: page_errors.append(error))
        stacked = '{"table": "reno", "cards": "10S 10H KS 9S"}'
        page.route(f"{server.url}/games", lambda route: route.continue_(post_data=stacked))
        page.goto(f"{site}/?api={server.url}")
        page.get_by_role("button", name="deal").click()
        page.wait_for_function(
            "document.images.length === 4 && [...document.images].every((card) => card.naturalWidth)"
        )
        expect(page.get_by_role("button")).to_have_text(["hit", "stay", "split", "new", "restart"])
        page.get_by_role("button", name="stay").click()
        page.get_by_role("heading", name="You: 20 win").wait_for()
        expect(page.get_by_role("status")).to_have_text("Balance: 1")
        assert page_errors == []


def test_the_front_end_plays_in_a_room(server, site, browser):
    room = Client(server.url).new_room("reno", cards="10S 10D 10H 8S KS 9S", turn_seconds=600)
    friend = room.sit()
    with browser.new_page() as page:
        page.goto(f"{site}/?api={server.url}&room={room.id}")
        page.get_by_role("button", name="deal").click()
        expect(page.get_by_role("button")).to_have_count(0)
        friend.deal()
        friend.stay()
        page.get_by_role("button", name="stay").click()
        page.get_by_role("heading", name="You: 20 win").wait_for()


def test_two_scripts_and_a_bot_share_a_table(server):
    printed = run(sys.executable, EXAMPLES / "room.py", "--url", server.url, "--rounds=5").stdout
    room = Client(server.url).room(re.search(r"room=(\w+)", printed)[1]).state
    assert (room.round, [seat.taken for seat in room.seats[:3]]) == (5, [True, False, False])
    assert f"Seat 0, the bot: {room.seats[0].balance:+}" in printed
    assert printed.count("a script") == 2


def test_the_q_learner_gets_closer_to_perfect_play():
    printed = run(sys.executable, EXAMPLES / "q_learning.py", "--rounds=10000").stdout
    first, *_, last = map(float, re.findall(r"is ([\d.]+)% from perfect", printed))
    assert 0 < last < 0.7 * first


def test_the_front_end_is_under_60_lines():
    assert 0 < sum(len(file.read_text().splitlines()) for file in (EXAMPLES / "front-end").iterdir()) < 60
