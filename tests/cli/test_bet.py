import pytest

from blackjack.cli.terminal.bet import Bet
from blackjack.cli.terminal.keys import command_of
from blackjack.sdk import Client


def test_a_bet_steps_through_round_amounts_and_stops_at_the_limits(server):
    bet = Bet(Client(server.url).new_game("reno", rules={"min_bet": 3, "max_bet": 22}).state)
    amounts = [(bet.step(up=up), bet.chips)[1] for up in [True] * 6 + [False] * 6]
    assert amounts == [5, 10, 15, 20, 22, 22, 20, 15, 10, 5, 3, 3]


@pytest.mark.parametrize(
    ("up", "down"), [("\x1b[A", "\x1b[B"), ("\x1bOA", "\x1bOB"), ("\xe0H", "\xe0P"), ("\0H", "\0P")]
)
def test_the_arrows_step_the_bet_in_every_terminal(up, down):
    assert [command_of(key, insurance=False) for key in (up, down)] == ["raise", "lower"]
