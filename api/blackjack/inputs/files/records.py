"""Reads the rows of a file whose header names its columns, in any order and by any of their usual names."""

import re
from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from typing import NamedTuple

from blackjack.inputs.files.rows import Row, read_rows
from blackjack.inputs.files.text import located, quoted
from blackjack.inputs.numbers import plain

_NUMBER = re.compile(r"\W{0,3}\d+([.,]\d+)?\W?")


class Header(NamedTuple):
    row: Row
    positions: dict[str, int]
    """The position of each known column."""


class Record(NamedTuple):
    row: Row
    header: Header

    @property
    def cells(self) -> dict[str, str]:
        """The cells by column. A column that the file lacks is left out."""
        return {column: self.row.cell(position) for column, position in self.header.positions.items()}

    def check_width(self) -> None:
        """Reject a row with extra cells: an unquoted comma shifts every later cell into the wrong column."""
        cells, titles = self.row.cells, self.header.row.cells
        last = max(position for position, title in enumerate(titles) if title)
        # If the last column was left empty, the shift shows only as a number in it.
        moved_into_last = last not in self.header.positions.values() and self.row.cell(last).isdecimal()
        if len(cells) > len(titles) and (any(cells[last + 1 :]) or moved_into_last):
            raise ValueError(
                f"there are {len(cells)} cells, but the header has {len(titles)}. "
                'Put quotes around a cell that has a comma, as in "A,8" or "$2,000"'
            )


class Layout:
    """The columns that a kind of file may have."""

    def __init__(self, example: str, titles: Mapping[str, str], substitutes: Collection[Collection[str]]) -> None:
        """`titles` has each column's names, with commas between. Each group of `substitutes` states one fact.

        An unknown column is ignored, unless it resembles one of a group that the file lacks.
        """
        self._example, self._titles, self._substitutes = example, titles, substitutes
        self._keys = {column: list(map(_key, names.split(","))) for column, names in titles.items()}
        self._columns = {key: column for column, keys in self._keys.items() for key in keys}

    def title(self, column: str) -> str:
        return self._titles[column].partition(",")[0]

    def records(self, text: str) -> Iterator[Record]:
        """Each header applies until the next one, so a file may have several lists."""
        rows = list(read_rows(text, self._is_header, self._example))
        starts = [number for number, row in enumerate(rows) if self._is_header(row.cells)]
        for start, end in zip(starts, [*starts[1:], len(rows)], strict=False):
            # Sorting a sheet can leave its header among the rows.
            above = [row for row in rows[:start] if _has_figures(row)] if start == starts[0] else []
            if below := rows[start + 1 : end] + above:
                with located(f"line {rows[start].line}"):
                    header = self._header(rows[start])
                yield from (Record(row, header) for row in sorted(below))

    def _is_header(self, cells: list[str]) -> bool:
        known = {self._columns.get(_key(cell)) for cell in cells if cell} - {None}
        return len(known) > 1 and not any(map(_NUMBER.fullmatch, cells))

    def _header(self, row: Row) -> Header:
        positions: dict[str, int] = {}
        for position, title in enumerate(row.cells):
            if (column := self._columns.get(_key(title))) and positions.setdefault(column, position) != position:
                both = f"{quoted(row.cells[positions[column]])} and {quoted(title)}"
                raise ValueError(f"the columns {both} both mean {self.title(column)}: remove or rename one")
        lacking = [column for group in self._substitutes if positions.keys().isdisjoint(group) for column in group]
        for title in dict.fromkeys(row.cells):
            if _key(title) not in self._columns and (meant := self._resembled(title, lacking)):
                raise ValueError(
                    f"the column {quoted(title)} is unknown. If it means {meant}, call it that. If not, remove it"
                )
        return Header(row, positions)

    def _resembled(self, title: str, columns: list[str]) -> str | None:
        """The first of the columns whose main names the title contains, or that is a typing mistake away from it."""
        key, words = _key(title), re.findall(r"[^\W_]+", plain(title))
        for column in columns:
            close = [name for name in self._keys[column] if name[0] == key[:1] and abs(len(name) - len(key)) < 3]
            if set(self._keys[column][:2]) & set(words) or (close and get_close_matches(key, close, 1, 0.8)):
                return self.title(column)
        return None


def _key(title: str) -> str:
    """A title for comparing: without punctuation, spaces or a unit in brackets."""
    return re.sub(r"\([^()]*\)|\[[^][]*]|[\W_]", "", plain(title))


def _has_figures(row: Row) -> bool:
    """Whether the row looks like data, rather than a title or an export's metadata."""
    return sum(map(bool, row.cells)) > 2 and any(map(_NUMBER.fullmatch, row.cells))
