"""Random hands, rules and shoes, with fixed seeds, compared with the plain enumeration."""

from random import Random

import pytest

from blackjack.game.actions import INSURANCE_MOVES, moves_for
from blackjack.game.cards import ACE, TEN, VALUES, count_values
from blackjack.game.situation import Situation
from tests.odds.dealing import odds_without_basic
from tests.odds.enumeration import Enumeration, hand_of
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
        upcard = random.choice((ACE, TEN, *VALUES))
        ranks = [ACE, TEN, *random.sample(VALUES, 3)]
        unseen = random.choices(ranks, k=random.randint(rules.hole_card, max_unseen))
        discards = random.choices(random.sample(VALUES, 3), k=45)
        hole = random.choice(unseen) if rules.hole_card and random.random() < 0.15 else None
        hands = random.choice((1, 1, rules.max_hands))
        moves = moves_for(rules, hand_of(hand[::-1], split=hands > 1), hands, upcard)
        holes = {hole} if hole else set(unseen)
        if moves and not (rules.hole_card and rules.blackjack_pays and holes == {ACE + TEN - upcard}):
            return Situation(rules, moves, hand, upcard, count_values(unseen), count_values(discards), hole, hands)


@pytest.mark.parametrize("max_unseen", [2, 5, 9, 20])
@pytest.mark.parametrize("seed", range(4))
def test_values_and_dealer_probabilities(seed, max_unseen):
    random = Random(f"{seed} {max_unseen}")
    for situation in random_situations(random, max_unseen, 30):
        odds, slow = odds_without_basic(situation), Enumeration(situation)
        assert {move: odds.ev[move] for move in odds.ev if move != "split"} == pytest.approx(slow.ev(), abs=1e-12), (
            situation
        )
        assert_same_dealer(odds, slow)


def test_the_dealer_has_not_peeked_while_insurance_is_offered():
    random = Random("insurance")
    for situation in random_situations(random, 8, 150):
        if situation.rules.blackjack_pays:
            offered = situation._replace(moves=INSURANCE_MOVES, hand=situation.hand[:2], upcard=ACE, hole=None, hands=1)
            assert_same_dealer(odds_without_basic(offered), Enumeration(offered))


def assert_same_dealer(odds, slow):
    chances = slow.dealer_probabilities()
    possible = {ending: chance for ending, chance in odds.dealer_probabilities.items() if chance != 0}
    assert possible == pytest.approx(chances, abs=1e-12), slow.situation
