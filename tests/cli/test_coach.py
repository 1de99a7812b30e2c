import pytest

from tests.cli.terminals import Terminal, run

SIXTEEN = ("--table", "vegas-strip", "--cards", "10S KH 6D 9C  5S 3H 4D 9D")
RICH_IN_TENS = ("--table", "reno", "--cards", "2S 4H 2D 4C 2H 2C 3S 3H 3D 3C 4S  10S KH 6D 9C KS")


def test_a_warning_is_cleared_by_the_next_deal_and_the_review_stays_on_the_screen(play):
    with Terminal(*play, *SIXTEEN) as terminal:
        terminal.wait_for_text("C count")
        terminal.press("c\rs")
        terminal.wait_for_text(
            "Mistake: stay on 10,6 against K, where basic strategy says surrender.", "Running count -1"
        )
        terminal.press("\r")
        assert "Mistake" not in terminal.wait_for_text("You have 9 against 3.", "Running count +2, true count +0.3")
        terminal.press("qy")
        assert terminal.wait_for_exit() == 0
        terminal.wait_for_text(
            "By basic strategy: 1 mistake in 1 round, at a cost of 4.10% of a bet.", "Round 1: stay on 10,6"
        )


@pytest.mark.parametrize(
    ("options", "hint", "warning"),
    [
        ((), "Hint: stay. Basic strategy says hit, which is right too", None),
        (("--standard", "counting"), "Hint: stay. It beats hit", "a count of +13 says stay"),
        (("--standard", "perfect", "--no-warn"), "Hint: stay. It beats hit", None),
    ],
)
def test_the_hint_and_the_warning_use_the_chosen_standard(play, options, hint, warning):
    printed = " ".join(run(*play, *RICH_IN_TENS, *options, typed="1 h h h h s 1 hint hit").stdout.split())
    assert hint in printed
    assert (
        f"Mistake: hit on 10,6 against K, where {warning}" in printed
        if warning
        else "Mistake: hit on 10" not in printed
    )


def test_the_automatic_moves_on_quitting_are_not_mistakes(play):
    assert "By basic strategy: 0 mistakes in 1 round.\n" in run(*play, "--name", "Leaver", typed="deal").stdout
