"""The field `chart`: a player's own strategy, as a chart, a list of sheets, or the text of a file."""

from typing import Annotated, cast

from blackjack.contract.files import FileCell, FileSheet
from blackjack.game.actions import Move
from blackjack.game.rules import Rules
from blackjack.inputs.base import field_errors, parsed_by
from blackjack.inputs.files import read_chart, read_json_chart
from blackjack.inputs.marks import MOVE_OF, NO_SPLIT, NO_SURRENDER, SPLIT_WITH_DAS
from blackjack.odds.chart import Chart, Sheet, When, columns_for

_SPLIT_OR_NOT = ("Ph", "Pd", "Ps")
"""Marks that mean "split" on some charts, and "split only if you may double afterwards" on others. At a table without
that rule the two readings conflict, so these cells keep basic strategy's move."""

_OBJECT = {"type": "object", "additionalProperties": True}
OwnChart = Annotated[
    object, parsed_by(lambda value: value, _OBJECT, {"type": "array", "items": _OBJECT}, {"type": "string"})
]
"""A large chart takes a while to read, so validation leaves that to `own_sheets`."""


def own_sheets(value: object, rules: Rules) -> tuple[Sheet, ...]:
    with field_errors("chart"):
        sheets = read_chart(value) if isinstance(value, str) else [] if value is None else read_json_chart(value)
        return tuple(_sheet(sheet, rules) for sheet in sheets)


def _sheet(sheet: FileSheet, rules: Rules) -> Sheet:
    chart: Chart = {}
    columns = columns_for(rules)
    for group, rows in sheet["chart"].items():
        for row, cells in rows.items():
            for column, cell in cells.items():
                if column not in columns:
                    raise ValueError(
                        f"has a column for {column}, but this table's go from {columns[0]} to {columns[-1]}"
                    )
                if rules.double_after_split or cell not in _SPLIT_OR_NOT:
                    chart.setdefault(group, {}).setdefault(row, {})[column] = _moves(cell, rules)
    return Sheet(When(**sheet["when"]), chart)


def _moves(cell: FileCell, rules: Rules) -> list[Move]:
    if isinstance(cell, list):
        return cast(list[Move], cell)
    if cell in (SPLIT_WITH_DAS, NO_SPLIT):
        return ["split"] if cell == SPLIT_WITH_DAS and rules.double_after_split else []
    return ["decline"] if cell == NO_SURRENDER else [MOVE_OF[letter] for letter in cell.lower()]
