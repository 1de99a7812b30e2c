"""Lays out plain text in columns."""

from collections.abc import Collection, Mapping, Sequence
from shutil import get_terminal_size
from textwrap import wrap

from rich.cells import cell_len

_MIN_WIDTH, _MAX_WIDTH = 40, 100


def columns(rows: Sequence[Sequence[str]], left: Collection[int] = ()) -> list[str]:
    """Cells are aligned to the right, except in the columns with the numbers in `left`."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(number: int, cell: str) -> str:
        padding = " " * (widths[number] - cell_len(cell))
        return cell + padding if number in left else padding + cell

    return ["  ".join(padded(number, cell) for number, cell in enumerate(row)).rstrip() for row in rows]


def labelled(figures: Mapping[str, str | None]) -> list[str]:
    """Each text beside its label. One that is None or empty is left out."""
    return [line for label, text in figures.items() if text for line in wrapped(text, f"{label:14}")]


def wrapped(text: str, label: str = "") -> list[str]:
    width = max(_MIN_WIDTH, min(get_terminal_size((_MAX_WIDTH, 0)).columns, _MAX_WIDTH))
    return wrap(
        text,
        width,
        initial_indent=label,
        subsequent_indent=" " * len(label),
        break_on_hyphens=False,
        break_long_words=False,
    )
