"""Index plays, as people type them and as `blackjack indices` writes them."""

import math
import re
from typing import Any, cast

from blackjack.contract.files import FilePlay
from blackjack.inputs.cards import card_or_rank
from blackjack.inputs.files.hands import Hand, columns_in, read_hands, starts_with_hand
from blackjack.inputs.files.records import Layout, Record
from blackjack.inputs.files.text import checked, is_json, located, quoted, read_json
from blackjack.inputs.marks import MOVE_OF, NO_SPLIT, SPLIT_WITH_DAS, read_mark
from blackjack.inputs.numbers import plain, read_number
from blackjack.odds.chart import ROWS

MAX_PLAYS, MAX_INDEX = 200, 10_000

_TITLES = {
    "kind": "Kind, Hand type, Group",
    "row": "Hand, Row, Hands, Player, Player hand, Player's hand, Your hand, My hand, Total, Player total, Situation, "
    "Hand vs dealer, Hand vs upcard",
    "upcard": "Upcard, Up, Dealer, Dealer card, Dealer's card, Dealer upcard, Dealer's upcard, Dealer shows, Vs, "
    "Versus, Against",
    "move": "Action, Move, Decision, Do, Then",
    "play": "Play, Deviation",  # the hand or the action, whichever has no column of its own
    "instead_of": "Instead of, Replaces",
    "when": "When, Direction, Sign, Operator, Comparison",
    "index": "Index, Indices, Index number, Count, True count, TC, Running count, RC",
    "gain": "Gain",
}
_LAYOUT = Layout("Hand,Upcard,Index,Action", _TITLES, [["kind"], ["upcard"], ["instead_of"], ["when"], ["index"]])
_DERIVED = ("if_allowed", "unless_allowed", "condition")

_INSURANCE = re.compile(r"(take |buy )?ins(urance|ure)?\b")
_INSURE = ("", "-", "i", "y", "yes", "take", "buy", "take it", "even money")
_DECLINE = ("decline", "n", "no", "no insurance")
_VERSUS = re.compile(r" ?(?:against|versus|vs?\.?) ?(?=[\dajqktxhsd])")
_COMPARISONS = {
    # What is added to the number, and the direction.
    (0, "from"): ">=|≥|=>|from|at least|at or above|\\+|(?:or|and) (?:more|higher|above|over|up|greater)",
    (1, "from"): ">|above|over",
    (0, "below"): "<|below|under",
    (1, "below"): "<=|≤|=<|at most|at or below|-|(?:or|and) (?:less|lower|below|under|down)",
}
_INDEX = re.compile(r"(?:[tr]c ?)?(?P<before>[^\d.,+-]*)(?P<number>[+-]? ?[\d.,]+(?:e[+-]?\d+)?) ?(?P<after>\D*)")


def read_plays(text: str) -> list[FilePlay]:
    text = checked(text)
    return _json_plays(read_json(text)) if is_json(text) else _csv_plays(text)


def _json_plays(value: Any) -> list[FilePlay]:
    entries = value.get("indices") if isinstance(value, dict) else value
    if not isinstance(entries, list):
        raise ValueError("the JSON must be a list of plays, or have one as 'indices'")
    _check_number(len(entries))
    plays = []
    for number, entry in enumerate(entries, 1):
        with located(f"play {number}"):
            plays += _plays(_json_cells(entry))
    _check_number(len(plays))
    return plays


def _json_cells(entry: object) -> dict[str, str]:
    if not isinstance(entry, dict):
        raise ValueError('must be an object, as in {"kind": "hard", "row": "16", …}')
    if unknown := [name for name in entry if name not in (*_TITLES, *_DERIVED)]:
        raise ValueError(f"there is no field {quoted(unknown[0])}")
    return {name: "" if value is None else str(value) for name, value in entry.items()}


def _csv_plays(text: str) -> list[FilePlay]:
    lines: list[tuple[int, FilePlay]] = []
    records = list(_LAYOUT.records(text))
    for record in records:
        with located(f"line {record.header.row.line}"):
            cells = _named_cells(record)
        if not _is_note(record):
            with located(f"line {record.row.line}"):
                record.check_width()
                lines += [(record.row.line, play) for play in _plays(cells) if _is_new(play, lines)]
                _check_number(len(lines))
    if records and not lines:
        raise ValueError(f"line {records[0].row.line}: this is not a play, and nor is any row below it")
    return [play for _, play in lines]


def _named_cells(record: Record) -> dict[str, str]:
    cells = record.cells
    if "play" in cells:
        cells.setdefault("move" if "row" in cells else "row", cells["play"])
    if lacking := [_LAYOUT.title(column) for column in ("row", "index", "move") if column not in cells]:
        raise ValueError(f"the header has no {lacking[0]} column. It needs Hand, Upcard, Index and Action")
    return cells


def _is_note(record: Record) -> bool:
    """A heading or a remark has a row to itself, or is outside the known columns."""
    first, *others = filter(None, record.row.cells)
    if others:
        return not any(record.cells.values())
    return not (starts_with_hand(first) or (_INSURANCE.match(plain(first)) and re.search(r"\d", first)))


def _is_new(play: FilePlay, lines: list[tuple[int, FilePlay]]) -> bool:
    for line, other in lines:
        if all(play.get(field) == other.get(field) for field in ("kind", "row", "upcard", "move", "instead_of")):
            if {play.get("when"), other.get("when")} == {"from", "below"} and play["index"] != other["index"]:
                continue
            if (play.get("when"), play["index"]) != (other.get("when"), other["index"]):
                raise ValueError(f"line {line} has the same play with another index: keep one of them")
            return False
    return True


def _check_number(plays: int) -> None:
    if plays > MAX_PLAYS:
        raise ValueError(f"a file may have at most {MAX_PLAYS} plays")


def _plays(cells: dict[str, str]) -> list[FilePlay]:
    """There are several if the hand or the upcard is a range."""
    kind, action = plain(cells.get("kind", "")), plain(cells.get("move", ""))
    label, *dealer = _VERSUS.split(plain(cells.get("row", "")), maxsplit=1)
    upcard = cells.get("upcard", "")
    if _INSURANCE.match(kind) or _INSURANCE.match(label) or (label in ("", "any") and _INSURANCE.match(action)):
        return [_insurance(cells, upcard or "".join(dealer))]
    hands = _hands(label if dealer else cells.get("row", ""), kind)
    columns = {_columns(text) for text in (*dealer, upcard) if text}
    if len(columns) != 1:
        raise ValueError("there are two upcards" if columns else "there is no upcard: add it, or write as in 16 vs 10")
    details = _moves(cells, hands[0]) | _index(cells) | _gain(cells)
    return [_play(hand.group, hand.row, column, details) for hand in hands for column in min(columns)]


def _play(kind: str, row: str | None, upcard: str, details: dict[str, Any]) -> FilePlay:
    return cast(FilePlay, {"kind": kind, "row": row, "upcard": upcard} | details)


def _insurance(cells: dict[str, str], upcard: str) -> FilePlay:
    if plain(upcard) not in ("", "-", "any") and columns_in(upcard) != ("A",):
        if cells.get("index") and not _INSURANCE.match(plain(cells["index"])):
            raise ValueError(f"insurance is offered against an ace, and not {quoted(upcard)}")
        cells = cells | {"index": upcard}  # the row has no cell for the upcard, as in `Insurance,+3`
    action, details = plain(cells.get("move", "")).rstrip("."), _index(cells) | _gain(cells)
    if action in _DECLINE and details.get("when") != "from":
        return _play("insurance", None, "A", {"move": "insure"} | details | {"when": "from"})
    if action not in _INSURE and not _INSURANCE.fullmatch(action):
        raise ValueError(f"the action for insurance must be Insure, and not {quoted(cells['move'])}")
    instead_of = {"instead_of": "decline"} if plain(cells.get("instead_of", "")) == "decline" else {}
    return _play("insurance", None, "A", {"move": "insure"} | instead_of | details)


def _hands(label: str, kind: str) -> list[Hand]:
    group = {"pair": "pairs", "split": "pairs", "": "hard"}.get(kind, kind)
    if group not in ROWS:
        raise ValueError(f"the kind must be hard, soft, pairs or insurance, and not {quoted(kind)}")
    if not label:
        raise ValueError("there is no hand")
    if not (hands := [hand for hand in read_hands(label, group) if hand.row]):
        raise ValueError(f"the chart has no row for {quoted(label)}. For a pair, write both cards, as in 22 or AA")
    if kind and hands[0].group != group:
        raise ValueError(f"{quoted(label)} is not of the kind {quoted(kind)}")
    return hands


def _columns(text: str) -> tuple[str, ...]:
    try:
        return columns_in(text) or columns_in(card_or_rank(text).rank)
    except ValueError:
        raise ValueError(
            f"{quoted(text)} is not an upcard: write 2 to 10, T or A, or a total such as hard 12"
        ) from None


def _moves(cells: dict[str, str], hand: Hand) -> dict[str, Any]:
    if not cells.get("move"):
        raise ValueError("there is no action: write Hit, Stand, Double, Split or Surrender")
    moves = {field: _move(cells[field]) for field in ("move", "instead_of") if cells.get(field)}
    if moves["move"] == moves.get("instead_of"):
        raise ValueError(f"the play is to {moves['move']} instead of the same move")
    if moves["move"] == "split" and hand.group != "pairs":
        raise ValueError(f"{hand} cannot be split. For a pair, write both cards, as in 88 or TT")
    return moves


def _move(text: str) -> str:
    """Of a mark such as `Ds`, the first move."""
    if plain(text) == "decline":
        return "decline"
    try:
        mark = read_mark(text.rstrip("."))
    except ValueError:
        mark = NO_SPLIT
    if mark in (NO_SPLIT, SPLIT_WITH_DAS):
        raise ValueError(f"{quoted(text)} is not an action: write Hit, Stand, Double, Split or Surrender")
    return MOVE_OF[mark[0].lower()]


def _index(cells: dict[str, str]) -> dict[str, Any]:
    """The index, and its direction if the cell or the column `when` has one."""
    if not (typed := cells.get("index", "")):
        raise ValueError("there is no index")
    if not (found := _INDEX.fullmatch(plain(typed))):
        raise ValueError(f"{quoted(typed)} is not an index: write a whole number, as in +3, -1, >=3 or <0")
    with located("the index"):
        number = read_number(found["number"].replace(" ", ""))
    if not isinstance(number, int):
        raise ValueError(
            f"the index {quoted(typed)} is not a whole number. The count is rounded down to one, "
            f"so write {math.floor(number)} or {math.ceil(number)}"
        )
    if abs(number) >= MAX_INDEX:
        raise ValueError(f"the index must be between -{MAX_INDEX} and {MAX_INDEX}")
    if (number, found["after"]) == (0, "-"):
        raise ValueError(f"the index {quoted(typed)} could be <0 or <=0: write one of those")
    words = (found["before"].strip(), found["after"], plain(cells.get("when", "")))
    comparisons = {_comparison(word) for word in words if word}
    if len(comparisons) > 1:
        raise ValueError(f"the index {quoted(typed)} is given two directions: keep one of them")
    return next(({"when": when, "index": number + more} for more, when in comparisons), {"index": number})


def _comparison(word: str) -> tuple[int, str]:
    for comparison, pattern in _COMPARISONS.items():
        if re.fullmatch(pattern, word):
            return comparison
    raise ValueError(f"{quoted(word)} does not say when the play applies: write from, below, >=, >, <= or <")


def _gain(cells: dict[str, str]) -> dict[str, Any]:
    """It has no effect on play, so a user's own kind of gain, such as `12%`, is no reason to refuse the file."""
    try:
        gain = float(cells.get("gain", "").replace(",", "."))
    except ValueError:
        return {}
    return {"gain": gain} if math.isfinite(gain) else {}
