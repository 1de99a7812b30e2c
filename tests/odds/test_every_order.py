"""Over every order of a small shoe, the real engine pays on average exactly what the odds say."""

from random import Random

import pytest

from blackjack.game.cards import VALUES, count_values, without
from blackjack.game.pack import pack_of
from blackjack.game.rules import Rules
from blackjack.game.situation import situation_in
from blackjack.inputs.card_text import parse_cards
from blackjack.odds import hand_odds, shoe_odds
from tests.notation import rules_of
from tests.odds.dealing import SuitedShoe, deals, decision, mean, values_of, ways_after
from tests.strategies import random_rules


def hints(rules):
    return lambda round_: hand_odds(situation_in(rules, round_)).best


def fixed_split_strategy(rules, at_split):
    """Resplit where allowed, and play each hand knowing only its own cards and the pair that was first split."""

    def choose(round_):
        now = situation_in(rules, round_)
        if "split" in now.moves:
            return "split"
        taken = count_values(card.value for card in round_.active_hand.cards[1:])
        return hand_odds(now._replace(unseen=without(at_split.unseen, taken), waiting=0)).best

    return choose


def net(round_):
    return round_.boxes[0].net.chips


def paid(rules, ways, situation, move, score=net):
    choose = fixed_split_strategy(rules, situation) if move == "split" else hints(rules)
    return mean(rules, ways_after(rules, ways, move), choose, score)


@pytest.mark.parametrize(
    ("table", "first", "rest", "changes"),
    [
        ("classic", "10 10 4", "2", {}),
        ("classic", "10 10 3", "A 2 5", {}),
        ("classic", "2 9 3", "A 2 4 7 10 10", {}),
        ("classic", "10 10 5", "", {"hole_card": False}),
        ("simple", "10 10 2", "A 3 6", {}),
        ("vegas-strip", "9 10 2", "A 2 6", {}),
        ("vegas-strip", "5 A 6", "4 6 7 9 10 10", {"insurance": False}),
        ("european", "5 10 6", "A 3", {"surrender": True}),
        ("european", "2 10 2", "A A 3 9 10 10", {"max_hands": 1, "five_card_win": "player"}),
        ("european", "10 10 6", "A A 5", {"surrender": True, "surrender_timing": "late"}),
        ("european", "10 10 6", "", {"surrender": True, "surrender_timing": "late", "decks": 1}),
        ("macau", "5 10 6", "A A 3 9 10 10", {}),
        ("macau", "10 10 3", "10", {"decks": 1}),
        ("macau", "2 A 3", "A 2 2 10 10", {"insurance": False, "five_card_win": "both"}),
        ("classic", "2 2 3", "A A A 2 2 3 10", {"charlie_cards": 6}),
        ("classic", "2 2 3", "A A A 2 2 3 3 10", {"charlie_cards": 7}),
        ("vegas-strip", "10 10 6", "A A 4 5 9 10", {"surrender_timing": "early_ten"}),
        ("vegas-strip", "5 A 6", "2 6 9 10 10 10", {"surrender_timing": "early", "insurance": False}),
        ("vegas-strip", "5 A 6", "10 10", {"surrender_timing": "early", "insurance": False}),
        ("spanish-21", "2 9 3", "A 2 4 6 10", {}),
        ("spanish-21", "2 10 3", "A 2 6", {"hole_card": False, "original_bets_only": True}),
        ("spanish-21", "6 10 7", "A A 2 8 8 10", {"hole_card": False}),
        ("free-bet", "5 6 6", "2 6 10", {}),
        ("double-exposure", "5 10 6 4", "A 7", {}),
    ],
)
def test_each_move_on_a_shoe_that_may_run_out(table, first, rest, changes):
    rules = rules_of(table, **changes)
    ways, situation = decision(rules, deals(rules, values_of(first), values_of(rest)))
    odds = hand_odds(situation)
    assert odds.ev == pytest.approx({move: paid(rules, ways, situation, move) for move in situation.moves}, abs=1e-12)
    assert not odds.estimated


@pytest.mark.parametrize(
    ("table", "first", "rest", "changes"),
    [
        ("vegas-strip", "8 6 8", "8 8 8 3 9 9 10 10 10 10 10 10 10 10", {}),
        ("vegas-strip", "8 10 8", "8 8 8 8 A A 9 9 10 10 10 10 10 10 10 10", {}),
        ("vegas-strip", "A 9 A", "A A A A 5 7 10 10 10 10", {}),
        ("vegas-strip", "A 8 A", "A 9 9 9 9 10 10 10 10 10 10 10", {"hit_split_aces": True, "max_hands": 3}),
        ("reno", "A 10 A", "A A 6 9 10 10", {}),
        ("vegas-downtown", "10 7 10", "5 5 9 9 10 10 10 10 10 10", {"max_hands": 3, "ties": "dealer"}),
        ("european", "7 10 7", "A A 4 7 7 10 10 10 10 10 10 10 10 10", {"max_hands": 4}),
        ("macau", "8 10 8", "A A 3 8 8 10 10 10 10 10 10 10 10 10", {}),
        ("macau", "A A A", "A 7 9 10 10 10", {"insurance": False}),
        ("free-bet", "8 6 8", "8 8 8 3 6 9 10 10 10 10 10 10 10 10", {}),
        ("free-bet", "8 10 8", "8 8 A 2 9 10 10 10 10 10 10 10 10 10", {"hole_card": False, "max_hands": 3}),
        ("free-bet", "A 9 A", "A A A A 3 7 10 10 10 10", {}),
        ("spanish-21", "9 7 9", "9 9 2 3 10 10 10 10 10 10 10 10 10 10", {"max_hands": 3}),
        ("double-exposure", "9 10 9 6", "9 9 2 10 10 10 10 10 10 10 10", {"max_hands": 4}),
    ],
)
def test_a_split_with_its_resplits(table, first, rest, changes):
    rules = rules_of(table, **changes)
    ways, situation = decision(rules, deals(rules, values_of(first), values_of(rest)))
    odds = hand_odds(situation)
    assert odds.ev["split"] == pytest.approx(paid(rules, ways, situation, "split"), abs=1e-12)
    assert not odds.estimated


@pytest.mark.parametrize("seed", range(40))
def test_each_move_under_a_random_mix_of_rules(seed):
    """A pair is dealt from a shoe that lasts, and any other hand from one that may run out."""
    random, is_pair = Random(seed), seed % 2
    rules = random_rules(random, decks=8, betting=True, insurance=False, surrender_timing="late")
    hand = [random.randint(7, 9)] * 2 if is_pair else random.sample(range(2, 8), 2)
    rest = [hand[0], random.randint(1, 6), *[10] * 12] if is_pair else random.choices(VALUES, k=random.randint(3, 6))
    exposed = [random.randint(2, 9)] * rules.dealer_cards_exposed
    ways, situation = decision(rules, deals(rules, (hand[0], random.randint(6, 10), hand[1], *exposed), tuple(rest)))
    odds = hand_odds(situation)
    assert odds.ev == pytest.approx({move: paid(rules, ways, situation, move) for move in situation.moves}, abs=1e-12)


@pytest.mark.parametrize(
    ("first", "rest", "changes"),
    [
        ("6S 9D 7S", "8S 8S 8H 2C KC KC KC", {}),
        ("7H KD 7H", "7H 7S AC AC KC KC KC", {"max_hands": 1}),
        ("6H KD 8H", "7H 7S AC KC KC", {"hole_card": False, "original_bets_only": True}),
        ("7S KD 8S", "9C", {"decks": 1}),
    ],
)
def test_a_hit_that_may_complete_a_suited_bonus(first, rest, changes):
    rules = rules_of("spanish-21", **changes)
    ways, situation = decision(rules, deals(rules, (*parse_cards(first),), (*parse_cards(rest),), shoe=SuitedShoe))
    # A hand that does not make 21 stays, which is quick to play out. The suits change nothing for it.
    worth = mean(
        rules, ways_after(rules, ways, "hit"), lambda _: "stay", lambda end: net(end) - 1.5 if bonus(end) else 0
    )
    assert worth > 0
    assert hand_odds(situation).ev["hit"] - hand_odds(situation._replace(suited=None)).ev["hit"] == pytest.approx(worth)


def bonus(round_):
    return round_.boxes[0].hands[0].result.bonus


def test_a_split_counts_only_the_hands_that_the_table_has_room_for(monkeypatch):
    monkeypatch.setattr(Rules, "max_table_hands", 3)
    rules = rules_of("vegas-strip")
    ways, situation = decision(rules, deals(rules, (8, 6, 8), values_of("8 8 8 3 9 10 10 10 10 10 10 10 10")))
    assert hand_odds(situation).ev["split"] == pytest.approx(paid(rules, ways, situation, "split"), abs=1e-12)
    assert hand_odds(situation).ev["split"] < hand_odds(situation._replace(splits_denied=0)).ev["split"]


@pytest.mark.parametrize("move", ["stay", "hit", "double", "split"])
@pytest.mark.parametrize(("table", "low_card"), [("vegas-strip", "2"), ("macau", "A"), ("free-bet", "2")])
def test_a_hand_that_is_already_split_counts_only_itself_and_the_hands_that_it_leads_to(table, low_card, move):
    rules = rules_of(table)
    ways = ways_after(
        rules, deals(rules, (9, 10, 9), values_of(f"9 9 9 9 {low_card} 7 10 10 10 10 10 10 10 10")), "split"
    )
    ways, situation = decision(rules, [way for way in ways if way[1].boxes[0].hands[0].pair])
    assert (situation.hand, situation.hands, situation.waiting) == ((9, 9), 2, 1)
    play_on = fixed_split_strategy(rules, situation) if move == "split" else hints(rules)

    def choose(round_):
        return "stay" if round_.turn.hand == len(round_.active_box.hands) - 1 else play_on(round_)

    def all_but_the_last_hand(round_):
        return sum(hand.result.net.chips for hand in round_.boxes[0].hands[:-1])

    expected = mean(rules, ways_after(rules, ways, move), choose, all_but_the_last_hand)
    assert hand_odds(situation).ev[move] == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("table", "first", "rest"),
    [
        ("reno", "10 A 9", "7 8 10 10"),
        ("reno", "10 A A", "10"),
        ("european", "10 A A", "9 10"),
        ("european", "10 A 9", ""),
        ("european", "5 A 4", "10"),
        ("european", "4 A 3", "2 10"),
        ("european", "6 A 5", "9 10"),
    ],
)
def test_insurance_is_the_side_bet_alone(table, first, rest):
    rules = rules_of(table, five_card_win="both")
    ways, situation = decision(rules, deals(rules, values_of(first), values_of(rest)))
    expected = paid(rules, ways, situation, "insure", lambda round_: round_.boxes[0].insurance.net.chips)
    assert hand_odds(situation).ev == pytest.approx({"insure": expected, "decline": 0}, abs=1e-12)


def test_with_original_bets_only_a_later_split_hand_loses_nothing_to_a_blackjack():
    rules = rules_of("macau", max_hands=2)
    ways = ways_after(rules, deals(rules, (8, 10, 8, 10, 3), values_of("A A 5 7 9 10 10")), "split")
    ways, situation = decision(rules, ways_after(rules, ways, "stay"))
    assert (situation.hand, situation.waiting) == ((3, 8), 0)

    def second_hand(round_):
        return round_.boxes[0].hands[1].result.net.chips

    expected = {move: paid(rules, ways, situation, move, second_hand) for move in situation.moves}
    assert hand_odds(situation).ev == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("box", [0, 1])
@pytest.mark.parametrize(
    ("table", "first", "rest", "changes"),
    [
        ("vegas-strip", "10 9 10 6 2", "A 5 9 9 10 10 10 10 10 10", {}),
        ("macau", "10 9 10 6 2", "A 5 9 9 10 10 10 10 10 10", {}),
        ("european", "10 10 10 5 6", "A 6 9 10 10 10 10 10", {"surrender": True, "surrender_timing": "late"}),
        ("classic", "10 10 10 5 6", "3 6 9 10 10 10 10 10", {"decks": 4, "charlie_cards": 6}),
    ],
)
def test_each_of_two_boxes_has_exact_odds_whatever_the_other_draws(table, first, rest, changes, box):
    rules = rules_of(table, **changes)
    ways = deals(rules, values_of(first), values_of(rest), boxes=2)
    ways, situation = decision(rules, ways_after(rules, decision(rules, ways)[0], "stay") if box else ways)
    expected = {
        move: paid(rules, ways, situation, move, lambda end: end.boxes[box].net.chips) for move in situation.moves
    }
    assert hand_odds(situation).ev == pytest.approx(expected, abs=1e-12)
    assert not hand_odds(situation).estimated


def test_early_surrender_of_the_first_of_two_boxes():
    rules = rules_of("vegas-strip", surrender_timing="early")
    ways, situation = decision(rules, deals(rules, (10, 9, 10, 6, 2), values_of("A 5 9 9 10 10 10 10 10 10"), boxes=2))
    expected = {move: paid(rules, ways, situation, move) for move in ("surrender", "decline")}
    assert hand_odds(situation).ev == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("timing", ["late", "early_ten", "early"])
@pytest.mark.parametrize("hole_card", [True, False])
def test_the_value_of_a_round_with_each_timing_of_surrender(hole_card, timing):
    rules = rules_of("macau", hole_card=hole_card, surrender_timing=timing, max_hands=1, insurance=False)
    cards = (1,) * 5 + (6,) * 7 + (10,) * 14
    expected = mean(rules, deals(rules, (), cards), hints(rules), net)
    assert shoe_odds(rules, count_values(cards)).ev == pytest.approx(expected, abs=1e-12)


def test_original_bets_only_is_worth_what_a_hole_card_is():
    without_hole, with_hole = (rules_of("macau", surrender=False, hole_card=hole) for hole in (False, True))
    assert shoe_odds(without_hole, pack_of(6).counts).ev == pytest.approx(
        shoe_odds(with_hole, pack_of(6).counts).ev, abs=1e-12
    )


@pytest.mark.parametrize("seed", range(10))
def test_the_value_of_a_round(seed):
    rules = random_rules(Random(seed), decks=8, max_hands=1, insurance=False)
    cards = (1,) * 3 + (6,) * 5 + (9,) * 6 + (10,) * 12
    expected = mean(rules, deals(rules, (), cards), hints(rules), net)
    assert shoe_odds(rules, count_values(cards)).ev == pytest.approx(expected, abs=1e-12)


def split_as_estimated_and_as_paid(table, first, rest, **changes):
    rules = rules_of(table, decks=1, max_hands=2, **changes)
    ways, situation = decision(rules, deals(rules, values_of(first), values_of(rest)))
    assert hand_odds(situation).estimated
    return hand_odds(situation).ev["split"], mean(rules, ways_after(rules, ways, "split"), hints(rules), net)


@pytest.mark.parametrize(
    ("table", "first", "rest"),
    [("vegas-strip", "9 7 9", "A 10 10 10 10"), ("european", "10 8 10", "7 7 7 10"), ("vegas-strip", "A 9 A", "10")],
)
def test_an_estimate_is_exact_if_the_split_is_dealt_from_one_shoe(table, first, rest):
    estimate, paid = split_as_estimated_and_as_paid(table, first, rest)
    assert estimate == pytest.approx(paid, abs=1e-12)


def test_estimates_across_the_refill_are_near_what_the_engine_pays():
    random, errors = Random("estimates"), []
    for _ in range(20):
        pair, upcard, cards = random.choice(["A", "9", "10"]), random.randint(5, 8), random.randint(2, 3)
        rest = " ".join(random.choices(["7", "10", "10"], k=cards))
        estimate, paid = split_as_estimated_and_as_paid("european", f"{pair} {upcard} {pair}", rest)
        errors.append(abs(estimate - paid))
    assert sum(errors) / len(errors) < 0.3, errors
