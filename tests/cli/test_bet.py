import pytest

from blackjack.cli.terminal.bet import BetField
from blackjack.cli.terminal.keys import command_of


def test_a_bet_steps_through_round_amounts_and_stops_at_the_limits():
    bet = BetField(minimum=3, maximum=22, amount=3)
    amounts = [(bet.step(up=up), bet.chips)[1] for up in [True] * 6 + [False] * 6]
    assert amounts == [5, 10, 15, 20, 22, 22, 20, 15, 10, 5, 3, 3]


@pytest.mark.parametrize(
    ("up", "down"), [("\x1b[A", "\x1b[B"), ("\x1bOA", "\x1bOB"), ("\xe0H", "\xe0P"), ("\0H", "\0P")]
)
def test_the_arrows_step_the_bet_in_every_terminal(up, down):
    assert [command_of(key, can_decline=False) for key in (up, down)] == ["raise", "lower"]
