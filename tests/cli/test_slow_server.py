"""`blackjack play` while replies are kept back."""

import pytest

from blackjack.sdk import Client
from tests.cli.terminals import Terminal, run
from tests.sdk.faulty_proxy import FaultyProxy, answers
from tests.servers import wait_for

TWELVE = ("--table", "reno", "--cards", "10S 10H 2S 9S 8D")


@pytest.fixture
def proxy(server):
    with FaultyProxy(server) as running:
        yield running


def play_through(proxy, *options):
    return Terminal("play", "--url", proxy.url, *options, slow_seconds=0.05)


def press_on(terminal, text, keys):
    terminal.wait_for_text(text)
    terminal.press(keys)


def test_play_goes_on_without_the_advice_and_a_late_hint_is_not_given_for_the_next_hand(proxy):
    with play_through(proxy, *TWELVE) as terminal:
        press_on(terminal, "Enter deal", "\r")
        with proxy.holding("/odds"), proxy.holding("/count"), proxy.holding("/decisions"):
            press_on(terminal, "H hit", "?c")
            press_on(terminal, "Waiting for the hint and the count", "h")
            terminal.wait_for_text("You have 20", "the verdict on your move")
        press_on(terminal, "Running count -1", "?")
        terminal.wait_for_text("Hint: stay.")
        assert "Hint: hit" not in terminal.output


def test_keys_typed_during_a_slow_move_are_dropped(proxy):
    with play_through(proxy, *TWELVE) as terminal:
        press_on(terminal, "Enter deal", "\r")
        with proxy.holding("/stay"):
            press_on(terminal, "H hit", "sNy")
            press_on(terminal, "Waiting for the server to answer your move (stay)", "Ny50\r")
        press_on(terminal, "Enter deal for 1 ", "q")
        assert terminal.wait_for_exit() == 0
        terminal.wait_for_text("Final score: you 0, dealer 1, pushes 0, balance -1.")
    assert [path.rpartition("/")[2] for method, path in proxy.requests if method == "POST"] == ["games", "deal", "stay"]


def press_while_held(proxy, terminal, move, key, typed_ahead):
    with proxy.holding(move):
        terminal.press(key)
        wait_for(lambda: any(path.endswith(move) for _, path in proxy.requests), "the request")
        terminal.press(typed_ahead)


def test_keys_typed_during_a_quick_move_never_answer_an_offer_bet_or_start_a_game(proxy):
    with Terminal("play", "--url", proxy.url, "--table", "reno", "--cards", "10S AH 9S 7D") as terminal:
        terminal.wait_for_text("Enter deal")
        press_while_held(proxy, terminal, "/deal", "\r", "niN\x0eyc")
        press_on(terminal, "Running count", "n")
        terminal.wait_for_text("H hit")
        press_while_held(proxy, terminal, "/stay", "s", "Nyty50\r")
        terminal.wait_for_text("You win 1", "Enter deal for 50 ")
    moves = [path.rpartition("/")[2] for method, path in proxy.requests if method == "POST"]
    assert moves == ["games", "deal", "decline", "stay"]


def test_a_yes_typed_before_the_wait_is_announced_does_not_answer_the_question_to_quit(proxy):
    with play_through(proxy, *TWELVE) as terminal:
        press_on(terminal, "Enter deal", "\r")
        with proxy.holding("/hit"):
            press_on(terminal, "H hit", "hqy")
            press_on(terminal, "Quit in mid-round? (y/n)", "n")
        terminal.wait_for_text("You have 20")


def test_quitting_says_that_a_slow_review_was_skipped(proxy):
    with play_through(proxy, *TWELVE) as terminal, proxy.holding("/count"), proxy.holding("/review"):
        press_on(terminal, "Enter deal", "c")
        press_on(terminal, "Waiting for the count", "q")
        assert terminal.wait_for_exit() == 0
        assert "did not answer" not in terminal.wait_for_text("The review was not ready", "Final score")


@pytest.mark.parametrize(("keys", "status"), [("qy", 0), ("\x03", 130)], ids=["Q", "^C"])
def test_a_player_can_leave_a_room_whose_server_has_stopped_answering(server, proxy, keys, status):
    room = Client(server.url).new_room("reno")
    with play_through(proxy, "--room", room.id) as terminal:
        terminal.wait_for_text("Enter deal")
        with proxy.holding(""):
            terminal.press("\r")
            press_on(terminal, "Waiting for the server to take your bet", keys)
            assert terminal.wait_for_exit() == status
        terminal.wait_for_text("Final score", "did not answer in time")
        assert terminal.restored


def test_a_slow_start_is_announced_and_keys_typed_before_the_table_is_shown_are_dropped(proxy):
    with play_through(proxy, *TWELVE) as terminal:
        with proxy.holding("/games"):
            press_on(terminal, "Waiting for the server... Ctrl-C cancels.", "50\r")
        press_on(terminal, "Enter deal for 1 ", "q")
        assert terminal.wait_for_exit() == 0
    assert not any(path.endswith("/deal") for _, path in proxy.requests)


def test_a_command_that_is_killed_while_it_waits_to_start_shows_the_cursor_again(proxy):
    with proxy.holding("/games"), play_through(proxy) as terminal:
        terminal.wait_for_text("Waiting for the server")
        terminal.process.terminate()
        assert terminal.wait_for_exit() == 130
        assert terminal.output.rfind("\x1b[?25h") > terminal.output.rfind("\x1b[?25l")


def test_advice_that_fails_is_reported_and_can_be_asked_for_again(proxy):
    with Terminal("play", "--url", proxy.url, *TWELVE) as terminal:
        press_on(terminal, "Enter deal", "\r")
        terminal.wait_for_text("H hit")
        proxy.inject(answers(500))
        terminal.press("?")
        press_on(terminal, "Could not get the hint.", "?")
        terminal.wait_for_text("Hint: hit.")


def test_piped_keys_are_all_played_however_slow_the_server(play, monkeypatch):
    monkeypatch.setattr("blackjack.cli.waiting.SLOW_SECONDS", 0)
    monkeypatch.setattr("blackjack.cli.terminal.advice._FLICKER_SECONDS", 0)
    result = run(*play, *TWELVE, typed="10 hint hit hint stay")
    assert "Hint: hit." in result.stdout and "Hint: stay." in result.stdout and "balance +10." in result.stdout
    assert "Waiting" not in result.stdout + result.stderr
