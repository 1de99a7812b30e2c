"""A player's own chart, completed by basic strategy."""

from collections.abc import Iterator, Sequence

from blackjack.game.actions import Move
from blackjack.odds.chart import ROWS, TOTAL_OF_PAIR, BasicStrategy, Cell, Chart, Sheet, sheet_for

_STAY: list[Move] = ["stay"]


def with_own_chart(basic: BasicStrategy, own: Sequence[Sheet]) -> BasicStrategy:
    """A hand goes by the first own sheet that it meets and that has its cell, or else by basic strategy.

    A sheet for undoubled hands says nothing about doubled ones. An own cell without moves is a pair that is not split,
    and one with only `decline` is a hand that is not surrendered.
    """
    if not own:
        return basic
    own, sheets = sorted(own, key=lambda sheet: sheet.when.precedence, reverse=True), []
    for when in sorted({sheet.when for sheet in (*basic.sheets, *own)}, key=lambda when: when.precedence, reverse=True):
        usual = basic.sheets[sheet_for(basic.sheets, *when)]
        met = [sheet for sheet in own if sheet.when.is_met_by(*when) and bool(sheet.when.doubles) == bool(when.doubles)]
        changes: dict[Cell, list[Move]] = {}
        for sheet in reversed(met):
            # A sheet leaves out the rows that always stay, so it takes no such row from a later one.
            changes |= {cell: moves for cell, moves in cells_of(sheet) if sheet is met[0] or usual.moves_in(cell)}
        sheets.append(Sheet(when, _laid_over(usual, changes)))
    return BasicStrategy(sheets)


def cells_of(sheet: Sheet) -> Iterator[tuple[Cell, list[Move]]]:
    for group, rows in sheet.chart.items():
        for row, cells in rows.items():
            for column, moves in cells.items():
                yield (group, row, column), moves


def _laid_over(usual: Sheet, changes: dict[Cell, list[Move]]) -> Chart:
    columns = list(next(cells for rows in usual.chart.values() for cells in rows.values()))
    cells = dict(cells_of(usual))
    # Totals come before pairs, which may go by them.
    for cell, moves in sorted(changes.items(), key=lambda item: item[0][0] == "pairs"):
        total = _total_of(cell)
        by_total = total in cells and (not moves or (moves[-1] == "split" and cells[total] != usual.moves_in(total)))
        rest = cells[total] if by_total else cells.get(cell, _STAY)
        if (moves := _continued(moves, rest)) != _STAY or cell in cells:
            cells[cell] = moves
    return {
        group: {
            row: {column: cells.get((group, row, column), _STAY) for column in columns}
            for row in rows
            if any((group, row, column) in cells for column in columns)
        }
        for group, rows in ROWS.items()
    }


def _total_of(cell: Cell) -> Cell:
    group, row, column = cell
    total = TOTAL_OF_PAIR.get((group, row or ""))
    return (*total, column) if total else cell


def _continued(moves: list[Move], rest: list[Move]) -> list[Move]:
    """Complete a cell whose moves might not be allowed, such as a lone double, with the fallbacks in `rest`."""
    if not moves:
        return [move for move in rest if move != "split"]
    if moves == ["decline"]:
        return [move for move in rest if move != "surrender"]
    if moves[-1] in ("hit", "stay"):
        return moves
    return [*moves, *(move for move in rest if move not in (*moves, "surrender"))]
