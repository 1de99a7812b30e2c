"""The field `chart`: a player's own strategy, as a chart, a list of sheets, or the text of a file."""

from typing import Annotated, Any, NamedTuple

from pydantic import Field

from blackjack.game.actions import Move
from blackjack.game.rules import Rules
from blackjack.inputs.base import (
    INTEGER,
    InvalidInput,
    RequestModel,
    default,
    field_errors,
    parsed_by,
    truncate,
    unknown,
    validated,
)
from blackjack.inputs.counts import Cell
from blackjack.inputs.files import read_chart
from blackjack.inputs.marks import MOVE_OF, NO_SPLIT, SPLIT_WITH_DAS, read_mark
from blackjack.odds import chart
from blackjack.odds.chart import ROWS, Sheet, When, columns_for

_MAX_SHEETS = 20


class _Mark(NamedTuple):
    text: str
    is_typed: bool
    """A list of moves is exact, but a typed mark may follow another chart's legend."""


_Marks = dict[When, dict[chart.Cell, _Mark]]


class _When(RequestModel):
    cards: Annotated[int, default(0, ge=0, le=7), INTEGER]
    doubles: Annotated[int, default(0, ge=0, le=3), INTEGER]
    free: Annotated[bool, Field(strict=True)] = False


def own_sheets(value: object, rules: Rules) -> tuple[Sheet, ...]:
    """A large chart takes a while to read, so this is not part of the request's validation."""
    with field_errors("chart"):
        marks = {} if value is None else _marks(value)
    sheets, columns = [], columns_for(rules)
    for when, cells in marks.items():
        grid: chart.Chart = {}
        for cell, mark in cells.items():
            group, row, column = cell
            if column not in columns:
                message = f"has a column for {column}, but this table's go from {columns[0]} to {columns[-1]}"
                raise InvalidInput.field("chart", message)
            grid.setdefault(group, {}).setdefault(row or "", {})[column] = _moves(mark, cell, rules)
        sheets.append(Sheet(when, grid))
    return tuple(sheets)


def _moves(mark: _Mark, cell: chart.Cell, rules: Rules) -> list[Move]:
    if mark.text in (SPLIT_WITH_DAS, NO_SPLIT):
        return ["split"] if mark.text == SPLIT_WITH_DAS and rules.double_after_split else []
    if mark.is_typed and mark.text in ("Ph", "Pd", "Ps") and rules.max_hands > 1 and not rules.double_after_split:
        raise InvalidInput.field(
            "chart",
            f"{_name(cell)}: this table has no doubling after a split, so {mark.text} could mean a split or none. "
            "Write P to split, or Y/N to split only where you may double afterwards",
        )
    return [MOVE_OF[letter] for letter in mark.text.lower()]


def _marks(value: object) -> _Marks:
    sheets = read_chart(value) if isinstance(value, str) else [{"chart": value}] if isinstance(value, dict) else value
    if not isinstance(sheets, list) or len(sheets) > _MAX_SHEETS:
        raise ValueError(f"must be a chart, a list of up to {_MAX_SHEETS} sheets, or the text of a CSV file")
    marks: _Marks = {}
    for sheet in sheets:
        if "chart" not in _object(sheet, "a sheet", ("title", "when", "chart")):
            raise ValueError("a sheet must have a 'chart'")
        stated = _validated(_When, sheet.get("when") or {}, "a sheet's when")
        when = When(stated.cards if stated.cards > 2 + stated.doubles else 0, stated.doubles, stated.free)
        cells = marks.setdefault(when, {})
        for group, rows in _object(sheet["chart"], "a chart", tuple(ROWS)).items():
            for row, columns in _object(rows, group).items():
                for column, moves in _object(columns, f"{group} {truncate(row)}").items():
                    _add(cells, {"kind": group, "row": row, "upcard": column}, moves)
    return marks


def _add(cells: dict[chart.Cell, _Mark], place: dict[str, str], moves: Any) -> None:
    cell = _validated(
        Cell, place, "{kind} {row} against {upcard}".format_map({k: truncate(v) for k, v in place.items()})
    ).key()
    if moves in (None, "", []):
        return
    is_list = isinstance(moves, list) and all(isinstance(move, str) for move in moves)
    if not isinstance(text := " ".join(moves) if is_list else moves, str):
        raise ValueError(f'{_name(cell)} must be a list of moves such as ["double", "hit"], or a mark such as "Dh"')
    try:
        mark = _Mark(read_mark(text), is_typed=not is_list)
    except ValueError as error:
        raise ValueError(f"{_name(cell)}: {error}") from None
    if cell[0] != "pairs" and (mark.text in (SPLIT_WITH_DAS, NO_SPLIT) or "p" in mark.text.lower()):
        raise ValueError(f"{_name(cell)}: {mark.text} is about splitting, but only a pair can be split")
    if cells.setdefault(cell, mark).text != mark.text:
        raise ValueError(f"{_name(cell)} is given twice, with different moves")


def _object(value: Any, what: str, keys: tuple[str, ...] | None = None) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(f'{what} must be an object. A chart is written {{"hard": {{"12": {{"2": "S"}}}}}}')
    for key in value if keys else ():
        if key not in (keys or ()):
            raise ValueError(f"in {what}, {unknown('field', key, keys or ())}")
    return value


def _validated(model: Any, fields: Any, what: str) -> Any:
    try:
        return validated(model, fields)
    except InvalidInput as error:
        raise ValueError(f"{what}: {error.errors[0]['message']}") from None


def _name(cell: chart.Cell) -> str:
    return "{} {} against {}".format(*cell)


_OBJECT = {"type": "object", "additionalProperties": True}
OwnChart = Annotated[
    object, parsed_by(lambda value: value, _OBJECT, {"type": "array", "items": _OBJECT}, {"type": "string"})
]
