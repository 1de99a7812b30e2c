"""The best move, and when its value is only an estimate."""

from concurrent.futures import ThreadPoolExecutor
from itertools import product
from random import Random

import pytest

from blackjack.game.cards import VALUES, count_values, without
from blackjack.game.pack import pack_of
from blackjack.game.situation import situation_in, situation_of
from blackjack.odds import hand_odds
from tests.notation import played, rules_of
from tests.odds.dealing import values_of
from tests.strategies import random_rules


def with_only(unseen, rules, hand, upcard):
    seen = without(rules.pack.counts, count_values([*unseen, *hand, upcard]))
    return situation_of(rules, hand, [upcard], seen)


def test_stay_wins_a_tie_for_the_best_move():
    odds = hand_odds(with_only([10] * 5, rules_of("simple"), (10, 6), 10))
    assert (odds.ev, odds.best) == ({"hit": -1, "stay": -1}, "stay")


def test_decline_wins_a_tie_for_the_best_move():
    situation = with_only(values_of("9 9 10"), rules_of("reno"), (10, 6), 1)._replace(moves=("insure", "decline"))
    odds = hand_odds(situation)
    assert (odds.ev, odds.best) == ({"insure": 0, "decline": 0}, "decline")


def test_a_player_with_a_blackjack_is_offered_the_same_side_bet():
    game = played("reno", "AS AH KD 9C", "deal")
    odds = hand_odds(situation_in(game.rules, game.round))
    assert odds.ev["insure"] == pytest.approx((3 * 15 / 49 - 1) / 2)
    assert odds.dealer_probabilities["blackjack"] == pytest.approx(15 / 49)


def test_a_hand_that_is_not_split_is_exact_at_the_end_of_the_shoe():
    assert not hand_odds(with_only(values_of("2 3"), rules_of("reno"), (3, 5), 6)).estimated
    assert hand_odds(with_only(values_of("2 3"), rules_of("reno"), (4, 4), 6)).estimated


def test_a_split_with_only_the_hole_card_left_is_dealt_from_the_refill():
    situation = with_only([10], rules_of("vegas-strip"), (8, 8), 6)
    refilled = situation._replace(
        hole=10, unseen=without(pack_of(6).counts, count_values([8, 8, 6])), discards=(0,) * 10
    )
    assert hand_odds(situation).ev["split"] == pytest.approx(hand_odds(refilled).ev["split"], abs=0.01)


def test_a_waiting_hand_takes_the_card_that_would_bust_the_dealer():
    last_hand = with_only([10, 10], rules_of("reno"), (4, 8), 6)._replace(moves=("hit", "stay"), hands=2, pair=8)
    alone, with_one_waiting = hand_odds(last_hand), hand_odds(last_hand._replace(waiting=1))
    assert (alone.ev["stay"], alone.estimated) == (1, False)
    assert with_one_waiting.estimated
    assert with_one_waiting.ev["stay"] < 0.3
    assert with_one_waiting.dealer_probabilities == alone.dealer_probabilities


def test_an_estimate_stays_within_what_the_hands_can_win_or_lose():
    random = Random("estimates")
    tables = [
        random_rules(random, decks=8, dealer_cards_exposed=False, max_hands=random.randint(2, 4)) for _ in range(16)
    ]
    for rules, pair in product(tables, VALUES):
        unseen = random.choices([pair, random.choice(VALUES)], k=random.randint(0, 14))
        odds = hand_odds(with_only([*unseen, random.randint(2, 9)], rules, (pair, pair), random.choice(VALUES)))
        assert max(map(abs, odds.ev.values())) <= 3 * 2**rules.max_doubles * rules.max_hands + 1e-9


def test_the_answer_is_the_same_to_the_last_bit_in_any_order_and_on_any_thread():
    rules = rules_of("vegas-strip")
    situations = [situation_of(rules, (pair, pair), [upcard]) for pair in VALUES for upcard in VALUES]
    uncached = hand_odds.__wrapped__
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(uncached, situations[::-1]))[::-1] == list(map(uncached, situations))
