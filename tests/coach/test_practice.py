from random import Random

import pytest

from blackjack import lab
from blackjack.coach.chances import INSURANCE_BREAK_EVEN, chances_at_count
from blackjack.coach.count import count_from_unseen
from blackjack.coach.practice import Lesson, questions
from blackjack.game.actions import INSURANCE_MOVES
from blackjack.game.cards import count_values
from blackjack.game.counting import SYSTEMS
from blackjack.game.situation import situation_of
from blackjack.odds import basic_strategy, hand_chances, hand_odds
from blackjack.odds.chart import When
from tests.notation import rules_of


def practice(rules, kind="any", limit=30, cells=None, plays=()):
    return questions(Lesson(rules, kind, cells), plays, limit, Random("1"))


@pytest.mark.parametrize(("table", "close_gap"), [("classic", 0.04), ("reno", 0.02)])
@pytest.mark.parametrize("kind", ["any", "hard", "soft", "pairs", "close"])
def test_questions_are_of_the_requested_kind_and_have_the_exact_odds(table, close_gap, kind):
    rules = rules_of(table)
    found = practice(rules, kind)
    assert len(found) == 30
    for question in found:
        odds = hand_odds(situation_of(rules, [card.value for card in question.hand], [question.dealer[0].value]))
        assert (question.best, question.ev) == (odds.best, odds.ev)
        second, best = sorted(odds.ev.values())[-2:]
        group = (
            question.basic.cell[0] if question.basic.cell else "soft"
        )  # soft 21 at the classic table has no chart row
        assert kind in ("any", group) or (kind == "close" and best - second < close_gap)


@pytest.mark.parametrize(
    ("table", "wanted"),
    [("classic", [When(3), When(4)]), ("spanish-21", [When(4), When(5), When(0, 1)]), ("free-bet", [When(free=True)])],
)
def test_exceptions_are_hands_of_the_earlier_sheets_and_the_likely_ones_come_first(table, wanted):
    rules = rules_of(table)
    found = practice(rules, "exceptions", 200)
    sheets = [basic_strategy(rules).sheets[question.basic.sheet].when for question in found]
    assert When() not in sheets
    assert set(wanted) <= set(sheets)
    assert sum(len(question.hand) <= 4 for question in found[:20]) >= 15
    assert all(
        question.taught in question.ev and card in rules.pack.deck for question in found for card in question.hand
    )
    assert sum(question.taught == question.best for question in found) > 160


def test_a_cell_that_two_cards_cannot_reach_is_asked_with_more():
    found = practice(rules_of("double-exposure"), cells=[("hard", "20", "hard 20")])
    assert {(len(question.hand), len(question.dealer), question.taught) for question in found} == {(3, 2, "hit")}
    found = practice(rules_of("classic"), cells=[("soft", "21", "10")])
    assert {(len(question.hand), question.taught) for question in found} == {(4, "hit")}


def test_a_free_hand_is_not_asked_to_split_in_a_full_box():
    rules = rules_of("free-bet", decks=2, free_doubles=False, max_hands=2)
    found = practice(rules, "exceptions", 200)
    assert any(question.hand[0].value == question.hand[1].value for question in found)
    assert not any("split" in question.ev for question in found)


def test_an_ordinary_table_has_no_exceptions():
    assert practice(rules_of("reno"), "exceptions") == []


def test_a_question_counts_the_suits_that_it_shows():
    found = practice(rules_of("spanish-21"), limit=200, cells=[("hard", "15", "4")])
    hits = {
        (one.suit == other.suit, question.ev["hit"])
        for question in found
        for one, other in [sorted(question.hand)]
        if {one.value, other.value} == {7, 8}
    }
    assert min(value for suited, value in hits if suited) > max(value for suited, value in hits if not suited)


def test_more_likely_hands_come_first():
    hands = [question.hand for question in practice(rules_of("reno"), limit=100)]
    with_a_ten = sum(any(card.value == 10 for card in hand) for hand in hands)
    assert with_a_ten > 30  # half of all deals have a ten, but only one in six distinct hands does


def test_a_hand_that_should_surrender_early_is_always_asked_before_the_peek():
    rules = rules_of("vegas-strip", surrender_timing="early")
    sixteen, twelve = (practice(rules, cells=[("hard", row, "10")]) for row in ("16", "12"))
    assert {question.basic.move for question in sixteen} == {"surrender"}
    assert {question.basic.move for question in twelve} == {"decline", "hit"}


@pytest.mark.parametrize(("table", "system"), [("vegas-strip", "hi-lo"), ("classic", "ko")])
def test_each_index_play_is_asked_on_both_sides_of_its_index(table, system):
    plays = lab.index_plays(rules_of(table), SYSTEMS[system])[:22]
    found = practice(rules_of(table), "indices", 200, plays=plays)
    for question in found:
        relevant = [
            play
            for play in plays
            if (play.cell, play.instead_of) == (question.basic.cell, question.basic.move) and play.move in question.ev
        ]
        active = (play.move for play in relevant if (question.count >= play.index) == (play.when == "from"))
        assert question.play in relevant and question.counted == next(active, question.basic.move)
    assert {question.play for question in found} == set(plays)
    assert 70 < sum(question.counted == question.basic.move for question in found) < 130


@pytest.mark.parametrize(("system", "low_cards", "tens"), [("hi-lo", 10, 28), ("hi-lo", 8, 42), ("ko", 10, 30)])
def test_the_chances_at_a_count_are_close_to_those_of_a_real_shoe_with_that_count(system, low_cards, tens):
    rules = rules_of("vegas-strip")
    seen = count_values([*[2, 3, 4, 5, 6] * low_cards, *[7, 8, 9] * 9, *[10] * tens, *[1] * (tens // 4)])
    real, full = situation_of(rules, (10, 4), [4], seen), situation_of(rules, (10, 4), [4])
    count = count_from_unseen(rules.pack, real.unseen, SYSTEMS[system]).count
    estimate = chances_at_count(full, SYSTEMS[system], count)
    assert estimate == pytest.approx(hand_chances(real), abs=0.006)
    assert estimate != pytest.approx(hand_chances(full), abs=0.012)


def test_insurance_passes_its_break_even_at_the_published_index():
    offer = situation_of(rules_of("vegas-strip"), (10, 6), [1])._replace(moves=INSURANCE_MOVES)
    below, at = (chances_at_count(offer, SYSTEMS["hi-lo"], count).dealer_blackjack for count in (2, 3))
    assert below < INSURANCE_BREAK_EVEN == 1 / 3 < at
