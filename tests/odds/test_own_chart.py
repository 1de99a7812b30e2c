import csv
import io
from dataclasses import asdict

import pytest

from blackjack import odds
from blackjack.inputs.analysis import ShoeRequest
from blackjack.inputs.base import validated
from blackjack.odds.own_chart import with_own_chart
from blackjack.use_cases import analysis
from blackjack.views.chart_grid import chart_rows
from tests.inputs.errors import rejected
from tests.lab.test_simulation import simulated
from tests.notation import rules_of


def analysed(chart, table="vegas-strip"):
    request = validated(ShoeRequest, {"table": table, "chart": chart})
    return analysis.shoe(*request.shoe(), request.own_chart())


def completed(chart, table="vegas-strip"):
    own = validated(ShoeRequest, {"table": table, "chart": chart}).own_chart()
    return with_own_chart(odds.basic_strategy(rules_of(table)), own)


def test_the_cost_of_a_cell_is_what_it_alone_takes_from_basic_strategy():
    both = analysed({"hard": {"12": {"2": "S", "3": ["stay"], "4": "S"}}})
    alone = [analysed({"hard": {"12": {upcard: "S"}}}) for upcard in "23"]
    assert [(cell.upcard, cell.moves, cell.basic) for cell in both.costliest_cells] == [
        (upcard, ["stay"], ["hit"]) for upcard in "23"
    ]
    costs = [one.basic_ev - one.chart_ev for one in alone]
    assert [cell.cost for cell in both.costliest_cells] == pytest.approx(costs)
    assert both.basic_ev - both.chart_ev == pytest.approx(sum(costs))
    assert 0.0001 < sum(costs) < 0.001
    assert (both.own_sheets[0].chart.hard["12"]["2"], both.chart.hard["12"]["2"]) == (["stay"], ["hit"])


def test_the_exact_value_of_a_poor_chart_is_what_the_simulator_finds():
    def row(mark):
        return dict.fromkeys(("2", "6", "7", "10"), mark)

    chart = {"hard": {"16": row("S"), "11": row("H"), "20": row("R")}, "pairs": {"10": row("P"), "A": row("N")}}
    exact, found = analysed(chart), simulated(table="vegas-strip", rules="CSM", chart=chart, rounds=2_000_000)
    assert abs(exact.chart_ev - found.ev) < 4 * found.error < (exact.basic_ev - exact.chart_ev) / 5
    assert exact.costliest_cells[0].row == "10"


@pytest.mark.parametrize(
    ("table", "group", "row", "upcard", "mark", "moves"),
    [
        ("vegas-strip", "soft", "18", "2", "D", ["double", "stay"]),
        ("vegas-strip", "hard", "8", "6", "d", ["double", "hit"]),
        ("vegas-strip", "pairs", "8", "10", "R", ["surrender", "split", "hit"]),
        ("vegas-strip", "pairs", "8", "10", "N", ["surrender", "hit"]),
        ("vegas-strip", "pairs", "5", "6", "SP", ["split", "double", "hit"]),
        ("vegas-strip", "pairs", "4", "4", "Y/N", ["split", "hit"]),
        ("vegas-strip", "pairs", "2", "8", "Ph", ["split", "hit"]),
        ("reno", "pairs", "2", "2", "Ph", ["hit"]),
        ("reno", "pairs", "A", "2", "Ph", ["split", "hit"]),
        ("reno", "pairs", "4", "4", "P/H", ["hit"]),
    ],
)
def test_a_mark_that_may_not_be_allowed_goes_on_as_basic_strategy(table, group, row, upcard, mark, moves):
    assert completed({group: {row: {upcard: mark}}}, table).chart[group][row][upcard] == moves


def test_a_pair_that_cannot_be_split_goes_by_the_players_own_total():
    chart = completed({"pairs": {"8": {"7": "P"}}, "hard": {"16": {"7": "S"}}}).chart
    assert chart["pairs"]["8"]["7"] == ["split", "stay"]


def test_a_section_for_surrender_may_decline_what_basic_strategy_surrenders():
    hard = completed("Surrender\nHand,9,10,A\n15,Y,N,N").chart["hard"]["15"]
    assert [hard[upcard] for upcard in ("9", "10", "A")] == [["surrender", "hit"], ["hit"], ["hit"]]


def test_a_grid_for_longer_hands_needs_only_what_differs_from_the_players_main_grid():
    longer, main = completed("Hand,2,10,A\n12,S,,\nWith 3 or more cards\nHand,2,10,A\n16,,S,").sheets
    assert [sheet.chart["hard"]["12"]["2"] for sheet in (longer, main)] == [["stay"], ["stay"]]
    assert [sheet.chart["hard"]["16"]["10"] for sheet in (longer, main)] == [["stay"], ["surrender", "hit"]]


def test_a_main_chart_is_for_any_number_of_cards_but_not_for_doubled_hands():
    basic, own = odds.basic_strategy(rules_of("spanish-21")), completed({"hard": {"13": {"9": "S"}}}, "spanish-21")
    for usual, sheet in zip(basic.sheets, own.sheets, strict=True):
        assert sheet == usual if sheet.when.doubles else sheet.chart["hard"]["13"]["9"] == ["stay"]


@pytest.mark.parametrize("table", ["classic", "reno", "macau", "spanish-21", "free-bet", "double-exposure"])
def test_what_is_written_reads_back_as_the_same_strategy(table):
    rules, text = rules_of(table), io.StringIO()
    sheets = analysis.shoe(rules, rules.pack.counts).sheets
    csv.writer(text).writerows(chart_rows(sheets))
    assert completed([asdict(sheet) for sheet in sheets], table).sheets == odds.basic_strategy(rules).sheets
    read = analysed(text.getvalue(), table)
    assert (read.chart_ev, read.costliest_cells) == (pytest.approx(read.basic_ev, abs=1e-12), [])


@pytest.mark.parametrize(
    ("chart", "cause"),
    [
        ({"hard": {"12": {"2": "X"}}}, "hard 12 against 2: 'X' is not a move"),
        (5, "made of objects"),
        ({"hard": {"12": {"2": "P"}}}, "is for pairs"),
        ({"hard": {"12": {"10": "S", "K": "H"}}}, "is H here, but S"),
        ({"hard": {"30": {"2": "S"}}}, "'30' is not a hand"),
        ({"hard": {"12": {"hard 4": "S"}}}, "this table's go from 2 to A"),
        ({"hard": []}, "made of objects"),
        ({"pair": {}}, "'pair' is not a group"),
        ([{"when": {"cards": 9}, "chart": {}}], "2 to 7"),
        ("With 9 or more cards\nHand,2,3,4\n12,S,S,S", "line 1: a grid is for a number of cards and more, up to 7"),
    ],
)
def test_a_chart_that_cannot_be_read_is_refused_by_its_cell(chart, cause):
    with rejected("chart", cause):
        completed(chart, "reno")
