from random import Random

import pytest

from blackjack.coach.review import review_round
from blackjack.game import dealer
from blackjack.game.bets import Bet
from blackjack.game.game import Game
from blackjack.game.seat import SOLO
from blackjack.game.shuffle import secret_from_seed
from blackjack.game.situation import situation_in
from blackjack.inputs.base import validated
from blackjack.inputs.games import Deal, NewGame
from blackjack.odds import hand_odds
from tests.notation import after, cases, played, rules_of
from tests.strategies import random_play


def situation(game):
    return situation_in(game.rules.without_stakes, game.round)


def replayed_situations(game):
    """The situations that a review passes to the odds. Equal situations have equal odds, so none are computed."""
    *states, _ = dealer.replay(game.rules, game.round)
    return [situation_in(game.rules.without_stakes, state) for state in states]


@pytest.mark.parametrize("case", cases("boxes"), ids=lambda case: case["game"]["cards"][:20])
def test_a_replay_recreates_each_decision_on_several_boxes(case):
    request, bets = validated(NewGame, case["game"]), validated(Deal, case["deal"]).bets()
    game = Game.start(request.chosen_rules(), secret_from_seed("test"), request.cards, request.bankroll)
    game, live = after(game, "deal", bets), []
    for step in case["steps"][1:]:
        live.append(situation(game))
        assert set(live[-1].moves) == set(game.allowed_actions(SOLO)) - {"new", "restart"}
        game = after(game, step["action"])
    assert replayed_situations(game) == live


def test_a_replay_recreates_each_decision_after_splits_refills_and_restarts():
    one_deck = {"decks": 1, "penetration": 1}
    tables = [
        rules_of("classic"),
        rules_of("vegas-strip", **one_deck),
        rules_of("european", **one_deck, max_hands=4, five_card_win="both"),
    ]
    covered = set()
    for seed, rules in enumerate(tables):
        live = []
        for before, action, game in random_play(rules, Random(seed), 1000):
            live = [*live, situation(before)] if before.open_round and action not in ("new", "restart") else []
            covered.add(action)
            if live and len(game.shoe.cards) > len(before.shoe.cards):
                covered.add("refill")
            if game.phase_of(SOLO) == "finished":
                assert replayed_situations(game) == live
    assert {"split", "refill", "restart", "insure", "double"} <= covered


def test_each_box_counts_in_units_of_its_own_bet_and_side_bets_are_excluded():
    bets = [Bet(10, {"21+3": 5}), Bet(20), Bet(30)]
    game = played("american", "10S AS 10D 9S 8S KS 6D KH", "deal stay surrender", bet=bets)
    review = review_round(game.rules, game.round, SOLO)
    assert (review.bet, review.result) == (10, -1 + 1.5 - 0.5)
    assert [(decision.box, decision.action) for decision in review.decisions] == [(0, "stay"), (2, "surrender")]


def test_insurance_adds_its_own_value_to_a_rounds_expected_result():
    """Only small cards have been dealt, so the hole card is a ten more often than one time in three."""
    small = "2S 4H 2D 4C 2H 2C 3S 3H 3D 3C 4S"
    offered = played("reno", f"{small} 9S AH 9D 8C", "deal hit hit hit hit stay deal")
    insurance = hand_odds(situation(offered)).ev["insure"]
    best_move = max(hand_odds(situation(after(offered, "decline"))).ev.values())
    review = review_round(offered.rules, after(offered, "decline stay").round, SOLO)
    assert insurance > 0 and review.worth == pytest.approx(insurance + best_move)
