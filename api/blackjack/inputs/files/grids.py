"""Finds the grids of a chart in a spreadsheet, and tells their rows from titles, legends and notes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise, product

from blackjack.inputs.files.hands import columns_in, hands_in, section_in, starts_with_hand
from blackjack.inputs.files.rows import Row
from blackjack.inputs.files.text import quoted
from blackjack.inputs.marks import NO_SPLIT, read_mark
from blackjack.inputs.numbers import plain
from blackjack.odds.chart import UPCARDS

BLANKS = ("", "-", "–", "—", ".")
_MAX_GRIDS = 8


@dataclass
class Grid:
    columns: dict[int, tuple[str, ...]]
    """The chart's columns, by their position in a row. The hand is just before the first."""
    start: int = 0
    """The first position that is not part of the grid to its left."""
    section: str = "hard"
    named_after: str = ""
    """The title of the column after the last."""

    @property
    def label_position(self) -> int:
        return min(self.columns) - 1

    @property
    def end(self) -> int:
        return max(self.columns) + 1

    def follow_titles(self, row: Row) -> None:
        """A section's title has its own row, is in the header's corner, or is to the left of the hands."""
        first, *others = [cell for cell in row.cells[self.start : self.end] if cell] or [""]
        if not others or "dealer" in plain(others[0]) or columns_in(others[0]) or hands_in(others[0], "pairs"):
            self.section = section_in(first) or self.section
        elif self.label_position > self.start:
            self.section = section_in(row.cell(self.label_position - 1)) or self.section

    def entry(self, row: Row) -> tuple[str, dict[int, str]] | None:
        """The row's label and its filled cells, or None if it has no hand for this grid."""
        row = self._with_whole_label(row)
        label = row.cell(self.label_position)
        cells = {position: row.cell(position) for position in self.columns if row.cell(position) not in BLANKS}
        if not hands_in(label, self.group) and not _lacks_only_a_hand(label, list(cells.values())):
            return None
        after = row.cell(self.end)
        is_whole = sum(map(len, self.columns.values())) >= len(UPCARDS)
        if _mark(after) and not (is_whole and self.named_after) and not _explains(after, row.cell(self.end + 1)):
            cause = (
                f"is under {quoted(self.named_after)}, which is not an upcard" if self.named_after else "has no upcard"
            )
            raise ValueError(f"the move {quoted(after)} {cause}")
        return label, cells

    @property
    def group(self) -> str:
        return "hard" if self.section == "surrender" else self.section

    def _with_whole_label(self, row: Row) -> Row:
        """Joins the two cells of an `A,7` that has no quotes. No move is also a card, so this cannot be mistaken."""
        at = self.label_position
        label = f"{row.cell(at)},{row.cell(at + 1)}"
        if len(row.cells) > self.end and columns_in(row.cell(at + 1)) and len(hands_in(label)) == 1:
            return Row(row.line, [*row.cells[:at], label, *row.cells[at + 2 :]])
        return row


def is_header(cells: list[str]) -> bool:
    """Whether the row has a run of upcards that is not a hand such as `A,7`, or numbers in place of moves."""
    for is_upcard, run in groupby(range(len(cells)), lambda position: bool(columns_in(cells[position]))):
        first, *rest = run
        if is_upcard and _heads_a_grid(cells, first, first + len(rest) + 1):
            return True
    return False


def _heads_a_grid(cells: list[str], first: int, end: int) -> bool:
    if not first:
        return end > 2 and not any(map(_mark, cells))
    corner, after = cells[first - 1], "".join(cells[end : end + 1])
    if end - first == 1:  # unlike a detail such as `Decks,6`
        return plain(corner).startswith(("hand", "player")) and not after
    return not hands_in(corner) and (end - first > 2 or not _mark(after))


def grids_in(header: Row, titles: list[Row], above: list[Grid]) -> list[Grid]:
    """The grids that a header starts. One without a title continues the section of the grid above it."""
    grids = _side_by_side(header)
    for grid, earlier in zip(grids, above, strict=False):
        grid.section = earlier.section
    for grid, title in product(grids, (*titles, header)):
        grid.follow_titles(title)
    return grids


def _side_by_side(header: Row) -> list[Grid]:
    """Split a header into grids. A new grid starts where an upcard repeats."""
    cells = ["", *header.cells] if columns_in(header.cells[0]) else header.cells  # the corner may be left out
    grids: list[Grid] = []
    for position, columns in _upcards(cells):
        repeated = grids and any(set(columns) & set(known) for known in grids[-1].columns.values())
        if repeated and position == grids[-1].end:
            raise ValueError(f"there are two columns for {quoted(cells[position])}: remove one")
        if repeated or not grids:
            grids.append(Grid({}, start=grids[-1].end if grids else 0))
        elif between := [cell for cell in cells[grids[-1].end : position] if cell]:
            raise ValueError(f"{quoted(between[0])} is not an upcard: write 2 to 10, T or A")
        if len(grids) > _MAX_GRIDS:
            raise ValueError(f"at most {_MAX_GRIDS} grids may stand side by side")
        grids[-1].columns[position] = columns
        grids[-1].named_after = "".join(cells[position + 1 : position + 2])
    return grids


def _upcards(cells: list[str]) -> Iterator[tuple[int, tuple[str, ...]]]:
    return ((position, columns) for position, cell in enumerate(cells) if (columns := columns_in(cell)))


def _lacks_only_a_hand(label: str, cells: list[str]) -> bool:
    """Whether a row without a hand is a mistake, rather than a legend or a note."""
    if not cells:  # it may be a row with other separators
        words = re.split(r"[ ,;]+", label)
        return len(words) > 3 and all(map(_mark, words[-3:])) and starts_with_hand(label)
    marks = set(map(_mark, cells)) - {None}
    if plain(label).startswith("insur"):
        return bool(marks - {NO_SPLIT})
    return bool(marks) and not any(_explains(*pair) for pair in pairwise([label, *cells]))


def _explains(mark: str, text: str) -> bool:
    """Whether the two are an entry of a legend, such as `H` and `Hit`."""
    if not _mark(mark) or plain(mark) == plain(text):
        return False
    return _mark(text) == _mark(mark) if _mark(text) else re.search(r"[^\W\d]{3}|=", text) is not None


@lru_cache(maxsize=256)
def _mark(text: str) -> str | None:
    try:
        return read_mark(text)
    except ValueError:
        return None
