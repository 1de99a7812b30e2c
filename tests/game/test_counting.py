from fractions import Fraction

import pytest

from blackjack.game.counting import HI_LO, SYSTEMS, System, from_halves
from blackjack.game.pack import pack_of

SPANISH = pack_of(6, spanish=True)


def test_only_ko_is_unbalanced_and_its_running_count_starts_below_zero():
    assert [name for name, system in SYSTEMS.items() if not system.is_balanced(pack_of(6))] == ["ko"]
    assert [from_halves(SYSTEMS["ko"].start(pack_of(decks))) for decks in (1, 6)] == [0, -20]
    assert HI_LO.start(pack_of(6)) == 0


@pytest.mark.parametrize(
    ("unseen", "estimate", "cards"),
    [(77, "exact", 77), (77, "whole", 52), (78, "whole", 104), (64, "half", 52), (65, "half", 78), (3, "half", 26)],
)
def test_the_unseen_cards_are_rounded_to_the_nearest_step_but_not_to_zero(unseen, estimate, cards):
    assert HI_LO.scale(pack_of(6), unseen, estimate) == Fraction(26, cards)


def test_an_unbalanced_count_ignores_the_number_of_unseen_cards():
    assert SYSTEMS["ko"].scale(pack_of(6), 200) == Fraction(1, 2)


def test_a_count_is_balanced_or_not_by_the_tables_own_deck():
    assert (HI_LO.is_balanced(SPANISH), from_halves(HI_LO.start(SPANISH))) == (False, -20)
    without_the_two = System((-2, 0, 2, 2, 2, 2, 0, 0, 0, -2))
    assert without_the_two.is_balanced(SPANISH)
    assert 2 * without_the_two.scale(SPANISH, 100, "whole") == Fraction(48, 96)
