"""Lists of games."""

import re

import pytest

from blackjack.contract.files import ListedGame
from blackjack.game.rule_string import rule_string
from blackjack.game.tables import TABLES
from blackjack.inputs.base import validated
from blackjack.inputs.files import MAX_GAMES, read_games
from blackjack.inputs.tables import TableRequest

HEADER = "Casino,Decks,Cut,Min,Max,Players,Rules\n"
NORTH = "6D H17 DAS 75% min_bet=25 max_bet=2000"


def only_game(text):
    listed = read_games(text)
    assert (len(listed.games), listed.problems) == (1, [])
    return listed.games[0]


def test_a_bad_row_is_reported_and_the_others_go_on():
    listed = read_games(HEADER + 'Bad,8,2,15,1000,5,XYZ\nNorth,6,1.5,$25,"$2,000",3,"h17, ds"\n')
    assert listed.games == [ListedGame(3, "North", None, NORTH, 2, None, 80)]
    assert [(problem.line, problem.message[:19]) for problem in listed.problems] == [(2, "'XYZ' is not a rule")]


@pytest.mark.parametrize(
    "text",
    [
        HEADER + "North,6.0,1.50,25.00,2k,3,h17, ds",
        HEADER.replace(",", ";") + "North;6D;1,5;25 €;2.000,00 €;3;H17 DAS 75%",
        "Name,# of decks,Pen,Min bet ($),Table max,Others,House rules\nNorth,6,75,25,2000,2,H17 DAS",
        "Casino,Penetration,Limits,Players,H17,DAS,Surrender,BJ pays\nNorth,0.75,$25–$2000,3,Yes,y,no,3 to 2",
        "Casino,Cut,Pen,Players,Rules,Tables,Open\nNorth,1.5,4.5/6,3,H17 DAS min_bet=25 max_bet=2000,12,24h",
    ],
)
def test_a_game_may_be_written_in_many_ways(text):
    assert only_game(text) == ListedGame(2, "North", None, NORTH, 2, None, 80)


def test_a_missing_column_has_the_usual_value_and_no_maximum_is_made_up():
    assert only_game("Min,Hands/hr\n25,80.5") == ListedGame(
        2, "Line 2", None, "6D S17 75% min_bet=25 max_bet=1000000", 0, 80.5, 40_000
    )


def test_a_cell_may_be_empty_if_another_gives_its_value():
    game = only_game(HEADER.replace("\n", ",Rounds per hour\n") + "North,,,25,2000,,8D CSM,60")
    assert (game.rules, game.others, game.rounds_per_hour) == ("8D S17 CSM min_bet=25 max_bet=2000", 0, 60)


def test_a_column_called_game_may_hold_a_table_or_rules():
    table, rules, name = read_games("Casino,Game,Min\nA,Spanish 21,5\nA,2D H17,5\nA,High limit,5").games
    assert (table.table, rules.rules[:6], name.name) == ("spanish-21", "2D H17", "A, High limit")


@pytest.mark.parametrize("table", [name for name, table in TABLES.items() if table.rules.betting])
def test_the_rule_string_gives_the_same_rules_with_and_without_its_table(table):
    for changes in ("", "S17 NDAS NRSA NS cut 0.7"):
        game = only_game(f"Table,Min,Rules\n{table},10,{changes}")
        wanted = validated(TableRequest, {"table": table, "rules": f"{changes} min_bet=10"})
        for sent in (game.table, None):
            got = validated(TableRequest, {"table": sent, "rules": game.rules})
            assert rule_string(got.chosen_rules()) == rule_string(wanted.chosen_rules())


@pytest.mark.parametrize(
    ("cell", "name"),
    [
        ("'=SUM(A1)", "=SUM(A1)"),
        ("'Tis <b>", "'Tis <b>"),
        ('"Old\r\n\tTown\x00\x1b\u202e"', "Old Town"),
        ("Cafe\u0301 👩\u200d🎨", "Café 👩\u200d🎨"),
        ("x" * 81, "x" * 79 + "…"),
    ],
)
def test_a_name_is_one_line_of_text(cell, name):
    assert only_game(f"Casino,Min\n{cell},5").name == name


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER + "A,6,1.5,$25,$2,500,3,h17", "8 cells, but the header has 7. Put quotes"),
        (HEADER + "A,6,1.5,$25,$2,000,3,", "$2,000 is split at its comma"),
        (HEADER + "A,6,1,5,25,500,3", "Rules is only the number '3'"),
        ("Min,Max,Notes\n1,2,500,", "4 cells, but the header has 3"),
        (HEADER + "A,6,1.5,,500,3,", "Min is empty"),
        (HEADER + "A,6,1.5,25,,3,", "Max is empty"),
        (HEADER + "A,6,,25,500,3,", "Cut is empty"),
        (HEADER + "A,,1.5,25,500,3,", "Decks is empty"),
        (HEADER + "A,6,1.5,25,500,,", "Players is empty"),
        ("Casino,Rules\nA,6D H17", "there is no minimum bet"),
        (HEADER + "A,6,n/a,25,500,3,", "Cut: must be a number, and not 'n/a'"),
        (HEADER + "A,6,75%,25,500,3,", "in a column called Penetration"),
        (HEADER + "A,2,3,25,500,3,", "more than the whole shoe"),
        (HEADER + "A,6,1.5,2.50,500,3,", "Min must be a whole number"),
        (HEADER + "A,6,1.5,500,25,3,", "min_bet (500) is more than max_bet (25)"),
        (HEADER + "A,1,0.5,25,500,6,", "Players (including you) must be a whole number from 1 to 5"),
        (HEADER + "A,6,1.5,25,500,3,2D", "contradict each other"),
        (HEADER + "A,6,1.5,25,500,3,50%", "both 50% and 75%"),
        ("Min,Players,Others\n5,2,2", "one more than Others"),
        ("Min,Pen (decks)\n5,0.8", "could be the decks dealt or the decks cut off"),
        ("Casino,Min,Notes\nA,5,h17 das", "looks like rules"),
        ("Casino,Table\nA,classic", "no bets"),
        (HEADER + "Total,8,2,35,700,5,", "'Total' is not a game"),
        (HEADER + "Las Vegas", "'Las Vegas' is not a game"),
    ],
)
def test_a_row_that_could_be_misread_is_a_problem(text, message):
    listed = read_games(text)
    assert (listed.games, listed.problems[0].line) == ([], 2)
    assert message in listed.problems[0].message


def test_one_penetration_in_decks_makes_every_bare_one_ambiguous():
    assert [problem.line for problem in read_games("Min,Pen\n5,0.8\n5,1.5\n5,75%").problems] == [2, 3]


def test_only_a_row_that_is_the_same_in_everything_is_a_repeat():
    listed = read_games("Casino,Min\nA,5\nA,10\nB,5\nA,5")
    assert (len(listed.games), [(one.line, one.message) for one in listed.problems]) == (
        3,
        [(5, "this repeats line 2")],
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER, "there are no games"),
        ("Casino,Min,Deks\nA,5,2", "line 1: the column 'Deks' is unknown. If it means Decks"),
        ("Casino,Min,Weekend max\nA,5,200", "line 1: the column 'Weekend max' is unknown. If it means Max"),
        ("Trip\nCasino,Min,Minimum\nA,5,10", "line 2: the columns 'Min' and 'Minimum' both mean Min"),
        ("Casino,Min\n" + "A,5\n" * (MAX_GAMES + 1), "line 502: a list may have at most 500 games"),
    ],
    ids=range(5),
)
def test_a_fault_of_the_whole_list_is_refused(text, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        read_games(text)


@pytest.mark.parametrize(
    ("title", "cell", "rules"),
    [
        ("Game", "Blackjack 6:5", "H17 6:5"),
        ("Game", "Free Bet Blackjack", "free_doubles=true"),
        ("Game", "American", "6D H17 75%"),
        ("Surrender", "Late", "LS"),
        ("Double", "9-11", "D9"),
        ("State", "SD", "6D H17 75%"),
        ("Notes", "6:5 on the main floor", "6D H17 75%"),
    ],
)
def test_rules_may_be_in_other_columns(title, cell, rules):
    assert rules in only_game(f"Min,{title},Rules\n25,{cell},H17").rules


@pytest.mark.parametrize(
    ("title", "cell"), [("Blackjack", "6:5"), ("Shuffler", "CSM"), ("D10", "yes"), ("Game", "Party pit (6:5)")]
)
def test_a_rule_that_would_be_ignored_is_a_problem(title, cell):
    listed = read_games(f"{title},Min,Rules\n{cell},25,H17")
    assert (listed.games, repr(cell) in listed.problems[0].message) == ([], True)
