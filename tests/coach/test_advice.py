"""Whoever follows the printed chart and card makes the move that the coach teaches."""

import re

import pytest

from blackjack import lab
from blackjack.cli.terminal.chart import Counting, print_chart
from blackjack.coach.grading import Grading
from blackjack.coach.review import review_round
from blackjack.game.counting import HI_LO, SYSTEMS
from blackjack.game.seat import SOLO
from blackjack.game.situation import situation_in
from blackjack.game.tables import TABLES
from blackjack.lab.conditions import with_conditions
from blackjack.lab.plays import IndexPlay
from blackjack.odds import basic_strategy
from blackjack.use_cases import analysis, reviews
from blackjack.use_cases.lab import default_plays, play_view
from tests.notation import after, played, rules_of
from tests.reading import MIXES, Line, Part, Reader, misreadings

CARD_LINE = re.compile(
    r"^(\w+ \d+|\S+) +((?:hard |soft )?\w+) +(\w+) +\w+ +(from|below) +(-?\d+) +[\d.]+ *(.*)$", re.MULTILINE
)
LEGEND_ITEM = re.compile(r"(?<!\S)([A-Z]\w*|-) ((?:hit|stay|double|redouble|split|surrender|rescue|cannot)[^A-Z-]*)")


def read_part(title, text):
    """A part's grids, each after a blank line, and then its legend."""
    *grids, legend = re.split(r"\n\n(?=Dealer's| Hard| Soft|Pairs| [A-Z-]\w* +[a-z])", text)
    cells, dealer = {}, ""
    for grid in grids[1:]:
        lines = list(map(str.split, grid.splitlines()))
        if lines[0][0] == "Dealer's":
            dealer = f"{lines.pop(0)[1]} "
        (group, *columns), *rows = lines
        for label, *marks in rows:
            cells |= {(group, label, dealer + column): mark for column, mark in zip(columns, marks, strict=True)}
    return Part.read(title, cells, dict(LEGEND_ITEM.findall(" ".join(legend.split()))))


@pytest.fixture
def read(capsys, monkeypatch):
    """Prints the chart, with the card if there are plays, and returns someone who has read them."""
    monkeypatch.setenv("COLUMNS", "60")  # one grid under another

    def read(rules, plays=(), system=HI_LO):
        counting = Counting(system, list(map(play_view, plays))) if plays else None
        print_chart(("A table", "Its rules"), rules, rules.pack.size, analysis.shoe(rules, rules.pack.counts), counting)
        chart, _, card = capsys.readouterr().out.partition("\nHand  ")
        main, *others = re.split(r"\n\n(After .*|On a free bet)\n", chart)
        parts = [read_part("Main chart", main), *map(read_part, others[::2], others[1::2])]
        lines = [Line(*start, int(index), condition) for *start, index, condition in CARD_LINE.findall(card)]
        assert len(lines) == len(plays)
        return Reader(parts, lines, card)

    return read


@pytest.mark.parametrize("table", TABLES)
def test_the_chart_and_the_card_give_the_taught_move_for_every_hand_and_count(read, table):
    rules = rules_of(table).without_stakes
    plays = default_plays(rules, HI_LO)
    assert misreadings(read(rules, plays), rules, plays) == []


@pytest.mark.parametrize("rules", MIXES.values(), ids=MIXES)
def test_so_does_the_chart_for_any_mix_of_rules(read, rules):
    assert misreadings(read(rules), rules, ()) == []


def test_at_the_classic_table_the_chart_and_the_coach_both_hit_four_cards_against_a_queen(read):
    game = played("classic", "AS QH 3S 9C AH 9D 2C", "deal hit hit")
    reader = read(game.rules)
    assert reader.parts[0].cells["hard 14", "10"] == "S4"
    game = after(game, reader.move(situation_in(game.rules, game.round), 0))
    verdict = reviews.grader(Grading("basic"), game.rules).verdict(
        review_round(game.rules, game.round, SOLO).decisions[-1]
    )
    assert (verdict.decision.action, verdict.taught, verdict.mistake) == ("hit", "hit", False)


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
    sheet = basic_strategy(rules_of("american").without_stakes).sheets[-1]
    assert [play.condition for play in with_conditions(given, sheet)] == conditions


@pytest.mark.parametrize(
    ("table", "standard"),
    [("american", "counting"), ("classic", "basic"), ("spanish-21", "counting"), ("free-bet", "basic")],
)
def test_a_reader_plays_many_rounds_without_a_mistake(read, table, standard):
    game = played(table, seed="reader")
    rules = game.rules.without_stakes
    grader = reviews.grader(Grading(standard), rules)
    reader, verdicts = read(rules, grader.plays), []
    for _ in range(150):
        game = after(game, "deal")
        while game.open_round:
            situation = situation_in(rules, game.round)
            game = after(game, reader.move(situation, grader.count_for(situation.unseen)))
        verdicts += map(grader.verdict, review_round(game.rules, game.round, SOLO).decisions)
    assert verdicts
    assert [verdict for verdict in verdicts if verdict.mistake or verdict.decision.action != verdict.taught] == []
