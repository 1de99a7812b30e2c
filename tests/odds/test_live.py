"""Real games at random rules, dealt to the last card."""

import math
from random import Random

import pytest

from blackjack.game.game import Game
from blackjack.game.seat import SOLO
from blackjack.game.settle import DEALER_ENDINGS
from blackjack.game.shuffle import secret_from_seed
from blackjack.game.situation import situation_in
from blackjack.odds import hand_odds
from tests.strategies import random_rules


def decisions(rules, random, rounds):
    """Yield the situation at each decision of a game in which every pair is split and other moves are random."""
    game = Game.start(rules, secret_from_seed(str(random.random())))
    while game.round_number < rounds:
        if not game.open_round:
            game = game.act(SOLO, "deal")
            continue
        situation = situation_in(rules, game.round)
        yield situation
        game = game.act(SOLO, "split" if "split" in situation.moves else random.choice(situation.moves))


@pytest.mark.parametrize("seed", range(8))
def test_every_decision_has_valid_odds(seed):
    random = Random(seed)
    situations = [
        situation
        for _ in range(6)
        for situation in decisions(random_rules(random, decks=1, penetration=1), random, rounds=100)
    ]
    # Few of those tables allow splits, and fewer still have one on the shoe's last cards.
    situations += decisions(random_rules(random, decks=1, penetration=1, max_hands=4), random, rounds=400)
    estimates = 0
    for situation in situations:
        odds = hand_odds(situation)
        most = max(2**situation.rules.max_doubles, 3 * situation.rules.bonus_21)
        estimates += odds.estimated
        assert tuple(odds.ev) == situation.moves
        assert odds.ev[odds.best] >= max(odds.ev.values()) - 1e-12
        for move, value in odds.ev.items():
            assert type(value) is float and str(value) != "-0.0"
            assert abs(value) <= most * {"split": 4, "decline": 4}.get(move, 1) + 1e-12, situation
        assert tuple(odds.dealer_probabilities) == DEALER_ENDINGS
        assert all(0 <= chance <= 1 for chance in odds.dealer_probabilities.values())
        assert math.isclose(sum(odds.dealer_probabilities.values()), 1)
        assert situation.waiting or situation.hand[0] == situation.hand[-1] or not odds.estimated
    assert any(situation.hole for situation in situations)
    assert any(situation.waiting for situation in situations)
    assert estimates
