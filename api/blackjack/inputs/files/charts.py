"""A strategy chart, as people keep it in a spreadsheet and as `blackjack chart` writes it."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple, cast

from blackjack.contract.files import FileCell, FileSheet
from blackjack.inputs.files.grids import BLANKS, Grid, grids_in, is_header
from blackjack.inputs.files.hands import Hand, columns_in, read_hands
from blackjack.inputs.files.rows import Row, read_rows
from blackjack.inputs.files.text import checked, is_json, located, quoted, read_json
from blackjack.inputs.marks import MOVE_OF, NO_SPLIT, NO_SURRENDER, SPLIT_WITH_DAS, read_mark
from blackjack.inputs.numbers import plain
from blackjack.odds.chart import ROWS, When

_MAX_CARDS, _MAX_DOUBLES = 7, 3
"""The odds and the simulator do not tell longer hands apart."""
_TITLES = {
    plain(when.title): when
    for cards in (0, *range(2, _MAX_CARDS + 1))
    for doubles in range(_MAX_DOUBLES + 1)
    for when in (When(cards, doubles), When(cards, doubles, free=True))
}


class _Cell(NamedTuple):
    when: When
    hand: Hand
    column: str


class _Marks:
    """The cells that have been read, each with its mark and where the file has it."""

    def __init__(self) -> None:
        self.cells: dict[_Cell, tuple[FileCell, str]] = {}

    def add(self, when: When, hands: Iterable[Hand], columns: Iterable[str], mark: FileCell, place: str) -> None:
        if when.cards <= 2 + when.doubles:  # every such hand has that many
            when = when._replace(cards=0)
        for cell in (_Cell(when, hand, column) for hand in hands if hand.row for column in columns):
            known, there = self.cells.setdefault(cell, (mark, place))
            if known != mark:
                raise ValueError(f"{cell.hand} against {cell.column} is {mark} here, but {known} in {there}")

    def by_cell(self) -> dict[_Cell, FileCell]:
        return {cell: mark for cell, (mark, _) in self.cells.items()}


def read_chart(text: str) -> list[FileSheet]:
    text = checked(text)
    if not (sheets := read_json_chart(read_json(text)) if is_json(text) else _sheets(_csv_marks(text))):
        raise ValueError("the chart has no moves")
    return sheets


def read_json_chart(value: object) -> list[FileSheet]:
    return _sheets(_json_marks(value))


def _sheets(marks: dict[_Cell, FileCell]) -> list[FileSheet]:
    charts: dict[When, dict[str, dict[str, dict[str, FileCell]]]] = {}
    for (when, hand, column), mark in marks.items():
        charts.setdefault(when, {}).setdefault(hand.group, {}).setdefault(hand.row or "", {})[column] = mark
    return [{"when": cast(Any, when.stated), "chart": chart} for when, chart in charts.items()]


def _csv_marks(text: str) -> dict[_Cell, FileCell]:
    marks, surrenders, when = _Marks(), _Marks(), When()
    grids: list[Grid] = []
    titles: list[Row] = []
    """The rows since the last hand, which may name the next grid's section."""
    for row in read_rows(text, is_header, "Hand,2,3,4,5,6,7,8,9,10,A"):
        with located(f"line {row.line}"):
            if sheet := _sheet_title(row):
                when = sheet
                for grid in grids:
                    grid.section = "hard"
            if is_header(row.cells):
                grids, titles = grids_in(row, titles, grids), []
                continue
            titles.append(row)
            for grid in grids:
                grid.follow_titles(row)
                if entry := grid.entry(row):
                    _add_row(surrenders if grid.section == "surrender" else marks, when, grid, *entry, row.line)
                    titles = []
    cells = marks.by_cell()
    for cell, mark in surrenders.by_cell().items():
        cells[cell] = _after_surrender(str(cells.get(cell, ""))) if mark == "R" else cells.get(cell, mark)
    return {cell: cells[cell] for cell in sorted(cells, key=lambda cell: cell.when.precedence, reverse=True)}


def _sheet_title(row: Row) -> When | None:
    """The sheet that this row names, if any. A title with unquoted commas is spread over several cells."""
    cells = [plain(cell).rstrip(":") for cell in row.cells if cell]
    return next(filter(None, (_when(", ".join(cells[:count])) for count in (3, 2, 1))), None)


def _when(title: str) -> When | None:
    when = _TITLES.get(re.sub(r"(with )?(\d{1,2})( or more|\+) cards$", r"with \2 or more cards", title))
    if not when and re.fullmatch(r"(with )?\d+( or more|\+)? cards", title):
        raise ValueError(f"a grid is for a number of cards and more, up to {_MAX_CARDS}, as in 'With 4 or more cards'")
    return when


def _add_row(marks: _Marks, when: When, grid: Grid, label: str, cells: dict[int, str], line: int) -> None:
    if not label:
        raise ValueError("there are moves, but no hand before them")
    hands = read_hands(label, grid.group)
    for position, text in cells.items():
        with located(f"{label} against {grid.columns[position][0]}"):
            mark = _surrender(text) if grid.section == "surrender" else _mark(text, hands[0])
        marks.add(when, hands, grid.columns[position], mark, f"line {line}")


def _mark(text: str, hand: Hand) -> str:
    mark = read_mark(text)
    if hand.group != "pairs" and (mark in (NO_SPLIT, SPLIT_WITH_DAS) or "p" in mark.lower()):
        raise ValueError(f"{quoted(text)} is for pairs. Write the hand as in 8,8, or put it under the title Pairs")
    return mark


def _surrender(text: str) -> str:
    """A section for surrender says only whether to, and the other sections say what to do if it is not allowed."""
    mark = "R" if plain(text) in ("y", "yes") else read_mark(text)
    return "R" if mark.startswith("R") else NO_SURRENDER


def _after_surrender(mark: str) -> str:
    rest = {NO_SPLIT: "", NO_SURRENDER: "", SPLIT_WITH_DAS: "p"}.get(mark, mark)
    return "R" + rest.lower().replace("r", "")


def _json_marks(value: Any) -> dict[_Cell, FileCell]:
    if isinstance(value, dict) and "when" not in value:
        value = next((value[name] for name in ("own_sheets", "sheets", "chart") if value.get(name)), value)
    marks = _Marks()
    for number, sheet in enumerate(value if isinstance(value, list) else [value], 1):
        is_sheet = isinstance(sheet, dict) and "chart" in sheet
        with located(f"sheet {number}" if is_sheet else "the chart"):
            when = _json_when(sheet.get("when") or {}) if is_sheet else When()
            for group, rows in _entries(sheet["chart"] if is_sheet else sheet):
                if group not in ROWS:
                    raise ValueError(f"{quoted(group)} is not a group: write hard, soft or pairs")
                for label, cells in _entries(rows):
                    _add_json_row(marks, when, read_hands(label, group), cells, f"sheet {number}")
    return marks.by_cell()


def _add_json_row(marks: _Marks, when: When, hands: list[Hand], cells: object, place: str) -> None:
    for upcard, cell in _entries(cells):
        if not (columns := columns_in(upcard)):
            raise ValueError(f"{quoted(upcard)} is not an upcard: write 2 to 10, T or A")
        text = " ".join(map(str, cell)) if isinstance(cell, list) else "" if cell is None else str(cell)
        if text not in BLANKS:
            with located(f"{hands[0]} against {columns[0]}"):
                mark = _mark(text, hands[0])
            # A list is exact, while a mark such as `Ph` means different things on different charts.
            is_exact = isinstance(cell, list) and mark not in (NO_SPLIT, NO_SURRENDER, SPLIT_WITH_DAS)
            marks.add(when, hands, columns, [MOVE_OF[letter] for letter in mark.lower()] if is_exact else mark, place)


def _json_when(value: object) -> When:
    stated = dict(_entries(value))
    for when in _TITLES.values():
        if when._asdict() == When()._asdict() | stated:
            return when
    raise ValueError(f"'when' may have cards (2 to {_MAX_CARDS}), doubles (up to {_MAX_DOUBLES}) and free (true)")


def _entries(value: object) -> Iterable[tuple[str, Any]]:
    if not isinstance(value, dict):
        raise ValueError('it must be made of objects, as in {"hard": {"12": {"2": "S"}}}')
    return value.items()
