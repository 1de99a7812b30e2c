"""The compiled rules follow the engine, or else refuse to compile."""

from itertools import count
from random import Random

import numpy as np
import pytest

from blackjack.game import settle
from blackjack.game.money import NOTHING
from blackjack.odds import endings, hand_odds, layers
from blackjack.odds.classes import CLASS, CLASS_AFTER, MixedClass
from blackjack.odds.hands import AFTER, BUST
from blackjack.odds.layers import DEAL, Origin, layers_for
from tests.notation import rules_of
from tests.odds.dealing import deals, decision, values_of
from tests.odds.test_every_order import paid
from tests.strategies import random_rules

RULES = rules_of("vegas-strip")
_UNIQUE = count(2000)


def every_member(members):
    return members


@pytest.fixture
def paying(monkeypatch):
    """Changes what the engine pays where `odd` gives a result, and returns rules that no cache has seen."""

    def change(odd):
        usual = settle.settle

        def changed(rules, hand, dealer, **options):
            result, net = usual(rules, hand, dealer, **options), odd(hand, dealer)
            return result if net is None else result._replace(net=net)

        for module in (settle, layers, endings):
            monkeypatch.setattr(module, "settle", changed)
        return rules_of("vegas-strip", max_bet=next(_UNIQUE))

    return change


def test_a_card_takes_every_member_of_a_class_to_the_same_class():
    """The simulator and the dealer follow classes, not hands."""
    hands, cards = np.nonzero(AFTER != BUST)
    assert (CLASS[AFTER[hands, cards]] == CLASS_AFTER[CLASS[hands], cards]).all()


@pytest.mark.parametrize("seed", range(8))
def test_the_engine_treats_every_member_of_a_class_alike(seed):
    """The odds ask about two members of each class. A new rule that tells others apart fails here."""
    random = Random(seed)
    rules = random_rules(random, betting=True) if seed else rules_of("spanish-21")
    origin = random.choice([DEAL, Origin("split", first=False, free=rules.free_splits)])
    assert layers_for(rules, origin, every_member) == layers_for(rules, origin)


@pytest.mark.parametrize(
    "odd",
    [
        pytest.param(lambda hand, _: -hand.stake.times(1, 2) if hand.bust else None, id="a bust loses half"),
        pytest.param(
            lambda hand, _: hand.stake.times(3) if hand.doubles and hand.total == 21 else None, id="a doubled 21"
        ),
        pytest.param(lambda hand, _: NOTHING if hand.surrendered else None, id="surrender is free"),
        pytest.param(
            lambda hand, dealer: NOTHING if dealer.total == 26 and settle.waits_for_dealer(RULES, hand) else None,
            id="a dealer's 26 pushes",
        ),
    ],
)
def test_the_odds_follow_whatever_the_engine_pays(odd, paying):
    rules = paying(odd)
    ways, situation = decision(rules, deals(rules, (10, 7, 2), values_of("4 5 9 9 10 10 10")))
    expected = {move: paid(rules, ways, situation, move) for move in situation.moves}
    assert hand_odds(situation).ev == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("odd", "pick"),
    [
        pytest.param(lambda hand, _: NOTHING if len(hand.cards) > 2 and 1 in hand.values else None, (), id="an ace"),
        pytest.param(lambda hand, _: NOTHING if hand.values == (2, 5, 5, 9) else None, [every_member], id="one hand"),
        pytest.param(lambda _, dealer: NOTHING if dealer.total == 17 else None, (), id="a bust waits for the dealer"),
    ],
)
def test_a_rule_that_divides_a_class_is_an_error(odd, pick, paying):
    with pytest.raises(MixedClass):
        layers_for(paying(odd), DEAL, *pick)
