"""A strategy as rows for a spreadsheet, which `inputs/files/` reads back."""

from collections.abc import Iterator, Sequence

from blackjack.contract.odds import Sheet
from blackjack.game.actions import Move
from blackjack.odds.chart import LETTERS


def chart_rows(sheets: Sequence[Sheet]) -> Iterator[list[str]]:
    """A grid for each sheet, the main one first. If there are several, each has its title above it."""
    for sheet in reversed(sheets):
        rows = [(group, row, cells) for group, rows in vars(sheet.chart).items() for row, cells in rows.items()]
        if len(sheets) > 1:
            yield [sheet.title]
        yield ["Hand", *rows[0][2]]
        yield from ([_label(group, row), *map(_mark, cells.values())] for group, row, cells in rows)


def _label(group: str, row: str) -> str:
    return f"{row},{row}" if group == "pairs" else f"A,{int(row) - 11}" if group == "soft" else row


def _mark(moves: list[Move]) -> str:
    """A mark ends at a split, because on other charts `Ph` means "split only if you may double afterwards"."""
    shown = moves[: moves.index("split") + 1] if "split" in moves else moves
    return "".join(LETTERS[move] for move in shown).capitalize()
