import pytest

from blackjack.game.counting import HI_LO, SYSTEMS, from_halves


def test_only_ko_is_unbalanced_and_its_running_count_starts_below_zero():
    assert [name for name, system in SYSTEMS.items() if not system.balanced] == ["ko"]
    assert [from_halves(SYSTEMS["ko"].start(decks)) for decks in (1, 6)] == [0, -20]
    assert HI_LO.start(6) == 0


@pytest.mark.parametrize(
    ("unseen", "estimate", "cards"),
    [(77, "exact", 77), (77, "whole", 52), (78, "whole", 104), (64, "half", 52), (65, "half", 78), (3, "half", 26)],
)
def test_the_unseen_cards_are_rounded_to_the_nearest_step_but_not_to_zero(unseen, estimate, cards):
    assert HI_LO.divisor(unseen, estimate) == cards


def test_an_unbalanced_count_ignores_the_number_of_unseen_cards():
    assert SYSTEMS["ko"].divisor(200) == 52
