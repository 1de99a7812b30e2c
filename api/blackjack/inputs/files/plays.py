"""Index plays, as people type them and as `blackjack indices` writes them."""

import math
import re
from dataclasses import fields
from typing import Any, cast

from blackjack.contract.files import FilePlay
from blackjack.contract.lab import IndexPlay
from blackjack.game.actions import SURRENDER_MOVES
from blackjack.inputs.cards import card_or_rank
from blackjack.inputs.files.hands import Hand, columns_in, read_hands, section_in, starts_with_hand
from blackjack.inputs.files.index import read_index
from blackjack.inputs.files.records import Layout, Record
from blackjack.inputs.files.text import checked, is_json, located, quoted, read_json
from blackjack.inputs.marks import MOVE_OF, NO_SPLIT, NO_SURRENDER, SPLIT_WITH_DAS, read_mark
from blackjack.inputs.numbers import plain

MAX_PLAYS = 200

_TITLES = {
    "kind": "Kind, Hand type, Group",
    "type": "Type, Category, Section",  # the kind, or else the user's own word
    "row": "Hand, Row, Hands, Player, Player hand, Player's hand, Your hand, My hand, Total, Player total, Situation, "
    "Hand vs dealer, Hand vs upcard",
    "upcard": "Upcard, Up, Dealer, Dealer card, Dealer's card, Dealer upcard, Dealer's upcard, Dealer shows, Vs, "
    "Versus, Against",
    "move": "Action, Move, Decision, Do, Then",
    "play": "Play, Deviation",  # the hand or the action, whichever has no column of its own
    "instead_of": "Instead of, Replaces",
    "basic": "Basic strategy, Basic, Basic play, BS, Normal play",
    "when": "When, Direction, Sign, Operator, Comparison",
    "index": "Index, Indices, Index number, Count, True count, TC, Running count, RC",
    "gain": "Gain",
}
_LAYOUT = Layout("Hand,Upcard,Index,Action", _TITLES, [["kind"], ["upcard"], ["instead_of"], ["when"], ["index"]])
_FIELDS = [field.name for field in fields(IndexPlay)]

_INSURANCE = re.compile(r"(take |buy )?ins(urance|ure)?\b")
_SURRENDER = re.compile(r"su|sr|r")
_INSURE = ("", "-", "i", "y", "yes", "take", "buy", "take it", "even money")
_DECLINE = ("decline", "n", "no", "no insurance")
_VERSUS = re.compile(r" ?(?:against|versus|vs?\.?) ?(?=[\dajqktxhsd])")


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
    if unknown := [name for name in entry if name not in _FIELDS]:
        raise ValueError(f"there is no field {quoted(unknown[0])}")
    return {name: "" if value is None else str(value) for name, value in entry.items()}


def _csv_plays(text: str) -> list[FilePlay]:
    records = list(_LAYOUT.records(text))
    lines: list[tuple[int, FilePlay]] = []
    section, is_near_heading, after = "hard", True, None
    for record in records:
        with located(f"line {record.header.row.line}"):
            cells = _named_cells(record)
        if _is_note(record):
            section = section_in(record.row.cells[0]) or ("hard" if record.row.cells[0] else section)
            is_near_heading, after = True, None
            continue
        with located(f"line {record.row.line}"):
            record.check_width()
            # A kind that is written once, as in a merged cell, holds for the rows below it.
            stated = section_in(cells.get("kind") or cells.get("type", ""))
            is_near_heading = bool(stated) or (is_near_heading and after in (None, record.row.line))
            section, after = stated or section, record.row.line + 1
            if not is_near_heading:
                _check_needs_no_heading(cells, section)
            lines += [(record.row.line, play) for play in _plays(cells, section)]
            _check_number(len(lines))
    if records and not lines:
        raise ValueError(f"line {records[0].row.line}: this is not a play, and nor is any row below it")
    return [play for number, (line, play) in enumerate(lines) if _is_new(line, play, lines[:number])]


def _check_needs_no_heading(cells: dict[str, str], section: str) -> None:
    """Reject a play that depends on its section if an empty row came before it, as that may have ended the section."""
    try:
        without = _plays(cells)
    except ValueError:
        return
    if without != _plays(cells, section):
        raise ValueError(f"after an empty row, this may or may not be under {section.capitalize()}: give it a heading")


def _group_in(title: str) -> str | None:
    section = section_in(title)
    return "hard" if section == "surrender" else section


def _named_cells(record: Record) -> dict[str, str]:
    cells = record.cells
    if "play" in cells:
        cells.setdefault("move" if "row" in cells else "row", cells["play"])
    if lacking := [_LAYOUT.title(column) for column in ("row", "index", "move") if column not in cells]:
        raise ValueError(f"the header has no {lacking[0]} column. It needs Hand, Upcard, Index and Action")
    return cells


def _is_note(record: Record) -> bool:
    """Whether the row is a heading or a remark: a single cell, or only cells outside the known columns."""
    first, *others = filter(None, record.row.cells)
    if others:
        return not any(record.cells.values())
    return not (starts_with_hand(first) or (_INSURANCE.match(plain(first)) and re.search(r"\d", first)))


def _is_new(line: int, play: FilePlay, earlier: list[tuple[int, FilePlay]]) -> bool:
    """False for an exact repeat. Raises for a conflicting one, unless one is below an index and one from another."""
    for other_line, other in earlier:
        if all(play.get(field) == other.get(field) for field in ("kind", "row", "upcard", "move", "instead_of")):
            if {play.get("when"), other.get("when")} == {"from", "below"} and play["index"] != other["index"]:
                continue
            if (play.get("when"), play["index"]) != (other.get("when"), other["index"]):
                raise ValueError(f"line {line}: line {other_line} has the same play at other counts: keep one of them")
            return False
    return True


def _check_number(plays: int) -> None:
    if plays > MAX_PLAYS:
        raise ValueError(f"a file may have at most {MAX_PLAYS} plays")


def _plays(cells: dict[str, str], section: str = "hard") -> list[FilePlay]:
    """A row's plays: several if the hand or the upcard is a range. A bare number belongs to the section's group."""
    kind, action = plain(cells.get("kind", "")), plain(cells.get("move", ""))
    label, *dealer = _VERSUS.split(plain(cells.get("row", "")), maxsplit=1)
    upcard = cells.get("upcard", "")
    if _INSURANCE.match(kind) or _INSURANCE.match(label) or (label in ("", "any") and _INSURANCE.match(action)):
        return [_insurance(cells, upcard or "".join(dealer))]
    hands = _hands(label if dealer else cells.get("row", ""), kind, _group_in(section) or "hard")
    columns = {_columns(text) for text in (*dealer, upcard) if text}
    if len(columns) != 1:
        raise ValueError("there are two upcards" if columns else "there is no upcard: add it, or write as in 16 vs 10")
    details = (
        _moves(cells, hands[0], section) | read_index(cells.get("index", ""), cells.get("when", "")) | _gain(cells)
    )
    return [_play(hand.group, hand.row, column, details) for hand in hands for column in min(columns)]


def _play(kind: str, row: str | None, upcard: str, details: dict[str, Any]) -> FilePlay:
    return cast(FilePlay, {"kind": kind, "row": row, "upcard": upcard} | details)


def _insurance(cells: dict[str, str], upcard: str) -> FilePlay:
    if plain(upcard) not in ("", "-", "any") and columns_in(upcard) != ("A",):
        if cells.get("index") and not _INSURANCE.match(plain(cells["index"])):
            raise ValueError(f"insurance is offered against an ace, and not {quoted(upcard)}")
        cells = cells | {"index": upcard}  # the row has no cell for the upcard, as in `Insurance,+3`
    action, details = (
        plain(cells.get("move", "")).rstrip("."),
        read_index(cells.get("index", ""), cells.get("when", "")) | _gain(cells),
    )
    if action in _DECLINE and details.get("when") != "from":
        return _play("insurance", None, "A", {"move": "insure"} | details | {"when": "from"})
    if action not in _INSURE and not _INSURANCE.fullmatch(action):
        raise ValueError(f"the action for insurance must be Insure, and not {quoted(cells['move'])}")
    instead_of = {"instead_of": "decline"} if plain(cells.get("instead_of", "")) == "decline" else {}
    return _play("insurance", None, "A", {"move": "insure"} | instead_of | details)


def _hands(label: str, kind: str, group: str) -> list[Hand]:
    if kind and not (group := _group_in(kind) or ""):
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


def _moves(cells: dict[str, str], hand: Hand, section: str) -> dict[str, Any]:
    if not cells.get("move"):
        raise ValueError("there is no action: write Hit, Stand, Double, Split or Surrender")
    moves = {field: _move(cells[field]) for field in ("move", "instead_of") if cells.get(field)}
    if moves["move"] == moves.get("instead_of"):
        raise ValueError(f"the play is to {moves['move']} instead of the same move")
    # A play is otherwise taken to replace the chart's first move other than surrender.
    if moves["move"] not in SURRENDER_MOVES and (
        section == "surrender" or _SURRENDER.match(plain(cells.get("basic", "")))
    ):
        moves.setdefault("instead_of", "surrender")
    if moves["move"] == "split" and hand.group != "pairs":
        raise ValueError(f"{hand} cannot be split. For a pair, write both cards, as in 88 or TT")
    return moves


def _move(text: str) -> str:
    """The move that the text names. For a mark such as `Ds`, that is its first move."""
    if plain(text) == "decline":
        return "decline"
    try:
        mark = read_mark(text.rstrip("."))
    except ValueError:
        mark = NO_SPLIT
    if mark in (NO_SPLIT, NO_SURRENDER, SPLIT_WITH_DAS):
        raise ValueError(f"{quoted(text)} is not an action: write Hit, Stand, Double, Split or Surrender")
    return MOVE_OF[mark[0].lower()]


def _gain(cells: dict[str, str]) -> dict[str, Any]:
    """The gain has no effect on play, so one that cannot be read, such as `12%`, is ignored."""
    try:
        gain = float(cells.get("gain", "").replace(",", "."))
    except ValueError:
        return {}
    return {"gain": gain} if math.isfinite(gain) else {}
