from blackjack.cli.terminal.bet import Bet
from blackjack.sdk import Client


def test_a_bet_steps_through_round_amounts_and_stops_at_the_limits(server):
    bet = Bet(Client(server.url).new_game("reno", rules={"min_bet": 3, "max_bet": 22}).state)
    amounts = [(bet.step(up=up), bet.chips)[1] for up in [True] * 6 + [False] * 6]
    assert amounts == [5, 10, 15, 20, 22, 22, 20, 15, 10, 5, 3, 3]
