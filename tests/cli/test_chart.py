import json
import re

import pytest

from tests.cli.terminals import Terminal, run

LETTERS = {"hit": "h", "stay": "s", "double": "d", "split": "p", "surrender": "r"}


def test_the_json_matches_the_api(server):
    printed = run("chart", "--table", "reno", "--rule", "decks=2", "--seen", "5x4", "--json").stdout
    body = {"table": "reno", "rules": {"decks": 2}, "seen": {"5": 4}}
    assert json.loads(printed) == server.http.post("/analysis/shoe", json=body).json()


def test_without_colour_the_letters_and_the_legend_give_every_move(server):
    printed = run("chart", "--table", "vegas-strip", COLUMNS="40").stdout
    shoe = server.http.post("/analysis/shoe", json={"table": "vegas-strip"}).json()
    assert f"House edge {-shoe['ev']:.3%}" in printed
    assert printed.isascii()
    _, *grids, legend = printed.split("\n\n")
    for grid, rows in zip(grids, shoe["chart"].values(), strict=True):
        for line, cells in zip(grid.splitlines()[1:], rows.values(), strict=True):
            for code, moves in zip(line.split()[1:], cells.values(), strict=True):
                shown = ["split"] if moves[0] == "split" else moves[:2]
                assert code == "".join(LETTERS[move] for move in shown).capitalize()
                assert re.search(rf"\b{code} +{', else '.join(shown)}(  |$)", legend, re.MULTILINE)
    assert {"Dh", "Ds", "Rh", "P"} <= set(printed.split())


def test_in_a_terminal_it_is_coloured_and_fits_80_columns():
    with Terminal("chart", "--table", "reno", "--seen", "5x4", columns=120) as terminal:
        assert terminal.wait_for_exit() == 0
        screen = terminal.wait_for_text("Player edge", "48 cards left of 52", "-  cannot be dealt")
        assert re.search("Hard.*Soft", screen)
        assert max(map(len, screen.splitlines())) <= 80
        assert len(set(re.findall(r"48;5;\d+", terminal.output))) == 4


def test_too_small_a_shoe_gets_a_one_line_error():
    result = run("chart", "--seen", "10x16 2x4 3x4 4x4")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == "seen: a shoe needs 26 unseen cards to be analysed, but this one has 24\n"


@pytest.mark.parametrize(
    ("options", "insurance", "grading"),
    [
        ("--table reno", "Always decline insurance.", "This is the coach's standard `basic`."),
        ("--table reno --count hi-lo", "Decline insurance, unless Hi-Lo's true count is 2 or more.", "`counting`"),
        ("--table reno --seen 5x4", "Decline insurance, unless over a third", "the coach does not grade by it"),
    ],
)
def test_it_says_when_to_insure_and_which_standard_it_serves(options, insurance, grading):
    printed = " ".join(run("chart", *options.split()).stdout.split())
    assert insurance in printed and grading in printed and "No chart is perfect play" in printed


def test_index_plays_are_not_added_to_a_chart_for_the_cards_left():
    result = run("chart", "--seen", "5", "--count", "ko")
    assert (result.returncode, result.stdout) == (1, "")
    assert "cannot be used with --seen" in result.stderr
