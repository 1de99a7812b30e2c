"""Files of strategy charts."""

import json
import re

import pytest

from blackjack.inputs.files import read_chart

HEADER = "Hand,2,3,4\n"
STAY, DOUBLE, SPLIT = (dict.fromkeys("234", mark) for mark in ("S", "Ds", "P"))
CHART = {"hard": {"13": STAY}, "soft": {"18": DOUBLE}, "pairs": {"9": SPLIT}}


def main_chart(text):
    [sheet] = read_chart(text)
    assert sheet["when"] == {}
    return sheet["chart"]


@pytest.mark.parametrize(
    "text",
    [
        HEADER + '13,S,S,S\n"A,7",Ds,Ds,Ds\n"9,9",P,P,P',
        HEADER + "13,S,S,S\nA,7,Ds,Ds,Ds\n9,9,P,P,P",
        "2,3,4\nHard 13,stand,Stand,STAY\nSoft 18,D/S,DS,ds\n99,Y,SP,Split",
        "Hard,2,3,4\n13,S,S,S\nSoft,2,3,4\n18,Ds,Ds,Ds\nSplits,2,3,4\n9,P,P,P",
        f"Pair splitting\n{HEADER}9,P,P,P\nSoft totals,Dealer's card\n{HEADER}\n{HEADER}18,Ds,Ds,Ds\nHard\n13,S,S,S",
        ",,2,3,4\nHard,13,S,S,S\nSoft,18,Ds,Ds,Ds\nPairs,9,P,P,P",
        "Hard,,,,,Soft\n,2,3,4,,,2,3,4,Pairs,2,3,4\n13,S,S,S,,18,Ds,Ds,Ds,9,P,P,P",
        "Hand,2-4,5,6\n4,H,H,H\nSoft 12,H,H,H\n13,S,-\nA7,Ds,,\n99,P\n13,S\nInsurance,N,N,N",
        "Hand,2,3,4,,H,Hit\n13,S,S,S,S,Stand\n,,,,,P,Split\nA7,Ds,Ds,Ds\n99,P,P,P\n"
        "Key,H,Hit,S,Stand\nDs,Double or else stand\n16 v 10: stand with three cards",
        json.dumps(CHART),
        json.dumps({"chart": [{"when": {}, "chart": CHART}]}),
    ],
)
def test_a_chart_may_be_laid_out_in_many_ways(text):
    assert main_chart(text) == CHART


@pytest.mark.parametrize(
    ("labels", "group", "rows"),
    [
        ("19+|19-21|19 or more|19 and up|>18|≥19|Hard 19 to 21", "hard", "19 20 21"),
        ("5-8|8 or less|<9|4–8|8-", "hard", "5 6 7 8"),
        ("A2-A3|A,2-A,3|A2-3|A2/A3|Soft 13-14", "soft", "13 14"),
        ("A,9+", "soft", "20 21"),
        ("22-33|2,2 3,3|2s, 3s", "pairs", "2 3"),
    ],
)
def test_a_label_may_be_a_range(labels, group, rows):
    for label in labels.split("|"):
        assert main_chart(f"Hand;2\n{label};H") == {group: {row: {"2": "H"} for row in rows.split()}}, label


def test_the_names_of_upcards():
    for header in ("T,A", "10,11", "Ten,Ace", "vs 10,Dealer A"):
        assert main_chart(f"Hand,{header}\n16,S,H") == {"hard": {"16": {"10": "S", "A": "H"}}}
    assert main_chart("Hand,hard 4,Soft 12\n16,S,H") == {"hard": {"16": {"hard 4": "S", "soft 12": "H"}}}


def test_a_section_for_surrender_goes_before_the_other_moves():
    chart = main_chart("Hand,9,T,A\n16,H,S,H\n88,P,P,P\nLate surrender\n16,SUR,Y,N\n15,,R,\n88,,,R")
    assert chart["hard"] == {"16": {"9": "Rh", "10": "Rs", "A": "H"}, "15": {"10": "R"}}
    assert chart["pairs"] == {"8": {"9": "P", "10": "P", "A": "Rp"}}


def test_sheets_come_in_the_order_in_which_a_hand_tries_them():
    titles = ["Main chart", "After a double, with 5 or more cards", "4+ cards", "On a free bet", "After a double"]
    sheets = read_chart("".join(f"{title}\n{HEADER}13,S,S,S\nSoft\n18,S,S,S\n" for title in titles))
    wanted = [{"free": True}, {"doubles": 1, "cards": 5}, {"doubles": 1}, {"cards": 4}, {}]
    assert sheets == [{"when": when, "chart": {"hard": {"13": STAY}, "soft": {"18": STAY}}} for when in wanted]


def test_a_shoes_own_sheets_are_read_or_else_its_sheets_and_lists_of_moves_stay_exact():
    def sheets(*moves):
        return [{"title": "", "when": {"cards": 4}, "chart": {"hard": {"9": {"2": list(moves), "3": []}}}}]

    odds = {"ev": 0, "chart": CHART, "sheets": sheets("double", "hit")}
    for own, moves in ((sheets("stand"), ["stay"]), (None, ["double", "hit"])):
        read = read_chart(json.dumps(odds | {"own_sheets": own}))
        assert read == [{"when": {"cards": 4}, "chart": {"hard": {"9": {"2": moves}}}}]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER, "the chart has no moves"),
        (HEADER + "Hrd 12,S,S,S", "line 2: 'Hrd 12' is not a hand"),
        (HEADER + "8-May,H,H,H", "line 2: '8-May' is not a hand"),
        (HEADER + ",H,H,H", "line 2: there are moves, but no hand"),
        (HEADER + "12;S;S;S", "line 2: '12;S;S;S' is not a hand"),
        (HEADER + "12,S,X,S", "line 2: 12 against 3: 'X' is not a move"),
        (HEADER + "13,1,2,3\n14,S,S,S", "line 2: 13 against 2: '1' is not a move"),
        (HEADER + "12,S,S,S,H", "line 2: the move 'H' has no upcard"),
        (HEADER + "12-13,S,S,S\n13,S,H,S", "line 3: hard 13 against 3 is H here, but S in line 2"),
        (HEADER + "8,P,P,P", "'P' is for pairs"),
        (HEADER + "Soft\n9,D,D,D", "line 3: '9' is not a hand under Soft"),
        (HEADER + "Insurance,N,N,Y", "line 2: 'Insurance' is not a hand"),
        ("With 3 cards\n" + HEADER, "line 1: a grid is for a number of cards and more"),
        ("Hand,2,3,3\n12,S,S,S", "line 1: there are two columns for '3'"),
        ("Hand,2,3,for,5\n12,S,S,S,S", "line 1: 'for' is not an upcard"),
        ("Dealer,9,10,11,12\n2,H,D,D,H", "line 2: the move 'H' is under '12', which is not an upcard"),
        ('{"hard": {"12": {"2": "X"}}}', "hard 12 against 2: 'X' is not a move"),
        ('{"hard": {"12": "S"}}', "must be made of objects"),
        ('{"firm": {}}', "'firm' is not a group"),
        ('[{"when": {"card": 4}, "chart": {}}]', "sheet 1: 'when' may have cards"),
    ],
)
def test_a_chart_that_could_be_misread_is_refused(text, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        read_chart(text)
