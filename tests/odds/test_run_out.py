"""`estimated`, against a search of every move and every order of the cards in the real engine."""

from random import Random

import pytest

from blackjack.game.cards import VALUES
from blackjack.game.situation import situation_in
from blackjack.odds import hand_odds
from tests.notation import rules_of
from tests.odds.dealing import can_run_out, deals, decision, ways_after
from tests.strategies import random_rules


@pytest.mark.parametrize("tens", range(1, 8))
def test_a_split_is_estimated_exactly_when_the_shoe_can_run_out(tens):
    rules = rules_of("vegas-strip", max_hands=2)
    ways, situation = decision(rules, deals(rules, (2, 6, 2), (10,) * tens))
    assert hand_odds(situation).estimated == can_run_out(rules, ways_after(rules, ways, "split")) == (tens < 5)


def some_rules(random, max_hands, **fixed):
    """Each is used for several shoes, because compiling it is slower than the search."""
    fixed |= {"decks": 8, "dealer_cards_exposed": False}
    return [random_rules(random, max_hands=random.choice(max_hands), **fixed) for _ in range(16)]


def splits_and_waiting_hands(random, rules):
    """Whether the odds are estimated and whether the shoe can run out: at a split, and at the decision after it."""
    pair, upcard = random.choices(VALUES, k=2)
    rest = random.choices([10, 10, pair, random.choice(VALUES)], k=random.randint(2, 7))
    ways = deals(rules, (pair, upcard, pair), (random.randint(5, 9), *rest))
    ways, situation = decision(rules, ways)
    if "split" not in situation.moves:
        return
    split = ways_after(rules, ways, "split")
    yield hand_odds(situation).estimated, can_run_out(rules, split)

    later = {}
    for way in split:
        if way[1].phase == "playing" and not way[2].was_refilled:
            later.setdefault(situation_in(rules, way[1]), []).append(way)
    for situation, alike in later.items():
        if situation.waiting:
            yield hand_odds(situation).estimated, can_run_out(rules, alike)


def test_the_run_out_check_has_no_false_negatives_and_few_false_positives():
    random = Random("run out")
    tables = some_rules(random, (2, 3), insurance=False)
    verdicts = [verdict for rules in tables * 5 for verdict in splits_and_waiting_hands(random, rules)]
    assert (False, True) not in verdicts
    assert verdicts.count((False, False)) > 30
    assert verdicts.count((True, False)) < verdicts.count((True, True)) / 10


def two_boxes(random, rules):
    """Whether the first box's first odds are estimated, and whether the shoe can run out."""
    first = tuple(random.choices([1, 6, 8, 9, 10, 10], k=5))
    rest = random.choices([10, 10, 10, random.randint(4, 9)], k=random.randint(1, 7))
    ways = [way for way in deals(rules, first, (9, *rest), boxes=2) if not way[1].finished]
    if ways and (situation := decision(rules, ways)[1]).others and "insure" not in situation.moves:
        yield hand_odds(situation).estimated, can_run_out(rules, ways)


def test_odds_are_estimated_where_the_shoe_can_run_out_before_another_box_has_drawn():
    random = Random("two boxes")
    verdicts = [
        verdict for rules in some_rules(random, (1, 2), stay_on_21=True) * 12 for verdict in two_boxes(random, rules)
    ]
    assert (False, True) not in verdicts
    assert min(verdicts.count((False, False)), verdicts.count((True, True))) > 30
    assert verdicts.count((True, False)) < verdicts.count((True, True)) / 2


def test_the_last_box_to_draw_has_exact_odds_to_the_end_of_the_shoe():
    rules = rules_of("simple")
    ways, first = decision(rules, deals(rules, (10, 10, 9, 6, 5), (2, 10), boxes=2))
    _, last = decision(rules, ways_after(rules, ways, "stay"))
    assert (hand_odds(first).estimated, hand_odds(last).estimated) == (True, False)
