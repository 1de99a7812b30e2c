"""Random hands, rules and shoes, with fixed seeds, compared with the plain enumeration."""

from random import Random

import pytest

from blackjack.game.actions import INSURANCE_MOVES, moves_for, plays_for
from blackjack.game.cards import ACE, TEN, VALUES, count_values
from blackjack.game.situation import Situation
from blackjack.odds import hand_odds
from tests.odds.enumeration import Enumeration, hand_in
from tests.strategies import random_rules


def random_situations(random, max_unseen, count):
    """Each set of rules is used for several situations, because tabulating it is slower than the odds themselves."""
    for _ in range(count // 5):
        rules = random_rules(random)
        yield from (random_situation(random, rules, max_unseen) for _ in range(5))


def random_situation(random, rules, max_unseen):
    """The discards are of a few ranks only, which keeps the enumeration short."""
    while True:
        hand = tuple(sorted(random.choices(VALUES, k=random.choice((2, 2, 2, 3, 4, 5)))))
        dealer = tuple(sorted(random.choices((ACE, TEN, *VALUES), k=1 + rules.dealer_cards_exposed)))
        ranks = [ACE, TEN, *random.sample(VALUES, 3)]
        unseen = random.choices(ranks, k=random.randint(rules.hides_hole_card, max_unseen))
        discards = random.choices(random.sample(VALUES, 3), k=45)
        hole = random.choice(unseen) if rules.hides_hole_card and random.random() < 0.15 else None
        hands = random.choice((1, 1, rules.max_hands))
        free = rules.free_splits and hands > 1
        situation = Situation(rules, (), hand, dealer, count_values(unseen), count_values(discards), hole, hands)
        situation = situation._replace(pair=hand[-1] if hands > 1 else None, free=free)
        if "double" in plays_for(rules, hand_in(situation._replace(hand=(4, 6)))) and random.random() < 0.4:
            situation = situation._replace(doubles=random.randint(1, rules.max_doubles))
        moves = moves_for(rules, hand_in(situation), dealer[0], may_split=hands < rules.max_hands)
        second_cards = set(dealer[1:]) or ({hole} if hole else set(unseen))
        has_blackjack = rules.hole_card and rules.blackjack_pays and second_cards == {ACE + TEN - dealer[0]}
        if moves and len(hand) >= 2 + situation.doubles and not has_blackjack:
            return situation._replace(moves=moves)


@pytest.mark.parametrize("max_unseen", [2, 5, 9, 24])
@pytest.mark.parametrize("seed", range(4))
def test_values_and_dealer_probabilities(seed, max_unseen):
    random = Random(f"{seed} {max_unseen}")
    for situation in random_situations(random, max_unseen, 30):
        odds, slow = hand_odds(situation), Enumeration(situation)
        assert {move: odds.ev[move] for move in odds.ev if move != "split"} == pytest.approx(slow.ev(), abs=1e-12), (
            situation
        )
        assert_same_dealer(odds, slow)


def test_the_dealer_has_not_peeked_while_insurance_is_offered():
    random = Random("insurance")
    for situation in random_situations(random, 8, 150):
        rules, _, hand, _, unseen, discards, *_ = situation
        if rules.blackjack_pays and not rules.dealer_cards_exposed:
            offered = Situation(rules, INSURANCE_MOVES, hand[:2], (ACE,), unseen, discards)
            assert_same_dealer(hand_odds(offered), Enumeration(offered))


def assert_same_dealer(odds, slow):
    chances = slow.dealer_probabilities()
    possible = {ending: chance for ending, chance in odds.dealer_probabilities.items() if chance != 0}
    assert possible == pytest.approx(chances, abs=1e-12), slow.situation
