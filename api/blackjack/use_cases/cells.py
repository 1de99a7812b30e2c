"""Checks a request's cells against the table's chart. `inputs` cannot, since the rows depend on basic strategy."""

from collections.abc import Sequence

from blackjack.contract.service import FieldError
from blackjack.game.rules import Rules
from blackjack.odds import basic_strategy
from blackjack.odds.chart import INSURANCE, ROWS, Cell, Sheet, columns_for


def missing_cells(rules: Rules, cells: Sequence[Cell], field: str, *, main: bool = False) -> dict[Cell, FieldError]:
    """An error for each of the `cells` in `field` that no sheet has or, with `main`, that the last sheet lacks."""
    sheets, missing = basic_strategy(rules).sheets[-1 if main else 0 :], {}
    for number, cell in enumerate(cells):
        if cell != INSURANCE and all(sheet.moves_in(cell) is None for sheet in sheets):
            missing[cell] = _error(rules, sheets, cell, f"{field}.{number}")
    return missing


def _error(rules: Rules, sheets: Sequence[Sheet], cell: Cell, field: str) -> FieldError:
    (group, _, column), columns = cell, columns_for(rules)
    if column not in columns:
        message = f"must be a column of this table's chart, from {columns[0]} to {columns[-1]}"
        return {"field": f"{field}.upcard", "message": message}
    rows = [row for row in ROWS[group] if any(row in sheet.chart[group] for sheet in sheets)]
    return {"field": f"{field}.row", "message": f"must be a {group} row of this table's chart: {', '.join(rows)}"}
