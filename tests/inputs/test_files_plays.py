"""Files of index plays."""

import json
import re

import pytest

from blackjack.inputs.files import MAX_PLAYS, read_plays

HEADER = "Hand;Upcard;Index;Action\n"
INSURANCE = {"kind": "insurance", "row": None, "upcard": "A", "move": "insure", "index": 3}
STAY = {"kind": "hard", "row": "16", "upcard": "10", "move": "stay", "index": 0}


def cells_of(text):
    return [f"{play['kind']} {play['row']} v {play['upcard']}" for play in read_plays(text)]


@pytest.mark.parametrize(
    ("labels", "cell"),
    [
        ("16|Hard 16|H16|16 hard|16.0|\uff11\uff16", "hard 16"),
        ("11", "hard 11"),
        ("A8|A,8|8,A|a-8|Soft 19|S19|19s", "soft 19"),
        ("TT|10,10|T,T|1010|KQ|10s|Pair of tens", "pairs 10"),
        ("22|2,2|2-2|2's", "pairs 2"),
        ("AA|A,A|Aces", "pairs A"),
    ],
)
def test_a_hand_may_be_written_in_many_ways(labels, cell):
    for label in labels.split("|"):
        assert cells_of(f"{HEADER}{label};5;1;H") == [f"{cell} v 5"], label


@pytest.mark.parametrize(
    "text",
    [
        HEADER + "16;T;0;Stand",
        HEADER + "Illustrious 18\n16;K;+0;s\n* With no surrender\n16;10;0;Stay.",
        "Play,TC,Action\n16 vs. 10,0,Stand",
        "#,Your hand,Dealer's card,True count,Play\n1,16vT,,0,Stand",
    ],
)
def test_a_play_has_only_what_the_file_says(text):
    assert read_plays(text) == [STAY]


@pytest.mark.parametrize(
    ("typed", "when", "index"),
    [
        ("−1", None, -1),
        ("'+3", None, 3),
        *((typed, "from", 3) for typed in (">=3", "≥ +3", "3+", ">2", "TC >= 3", "3 or more")),
        *((typed, "below", 0) for typed in ("<0", "<=-1", "≤−1", "-1-", "-1 or less")),
    ],
)
def test_a_comparison_sets_the_direction(typed, when, index):
    [play] = read_plays(f"{HEADER}16;T;{typed};S")
    assert (play.get("when"), play["index"]) == (when, index)


def test_an_action_is_a_word_or_a_mark():
    actions = {"Hit": "hit", "Double down": "double", "Ds": "double", "SP": "split", "Rh": "surrender"}
    assert {action: read_plays(f"{HEADER}44;5;1;{action}")[0]["move"] for action in actions} == actions


@pytest.mark.parametrize("row", ["Insurance;A;+3;Insure", "Insurance;;3;", "Ins;+3", "Any;A;3;Take insurance"])
def test_insurance_needs_only_its_index(row):
    assert read_plays(HEADER + row) == [INSURANCE]


def test_a_bare_number_belongs_to_the_heading_or_the_type_above_it():
    wanted = ["soft 19 v 4", "soft 19 v 5", "pairs 10 v 5", "hard 15 v 9"]
    assert cells_of(HEADER + "Soft totals\n19;4;3;D\n19;5;1;D\nPairs\n10;5;5;P\nFab 4\n15;9;2;R") == wanted
    assert cells_of(f"Type;{HEADER}Soft;19;4;3;D\n;19;5;1;D\nPair;10;5;5;P\nSurrender;15;9;2;R") == wanted


def test_ranges_and_exposed_cards():
    assert cells_of(HEADER + "15-16;T;2;R\n13;Hard 11;1;S") == ["hard 15 v 10", "hard 16 v 10", "hard 13 v hard 11"]


def test_what_the_indices_command_writes_is_read_back():
    plays = [
        INSURANCE | {"instead_of": "decline", "when": "from", "gain": 0.00089},
        STAY | {"instead_of": "hit", "when": "from", "gain": 4.3e-05},
        STAY | {"kind": "pairs", "row": "8", "move": "decline", "instead_of": "surrender", "when": "below"},
    ]
    header = "kind,row,upcard,move,instead_of,when,index,gain,if_allowed,unless_allowed,condition\n"
    rows = """insurance,,A,insure,decline,from,3,0.00089,,,
hard,16,10,stay,hit,from,0,4.3e-05,,surrender,if you cannot surrender
pairs,8,10,decline,surrender,below,0,,,,"""
    replied = [{"gain": None} | play | {"if_allowed": [], "condition": None} for play in plays]
    assert read_plays(header + rows) == read_plays(json.dumps({"table": "reno", "indices": replied})) == plays
    assert read_plays(json.dumps(plays)) == plays
    assert read_plays(header) == read_plays("[]") == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER + "16;T;1,4;S", "line 2: the index '1,4' is not a whole number. The count is rounded down to one, so"),
        (HEADER + "16;T;-1.5;S", "write -2 or -1"),
        (HEADER + "16;T;0-;H", "could be <0 or <=0"),
        (HEADER + "16;T;always;R", "'always' is not an index"),
        (HEADER + "16;T;;S", "there is no index"),
        (HEADER + "16;T;0;", "there is no action"),
        (HEADER + "16;T;0;Fold", "'Fold' is not an action"),
        (HEADER + "16;;0;S", "there is no upcard"),
        (HEADER + "16;12;0;S", "'12' is not an upcard"),
        (HEADER + "16 v 9;T;0;S", "there are two upcards"),
        (HEADER + "10,6;T;0;S", "For every 16, write 16"),
        (HEADER + "4;5;1;H", "the chart has no row for '4'"),
        (HEADER + "20;5;5;Split", "hard 20 cannot be split"),
        (HEADER + "Insurance;T;3;", "insurance is offered against an ace"),
        (HEADER + "Insurance;A;>=3;Decline", "the action for insurance must be Insure"),
        (HEADER + "16;T;0;S\n15 10 4 S", "line 3: '15 10 4 S' is not a hand"),
        (HEADER + "16;T;0;S\n\n16;T;1;S", "line 4: line 2 has the same play at other counts"),
        (HEADER + "To do", "line 2: this is not a play"),
        ("Hand,Upcard,Index,Action\nA,8,4,+3,Double", "line 2: there are 5 cells, but the header has 4"),
        ("Play,Index\n16 v 10,0", "line 1: the header has no Action column"),
        ("Hand,Upcard,Index H17,Index S17,Action\n16,T,0,1,S", "line 1: the column 'Index H17' is unknown"),
        ("Hand,Upcard,When,Index,Action\n16,T,below,>=0,S", "two directions"),
        ('{"plays": []}', "must be a list of plays"),
        (json.dumps([STAY, STAY | {"instead": "hit"}]), "play 2: there is no field 'instead'"),
    ],
)
def test_a_play_that_could_be_misread_is_refused(text, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        read_plays(text)


def test_too_many_plays_are_refused_even_as_ranges():
    for text in (HEADER + "16;T;0;S\n" * (MAX_PLAYS + 1), HEADER + "5+;2-A;0;S\n" * 2, json.dumps([STAY] * 201)):
        with pytest.raises(ValueError, match="at most 200 plays"):
            read_plays(text)


@pytest.mark.parametrize(
    "text", ["Hand,Upcard,Basic Strategy,Index,Deviation\n15,10,Surrender,0,Hit", HEADER + "Surrender\n15;10;0;Hit"]
)
def test_a_file_may_say_that_a_play_replaces_a_surrender(text):
    assert read_plays(text) == [STAY | {"row": "15", "move": "hit", "instead_of": "surrender"}]


def test_after_an_empty_row_a_heading_may_have_ended():
    pairs = HEADER + "Pairs\n\n10;5;5;Split\n\n"
    assert cells_of(pairs + "10;6;4;Split\nA8;4;3;D") == ["pairs 10 v 5", "pairs 10 v 6", "soft 19 v 4"]
    with pytest.raises(ValueError, match="line 6: after an empty row, this may or may not be under Pairs"):
        read_plays(pairs + "10;10;4;Double")
