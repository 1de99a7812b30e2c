import re
from uuid import uuid4

import pytest

from blackjack.sdk import Client
from tests.cli.terminals import Terminal, run, run_subprocess
from tests.servers import Server, free_port

TWENTY = ("--table", "reno", "--cards", "10S 10H KS 9S")
EIGHTS = ("--table", "vegas-strip", "--cards", "8S AH 8D 6C 8H 8C 3S 2D 10D 9C KH")


@pytest.fixture
def name():
    return uuid4().hex[:8]


def test_a_round_by_single_keys(play):
    with Terminal(*play, *TWENTY) as terminal:
        terminal.wait_for_text("Enter deal for 1 ")
        terminal.press("259\x7f")
        terminal.wait_for_text("Enter deal for 25 ")
        terminal.press("+\r")
        terminal.wait_for_text("You have 20 against 10.", "bet 50", "│K    │", "│░░░░░│")
        terminal.press("?o")
        terminal.wait_for_text("Hint: stay.", "Value    stay +")
        terminal.press("S")
        terminal.wait_for_text("You win 50: higher than the dealer.", "Balance +50")
        terminal.press("Q")
        assert terminal.wait_for_exit() == 0
        terminal.wait_for_text("Final score: you 1, dealer 0, pushes 0, balance +50.")
        assert terminal.restored


def test_arrows_function_keys_and_modified_keys_make_no_move(play):
    with Terminal(*play, "--table", "vegas-strip", "--cards", "5S 9H 5D 9C") as terminal:
        terminal.wait_for_text("Enter deal")
        terminal.press("\r\x1b[D\x1b[H\x1bOP\x1bOR\x1b[1;5D\x1bh\x12\x13?")
        terminal.wait_for_text("Hint: double.", "You  10", "bet 1")


def test_abandoning_a_round_needs_confirmation(play):
    with Terminal(*play, *TWENTY) as terminal:
        terminal.wait_for_text("Enter deal")
        terminal.press("\r\x11")
        terminal.wait_for_text("Quit in mid-round? (y/n)")
        terminal.press("nN")
        terminal.wait_for_text("Start a new game in mid-round? (y/n)", "You  20")
        terminal.press("y")
        terminal.wait_for_text("Shuffled.", "52 cards left")


@pytest.mark.parametrize(("ending", "status"), [("\x03", 130), ("\x04", 0), (None, 130)], ids=["^C", "^D", "kill"])
def test_however_the_program_ends_the_round_counts_and_the_terminal_is_restored(play, server, name, ending, status):
    with Terminal(*play, "--name", name) as terminal:
        terminal.wait_for_text("Ready to deal.")
        terminal.press("\r")
        terminal.wait_for_text("H hit")
        terminal.press(ending) if ending else terminal.process.terminate()
        assert terminal.wait_for_exit() == status
        record = Client(server.url).player(name)
        assert record.wins + record.losses == 1
        terminal.wait_for_text(f"Final score: you {record.wins}, dealer {record.losses}")
        assert terminal.restored


def test_four_hands_fit_any_size_without_colour_or_unicode(play):
    with Terminal(*play, *EIGHTS, NO_COLOR="1", PYTHONIOENCODING="ascii") as terminal:
        terminal.wait_for_text("Enter deal")
        terminal.press("\rNppphsss")
        terminal.wait_for_text("> Hand 4  18", "|  S  |", "Shift-Q")
        terminal.resize(56, 24)
        terminal.wait_for_text("> Hand 4  18", "|S |S |  D  |", "Shift-Q")
        terminal.resize(30, 16)
        terminal.wait_for_text("> Hand 4 8D KH  18", "Shift-Q")
        assert terminal.output.isascii()
        assert not re.search(r"\x1b\[(\d+;)*[34]\d[;m]", terminal.output)


def test_a_dumb_terminal_gets_a_transcript_with_the_keys(play):
    with Terminal(*play, *TWENTY, TERM="dumb") as terminal:
        terminal.wait_for_text("Enter deal")
        terminal.press("\r")
        terminal.wait_for_text("You      10♠ K♠  20", "H hit")
        assert "\x1b" not in terminal.output


def test_another_windows_move_is_shown_and_ours_is_not_made(play, server, name):
    with Terminal(*play, *TWENTY, "--name", name) as terminal, Client(server.url) as other:
        terminal.wait_for_text("Enter deal")
        other.sign_in(name)
        next(other.my_games()).deal()
        terminal.press("\r")
        terminal.wait_for_text("The game was changed elsewhere. You have 20")


def test_play_goes_on_when_the_server_comes_back(tmp_path):
    with Server(database=tmp_path / "db") as server, Terminal("play", "--url", server.url, *TWENTY) as terminal:
        terminal.wait_for_text("Enter deal")
        server.stop()
        terminal.press("\r")
        terminal.wait_for_text("Cannot reach")
        server.start()
        terminal.press("\r")
        terminal.wait_for_text("You have 20")


def test_a_password_is_asked_for_and_not_shown(name):
    with Server("--no-open-names") as server:
        command = ("play", "--url", server.url, "--name", name)
        for prompts in ({"Choose one": "sesame", "Repeat": "sesame"}, {"Password": "x", "wrong.\nPassword": "sesame"}):
            with Terminal(*command) as terminal:
                for prompt, answer in prompts.items():
                    terminal.wait_for_text(prompt)
                    terminal.type_password(answer)
                terminal.wait_for_text(f"{name} 0-0")
                assert "sesame" not in terminal.output
        assert "Final score" in run(*command, typed="sesame\n").stdout
        assert "needs a password" in run(*command).stderr


@pytest.mark.parametrize("typed", ["10\ns\n", "10 stay quit", "\ufeff10\r\nhti\r\nstand\r\n", "5 r t y 10 ?s"])
def test_piped_keys_and_words(play, typed):
    result = run(*play, "--table", "vegas-strip", "--cards", "10S 10H KS 9S", typed=typed)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.endswith("Final score: you 1, dealer 0, pushes 0, balance +10.\n")
    assert "\x1b" not in result.stdout


def test_a_bet_outside_the_limits_deals_nothing(play):
    result = run(
        *play, *TWENTY, "--rules", "min_bet=1", "--rule", "max_bet=50", "--bankroll", "$1,000", typed="500\n0\n"
    )
    assert "Bets are from 1 to 50.\n" in result.stdout
    assert "\nDealer" not in result.stdout


def test_the_built_in_server_keeps_the_record_and_a_name_is_not_read_as_markup(tmp_path):
    command = ("play", "--database", str(tmp_path / "db"), "--name", "[red]:cat:李")
    result = run_subprocess(*command, typed="deal stay", PYTHONIOENCODING="ascii")
    assert (result.returncode, result.stderr) == (0, "")
    assert "Record of [red]:cat:?:" in result.stdout
    with Terminal(*command) as terminal:
        terminal.wait_for_text("Ready to deal.")
        terminal.press("\rsq")
        assert terminal.wait_for_exit() == 0
        won, lost = re.search(r"Record of \[red]:cat:李: (\d) won, (\d) lost, 0 pushed.\s*$", terminal.screen).groups()
        assert int(won) + int(lost) == 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--table", "rino"), "Did you mean 'reno'?"),
        (("--name", "a/b"), "slash"),
        (("--cards", "1X"), "'1X' is not a card"),
        (("--count", "hilow"), "Did you mean 'hi-lo'?"),
        (("--url", "nowhere"), "as in http://"),
        (("--url", "http://127.0.0.1:{port}"), "Cannot reach"),
    ],
)
def test_bad_input_gets_a_one_line_error(play, options, cause):
    result = run(*play, *(option.format(port=free_port()) for option in options))
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert cause in result.stderr
