"""Boxes, side bets and the bankroll in the terminal."""

import json

from blackjack.cli.terminal.scene import animation_frames
from blackjack.sdk import Client
from tests.cli.terminals import Terminal, run


def test_going_broke_on_two_boxes_with_a_side_bet(play):
    with Terminal(*play, "--table", "american", "--bankroll", "40", "--cards", "10S 9S AH 7D 9D KH") as terminal:
        terminal.wait_for_text("Chips 40", "Box 1 [   1]  21+3     -", "Tab next spot")
        terminal.press("o10\t\t\t\t5\r")
        terminal.wait_for_text("Box 2 needs a main bet to go with its side bet.", "21+3: house edge 4.62%")
        terminal.press("\x1b[D26\r")
        terminal.wait_for_text("The bets total 41, but you have only 40.")
        terminal.press("25\r")
        terminal.wait_for_text("Box 2  21+3 for 5: lost -5", "You are out of", "after 1 round", "Chips 0")
        terminal.press("\r")
        terminal.wait_for_text("You cannot deal now.")
        terminal.press("N")
        terminal.wait_for_text("Start a new game? Your score and chips will be reset. (y/n)")
        terminal.press("y")
        terminal.wait_for_text("Chips 40", "Enter deal for 1 ")


def test_each_offer_names_its_box_and_the_next_deal_repeats_the_bets(play):
    cards = "10S 8S AH 6D 8D 7C 2C 3C"
    options = ("--table", "vegas-strip", "--rule", "surrender_timing=early", "--rule", "side_bets=perfect-pairs")
    printed = run(*play, *options, "--cards", cards, typed="10//20/5 surrender no insure split stay stay deal").stdout
    for message in (
        "Surrender box 1 for half the bet?",
        "Surrender box 2 for half the bet?",
        "Insure box 2 for 10?",
        "Box 2b has 11 against an ace.",
        "Box 2  Perfect Pairs for 5: Mixed pair +30",
        "Insurance loses 10. Side bets: +30. Net: -25.",
    ):
        assert message in printed
    assert "Box 2  Perfect Pairs for 5" in printed.partition("Net: -25.")[2]


def test_a_number_with_a_comma_is_not_a_bet(play):
    printed = run(*play, "--table", "vegas-strip", typed="1,000").stdout
    assert "'1,000' is not a key" in printed
    assert "\nDealer" not in printed


def test_a_six_card_charlie_is_described_as_six_cards(play):
    printed = run(*play, "--rule", "charlie_cards=6", "--cards", "2S 9H 2D 9C 2H 2C 3S 3D", typed="deal h h h h").stdout
    assert "You win: six cards." in printed


def test_chips_and_side_bets_do_not_change_before_the_cards_are_shown(server):
    game = Client(server.url).new_game("american", cards="AS QS KS 9H", bankroll=100)
    before, after = game.state, game.deal(10, side_bets={"21+3": 5})
    assert (after.bankroll, after.boxes[0].side_bets[0].net) == (315, 200)
    shown = {
        (state.bankroll, *(bet.result or bet.net for bet in state.boxes[0].side_bets))
        for state in animation_frames(before, after)
    }
    assert shown == {(85, None)}


def test_the_side_bets_command_matches_the_api(server):
    printed = run("side-bets", "--table", "macau", "--seen", "QHx5", "--json").stdout
    reply = server.http.post("/analysis/side-bets", json={"table": "macau", "seen": {"QH": 5}})
    assert json.loads(printed) == reply.json()
