"""Limits on bets, side bets and boxes, and the bankroll."""

import re

import pytest

from blackjack.game.bets import MAX_BANKROLL, Bet, BetError
from blackjack.game.game import ActionNotAllowed
from blackjack.game.seat import SOLO
from tests.notation import after, played


def bankroll(game):
    return game.bankroll_of(SOLO).chips


def next_bet(game):
    return game.seats[SOLO].next_bet.chips


@pytest.mark.parametrize(
    ("bets", "message", "box", "side_bet"),
    [
        ([Bet(101)], "come to 101, and the bankroll has 100 left", None, None),
        ([Bet(100, {"21+3": 1})], "come to 101", None, None),
        ([Bet(60), Bet(60)], "come to 120", None, None),
        ([], "at least 1 and at most 3", None, None),
        ([Bet()] * 4, "at least 1 and at most 3", None, None),
        ([Bet(), Bet(1001)], "from 1 to 1000", 1, None),
        ([Bet(), Bet(1, {"21+3": 0})], "from 1 to 1000", 1, "21+3"),
        ([Bet(1, {"21+3": 1001})], "from 1 to 1000", 0, "21+3"),
        ([Bet(1, {"perfect-pairs": 1})], "side bets: 21+3, lucky-lucky", 0, "perfect-pairs"),
    ],
)
def test_a_refused_bet_names_the_limit_the_box_and_the_side_bet(bets, message, box, side_bet):
    with pytest.raises(BetError, match=re.escape(message)) as refused:
        played("american", "", "deal", bet=bets, bankroll=100)
    assert (refused.value.box, refused.value.side_bet) == (box, side_bet)


def test_a_side_bet_may_be_below_the_minimum_bet_and_up_to_the_maximum():
    game = played("american", "", "deal", bet=[Bet(10, {"lucky-lucky": 1000, "21+3": 1})], min_bet=10)
    assert [(bet.name, bet.stake.chips) for bet in game.round.boxes[0].side_bets] == [
        ("21+3", 1),
        ("lucky-lucky", 1000),
    ]


def test_the_whole_bankroll_may_be_bet():
    bets = [Bet(60, {"21+3": 10}), Bet(30)]
    assert bankroll(played("american", "10S 9S 7H 8D 9D KH", "deal", bet=bets, bankroll=100)) == 0


def test_the_first_boxs_bet_becomes_the_next_bet():
    assert next_bet(played("american", "", "deal", bet=[Bet(20), Bet(30)])) == 20


@pytest.mark.parametrize("chips", [10, MAX_BANKROLL])
def test_a_bankroll_may_be_at_either_limit(chips):
    game = played("reno", bankroll=chips, min_bet=10)
    assert (bankroll(game), game.allowed_actions(SOLO)[0]) == (chips, "deal")


@pytest.mark.parametrize(
    ("table", "chips", "message"),
    [("classic", 100, "needs betting"), ("reno", 9, "from 10,"), ("reno", MAX_BANKROLL + 1, "to 1000000000")],
)
def test_a_bankroll_outside_the_limits_is_refused(table, chips, message):
    with pytest.raises(ValueError, match=message):
        played(table, bankroll=chips, min_bet=10)


@pytest.mark.parametrize(("chips", "moves"), [(19, set()), (20, {"double", "split"})])
def test_a_double_or_a_split_needs_one_more_bet(chips, moves):
    game = played("vegas-strip", "8S 6H 8D 10C", "deal", bet=10, bankroll=chips)
    assert {"double", "split"} & set(game.allowed_actions(SOLO)) == moves


@pytest.mark.parametrize(("chips", "phase"), [(14, "playing"), (15, "insurance")])
def test_insurance_is_offered_only_with_half_a_bet_left(chips, phase):
    assert played("vegas-strip", "8S AH 8D 9C", "deal", bet=10, bankroll=chips).phase_of(SOLO) == phase


@pytest.mark.parametrize("bets", [[Bet(10), Bet(1)], [Bet(10, {"21+3": 1})]])
def test_chips_on_another_box_or_a_side_bet_cannot_pay_for_a_double(bets):
    game = played("american", "6S 2H 5D 3C 4D 9C", "deal", bet=bets, bankroll=20)
    with pytest.raises(ActionNotAllowed, match="10, and the bankroll has 9 left"):
        after(game, "double")


def test_a_bankroll_runs_out_and_is_restored_by_a_new_game_or_a_restart():
    game = played("vegas-strip", "6S 10H 5D KS 10S 10D 7D KD", "deal surrender", bet=11, bankroll=15)
    assert (bankroll(game), next_bet(game)) == (9.5, 9)
    game = after(game, "deal stay")
    assert (bankroll(game), next_bet(game), game.allowed_actions(SOLO)) == (0.5, 1, ("shuffle", "new", "restart"))
    with pytest.raises(ActionNotAllowed, match=r"1, and the bankroll has 0\.5 left"):
        after(game, "deal")
    assert [bankroll(after(game, action)) for action in ("shuffle", "restart", "new")] == [0.5, 15, 15]
