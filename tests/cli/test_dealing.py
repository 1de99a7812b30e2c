"""The moments that `play` shows between one state and the next."""

from blackjack.cli.terminal.scene import dealing
from blackjack.sdk import Client


def test_totals_and_scores_never_run_ahead_of_the_cards(server):
    game = Client(server.url).new_game("reno", cards="5S 6H 5D 4C 9S 2D KH")
    before, after = game.deal(), game.double()
    moments = list(dealing(before, after))
    dealer = [([card.code for card in state.dealer.cards], state.dealer.total) for state in moments]
    assert dealer[1:] == [(["6H", "4C"], 10), (["6H", "4C", "2D"], 12)]
    assert dealer[0] == (["6H", None], 6)
    assert {(state.balance, state.hands[0].total, state.hands[0].outcome) for state in moments} == {(0, 19, None)}
    assert (after.balance, after.dealer.total) == (2, 22)
