"""The keys that `play` lists, its refusals, and its questions."""

import pytest

from blackjack.cli.terminal.commands import commands_for, refusal
from blackjack.cli.terminal.keys import KEY_OF, ROOM_KEY_OF, command_of
from blackjack.cli.terminal.messages import confirmation
from blackjack.cli.terminal.scene import Scene
from blackjack.cli.terminal.stakes import Stakes
from blackjack.cli.terminal.table import key_lines
from blackjack.sdk import Client
from tests.cli.terminals import run

PRESSED = {"Enter": "\r", "Shift-N": "N", "Ctrl-N": "\x0e", "Shift-Q": "Q", "Tab": "\t", "0-9": "5"}


@pytest.fixture(scope="module")
def states(server):
    with Client(server.url) as client:
        game = client.new_game("vegas-strip", rules={"surrender_timing": "early"}, cards="9S AH 9D 9C", bankroll=15)
        found = {"ready": game.state, "surrender": game.deal(10), "insurance": game.decline(), "playing": game.insure()}
        found |= {"broke": game.stay(), "no bets": client.new_game("classic").state}
        room = client.new_room("reno", turn_seconds=600)
        seat, _ = room.sit(), room.sit()
        return found | {
            "seated": seat.state,
            "has bet": seat.deal(5),
            "gathering": client.new_room("reno", tournament={}).sit().state,
        }


def test_each_listed_key_runs_the_command_that_it_is_listed_for(states):
    for state in states.values():
        commands = commands_for(state, Stakes(state), {})
        [line] = key_lines(Scene("Table", state, commands=commands), 1000)
        keys = [item.split()[0] for item in line.plain.split("   ")]
        run_by_keys = [command_of(PRESSED.get(key, key.lower()), can_decline="decline" in commands) for key in keys]
        assert run_by_keys == [command for command, label in commands.items() if label]
        assert set(state.allowed_actions) <= set(run_by_keys)


def test_a_refusal_makes_a_verb_only_of_a_move(states):
    verbs = {"deal", "hit", "stay", "double", "split", "surrender", "insure", "shuffle"}
    for state in states.values():
        others = {"take-back", "sit-down", "erase", "previous"} if state.room else set(ROOM_KEY_OF)
        for command in {*KEY_OF, *others} - {*commands_for(state, Stakes(state), {})} - verbs:
            assert f"cannot {command} now" not in refusal(command, state)


@pytest.mark.parametrize(
    ("phase", "command", "start"),
    [
        ("seated", "new", "A room has no new game."),
        ("playing", "split", "You have too few chips to split."),
        ("no bets", "bet", "This table has no bets."),
        ("no bets", "insure", "This table has no insurance."),
        ("ready", "react", "That key works only in a room."),
    ],
)
def test_a_refusal_gives_its_reason(states, phase, command, start):
    assert refusal(command, states[phase]).startswith(start)


@pytest.mark.parametrize("command", ["new", "restart"])
def test_wiping_a_score_needs_confirmation(states, command):
    assert "score and chips will be reset" in confirmation(command, states["broke"], piped=False)


def test_a_script_starts_a_new_game_between_rounds_without_being_asked(play):
    printed = run(*play, "--table", "reno", "--cards", "10S 10H KS 9S", typed="10 stay new").stdout
    assert printed.endswith("Final score: you 0, dealer 0, pushes 0, balance 0.\n")
