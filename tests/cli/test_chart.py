import json
import re

import pytest

from tests.cli.terminals import Terminal, run


def test_the_json_matches_the_api(server):
    printed = run("chart", "--table", "reno", "--rule", "decks=2", "--seen", "5x4", "--json").stdout
    body = {"table": "reno", "rules": {"decks": 2}, "seen": {"5": 4}}
    assert json.loads(printed) == server.http.post("/analysis/shoe", json=body).json()


def test_without_colour_it_is_plain_text_with_the_edge(server):
    printed = run("chart", "--table", "vegas-strip", COLUMNS="40").stdout
    shoe = server.http.post("/analysis/shoe", json={"table": "vegas-strip"}).json()
    assert f"House edge {-shoe['ev']:.3%}" in printed
    assert printed.isascii()
    assert {"Dh", "Ds", "Rh", "P"} <= set(printed.split())


@pytest.mark.parametrize(
    ("table", "lines"),
    [
        ("spanish-21", ["11 D4 D5 D5 D5 D5 D4 D4 D4 D3 D3", "After a double", "13-16 S S S S S S R R R R", "R rescue"]),
        ("free-bet", ["On a free bet", "17 . . . . . H H H . H"]),
        ("double-exposure", ["Dealer's hard 4 to 11", "Dealer's hard 12 to 20", "Dealer's soft 12 to 20"]),
    ],
)
def test_several_sheets_or_many_columns_fit_80_columns(table, lines):
    printed = run("chart", "--table", table, COLUMNS="80").stdout
    assert max(map(len, printed.splitlines())) <= 80
    assert [line for line in lines if line not in " ".join(printed.split())] == []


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
    assert result.stderr == "--seen: a shoe needs 26 unseen cards to be analysed, but this one has 24\n"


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
