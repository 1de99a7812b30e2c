"""Turns CSV text into rows of clean cells, with their line numbers."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

_SEPARATORS = "\t;,"
"""In order of preference. Commas come last, as cells between tabs or semicolons may contain unquoted ones."""
_JOINERS = "\u200c\u200d"
"""Invisible, but part of emoji and of some scripts' spelling."""
_MAX_ROWS = 2000


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, position: int) -> str:
        return self.cells[position] if position < len(self.cells) else ""


def read_rows(text: str, is_header: Callable[[list[str]], bool], example: str) -> Iterator[Row]:
    """Every row that has a letter or a digit. The first header decides the separator, since a title may have any."""
    lines = io.StringIO(text, newline="").readlines()
    filled = [(number, line) for number, line in enumerate(lines, 1) if re.search(r"\w", line)]
    if len(filled) > _MAX_ROWS:
        raise ValueError(f"line {filled[_MAX_ROWS][0]}: a file may have at most {_MAX_ROWS:,} lines with text")
    for _, line in filled:
        cells_by = {mark: [clean(cell).strip('"') for cell in line.split(mark)] for mark in _SEPARATORS if mark in line}
        if possible := [mark for mark, cells in cells_by.items() if is_header(cells)]:
            return _rows(lines, _separator(line, possible))
    raise ValueError(
        f"line {filled[0][0] if filled else 1}: there is no header here or below. Start with a row such as {example}, "
        "with commas, semicolons or tabs between the cells"
    )


def clean(cell: str) -> str:
    """The cell on one line, without padding, control characters or the apostrophe that keeps a formula from running."""
    if not cell.isprintable():
        cell = "".join(letter for letter in cell if letter.isspace() or letter in _JOINERS or not _is_control(letter))
    cell = " ".join(unicodedata.normalize("NFC", cell).split())
    return cell[1:] if re.match("'[-=+@]", unicodedata.normalize("NFKC", cell[:2])) else cell


def _is_control(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cf", "Cs")


def _separator(header: str, possible: list[str]) -> str:
    sniffer = csv.Sniffer()
    sniffer.preferred = possible
    # Without padding, and without quotes, on which the sniffer's patterns can take cubic time.
    sample = re.sub(r"""(?<=[,;])\s+|"[^"]*"|["']""", "x", header)
    try:
        return sniffer.sniff(sample, "".join(possible)).delimiter
    except csv.Error:
        return possible[-1]


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    reader, start = csv.reader(lines, delimiter=separator, skipinitialspace=True), 0
    for cells in reader:
        if reader.line_num > start + 1 and not _quotes_are_closed(lines[start : reader.line_num], separator):
            raise ValueError(f'line {start + 1}: a quote (") is opened and not closed')
        if any(re.search(r"\w", cell) for cell in cells):
            yield Row(start + 1, [clean(cell) for cell in cells])
        start = reader.line_num


def _quotes_are_closed(lines: list[str], separator: str) -> bool:
    """A cell may have several lines, but a stray quote must not swallow the rows below it."""
    unpadded = [re.sub('" +', '"', line) for line in lines]
    try:
        return bool(list(csv.reader(unpadded, delimiter=separator, skipinitialspace=True, strict=True)))
    except csv.Error:
        return False
