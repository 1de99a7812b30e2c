"""Whoever follows the printed chart and card makes the move that the coach teaches."""

import re

import pytest

from blackjack import lab
from blackjack.cli import lab_text
from blackjack.cli.terminal.chart import Counting, print_chart
from blackjack.coach.grading import Grading
from blackjack.coach.review import review_round
from blackjack.game.cards import full_shoe
from blackjack.game.counting import HI_LO, SYSTEMS
from blackjack.game.seat import SOLO
from blackjack.game.situation import situation_in
from blackjack.game.tables import TABLES
from blackjack.lab.conditions import with_conditions
from blackjack.lab.plays import IndexPlay
from blackjack.odds import basic_strategy
from blackjack.odds.chart import UPCARDS
from blackjack.use_cases import analysis, reviews
from blackjack.use_cases.lab import default_plays, play_view
from tests.notation import after, played, rules_of
from tests.reading import Line, Reader, misreadings

CASINOS = [name for name, table in TABLES.items() if table.rules.betting]
CARD_LINE = re.compile(r"^(\w+ \d+|\S+) +(\w+) +(\w+) +\w+ +(from|below) +(-?\d+) +[\d.]+ *(.*)$", re.MULTILINE)


@pytest.fixture
def read(capsys, monkeypatch):
    """Prints the chart, and the card if there are plays, and returns someone who has read them."""
    monkeypatch.setenv("COLUMNS", "40")  # one grid under another

    def read(rules, plays=(), system=HI_LO):
        views = list(map(play_view, plays))
        odds = analysis.shoe(rules, full_shoe(rules.decks))
        print_chart(TABLES["american"], rules, rules.shoe_size, odds, Counting(system, views) if plays else None)
        cells = {}
        for grid in capsys.readouterr().out.split("\n\n")[1:4]:
            (kind, *_), *rows = map(str.split, grid.splitlines())
            for row, *codes in rows:
                hand = row if kind == "Pairs" else f"{kind.lower()} {row}"
                cells |= {(hand, upcard): code for upcard, code in zip(UPCARDS, codes, strict=True)}
        found = CARD_LINE.findall(lab_text.plays(views, system))
        assert len(found) == len(plays)
        return Reader(cells, [Line(*start, int(index), condition) for *start, index, condition in found])

    return read


@pytest.mark.parametrize("table", CASINOS)
def test_the_chart_and_the_card_give_the_taught_move_for_every_hand_and_count(read, table):
    rules = rules_of(table).without_stakes
    plays = default_plays(rules, HI_LO)
    assert misreadings(read(rules), rules, ()) == []
    assert misreadings(read(rules, plays), rules, plays) == []


@pytest.mark.parametrize(
    ("rules", "count"),
    [(rules_of("american"), "ko"), (rules_of("reno", surrender=True, surrender_timing="early"), "hi-lo")],
)
def test_so_does_a_much_longer_card(read, rules, count):
    rules, system = rules.without_stakes, SYSTEMS[count]
    plays = lab.index_plays(rules, system)[:80]
    assert misreadings(read(rules, plays, system), rules, plays) == []


@pytest.mark.parametrize(
    ("cell", "plays", "conditions"),
    [
        ("hard 16 10", ["stay hit from 0"], ["if you cannot surrender"]),
        ("hard 15 10", ["hit surrender below 0", "stay hit from 4"], [None, "if you cannot surrender"]),
        (
            "hard 15 10",
            ["hit surrender below 5", "stay hit from 4"],
            ["if you can surrender", "if you cannot surrender"],
        ),
        ("hard 14 10", ["surrender hit from 3", "stay hit from 9"], [None, "if you cannot surrender"]),
        ("soft 18 3", ["hit double below -9", "hit stay below -12"], ["if you can double", "if you cannot double"]),
        ("pairs 8 A", ["stay hit from 3"], ["if you cannot surrender or split"]),
        ("pairs 8 A", ["stay split from 9"], ["if you can split but cannot surrender"]),
    ],
)
def test_a_condition_names_the_moves_that_decide_whether_a_play_applies(cell, plays, conditions):
    given = [IndexPlay(tuple(cell.split()), *words[:3], int(words[3])) for words in map(str.split, plays)]
    chart = basic_strategy(rules_of("american").without_stakes).chart
    assert [play.condition for play in with_conditions(given, chart)] == conditions


@pytest.mark.parametrize("standard", ["basic", "counting"])
def test_a_reader_plays_hundreds_of_rounds_without_a_mistake(read, standard):
    game = played("american", seed="reader")
    rules = game.rules.without_stakes
    grader = reviews.grader(Grading(standard), rules)
    reader, verdicts = read(rules, grader.plays), []
    for _ in range(300):
        game = after(game, "deal")
        while game.open_round:
            situation = situation_in(rules, game.round)
            game = after(game, reader.move(situation, grader.count_for(situation.unseen)))
        verdicts += map(grader.verdict, review_round(game.rules, game.round, SOLO).decisions)
    assert [verdict for verdict in verdicts if verdict.mistake] == []
    assert any(verdict.decision.cost > 0 for verdict in verdicts)
