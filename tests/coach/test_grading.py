"""`Grading.name` is the key under which a player's progress is stored."""

from blackjack.coach.grading import Grading
from blackjack.game.counting import HI_LO, SYSTEMS, System


def test_each_standard_and_each_counting_system_has_its_own_progress():
    gradings = [Grading("perfect"), Grading("basic"), *(Grading("counting", system) for system in SYSTEMS.values())]
    assert len({grading.name for grading in gradings}) == len(gradings)


def test_gradings_that_give_the_same_verdicts_share_their_progress():
    assert Grading("counting", System(HI_LO.halves)).name == Grading("counting", HI_LO).name
    assert Grading("basic", SYSTEMS["zen"]).name == Grading("basic").name


def test_the_stored_keys_do_not_change():
    names = [Grading(standard).name for standard in ("perfect", "basic", "counting")]
    assert names == ["perfect", "basic", "counting -1 1 1 1 1 1 0 0 0 -1"]
