"""The frames that `play` shows between one state and the next."""

from blackjack.cli.terminal.scene import animation_frames
from blackjack.sdk import Client


def test_totals_and_scores_do_not_change_before_the_cards_are_shown(server):
    game = Client(server.url).new_game("reno", cards="5S 6H 5D 4C 9S 2D KH")
    before, after = game.deal(), game.double()
    frames = list(animation_frames(before, after))
    dealer = [([card.code for card in state.dealer.cards], state.dealer.total) for state in frames]
    assert dealer[1:] == [(["6H", "4C"], 10), (["6H", "4C", "2D"], 12)]
    assert dealer[0] == (["6H", None], 6)
    assert {(state.balance, state.hands[0].total, state.hands[0].outcome) for state in frames} == {(0, 19, None)}
    assert (after.balance, after.dealer.total) == (2, 22)
