"""Merges a strategy's sheets into the chart that people read. Every front end shows this, and merges nothing itself."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import cast

from blackjack.contract import odds as reply
from blackjack.game.rules import Rules
from blackjack.odds.chart import ROWS, TOTAL_OF_PAIR, USUAL_ROWS, Chart, Sheet, When, columns_for, sheet_for
from blackjack.views.chart.hands import Row, Size, sizes_by_row
from blackjack.views.chart.marks import STAY, Moves, Steps, continued, covers, legend, mark_of, steps_for, up_to_split

_Cells = dict[Row, Sequence[Steps]]
_Shown = dict[Row, Sequence[Steps | None]]
"""None means the same as the previous part's cell."""

_MAIN, _DOUBLED = When(), When(doubles=1)
_ORDER = [(group, row) for group, rows in ROWS.items() for row in rows]
_EXPOSED_BANDS = (slice(8), slice(8, 17), slice(17, None))
"""The dealer's low hard totals, high hard totals and soft totals. Each fits a phone, as the ten upcards do."""


def chart_display(rules: Rules, sheets: Sequence[Sheet]) -> reply.ChartDisplay:
    longest = max(3, *(sheet.when.cards for sheet in sheets))
    columns, parts = columns_for(rules), []
    read: _Cells = {}
    for kind, sizes in sizes_by_row(rules.without_stakes, longest).items():
        cells = _cells(sheets, kind, sizes, len(columns))
        if _extends(kind):
            shown = _differences(cells, read, sizes, bool(kind.doubles))
        else:
            read, shown = {}, _needed(cells, kind)
        read |= {row: _laid_over(read.get(row), steps) for row, steps in shown.items()}
        if shown or not _extends(kind):
            parts.append(_part(kind, shown, columns, rules.dealer_cards_exposed))
    return reply.ChartDisplay(parts, index_note(sheets))


def index_note(sheets: Sequence[Sheet]) -> str | None:
    """Index plays change the last sheet only, so they are not for the hands of any other."""
    whens = [sheet.when for sheet in sheets[:-1]]
    fewest = min((when.cards for when in whens if not (when.doubles or when.free)), default=0)
    others = {
        f"with {fewest} or more cards": fewest,
        "after a double": fewest != 3 and any(when.doubles for when in whens),
        "on a free bet": any(when.free for when in whens),
    }
    hands = " or ".join(words for words, present in others.items() if present)
    return f"Make no index play {hands}." if hands else None


def when_view(when: When) -> reply.When:
    return cast(reply.When, when.stated)


def _extends(kind: When) -> bool:
    return kind not in (_MAIN, _DOUBLED)


def _cells(sheets: Sequence[Sheet], kind: When, sizes: dict[Row, tuple[Size, ...]], width: int) -> _Cells:
    lengths = {size.cards for row in sizes.values() for size in row}
    numbers = {cards: sheet_for(sheets, cards, kind.doubles, kind.free) for cards in lengths}
    rows = {number: _hashable(sheets[number].chart) for number in set(numbers.values())}
    stays = (STAY[0].moves,) * width
    return {
        row: _row_steps(own, tuple([rows[numbers[size.cards]].get(row, stays) for size in own]), bool(kind.doubles))
        for row in _ORDER
        if (own := sizes.get(row))
    }


def _hashable(chart: Chart) -> dict[Row, tuple[Moves, ...]]:
    return {(group, row): tuple(map(tuple, rows[row].values())) for group, rows in chart.items() for row in rows}


@lru_cache(maxsize=1024)
def _row_steps(sizes: tuple[Size, ...], by_size: tuple[tuple[Moves, ...], ...], doubled: bool) -> tuple[Steps, ...]:
    """Cached, because most rows are the same from one shoe to the next."""
    return tuple(steps_for(sizes, cells, doubled) for cells in zip(*by_size, strict=True))


def _with_total(
    change: Callable[[Steps, Steps], Steps], row: Row, steps: Sequence[Steps], cells: _Cells
) -> Sequence[Steps]:
    """Apply `change` to each cell of a pair's row and the matching cell of its total, if the total has a row."""
    total = cells.get(TOTAL_OF_PAIR.get(row, ("", "")))
    return list(map(change, steps, total)) if total else steps


def _needed(cells: _Cells, kind: When) -> _Shown:
    """Leave out the rows that always stay, except for the main chart's usual rows."""
    return {
        (group, row): _with_total(up_to_split, (group, row), steps, cells)
        for (group, row), steps in cells.items()
        if (kind == _MAIN and row in USUAL_ROWS[group]) or set(steps) - {STAY, ()}
    }


def _differences(cells: _Cells, read: _Cells, sizes: dict[Row, tuple[Size, ...]], doubled: bool) -> _Shown:
    """The cells in which someone who has `read` the earlier parts would go wrong."""
    shown: _Shown = {}
    for row, steps in cells.items():
        general = _with_total(continued, row, read.get(row, [STAY] * len(steps)), cells)
        differing = [
            None if covers(usual, own, sizes[row], doubled) else short
            for usual, own, short in zip(general, steps, _with_total(up_to_split, row, steps, cells), strict=True)
        ]
        if any(differing):
            shown[row] = differing
    return shown


def _laid_over(general: Sequence[Steps] | None, shown: Sequence[Steps | None]) -> list[Steps]:
    return [own if own is not None else general[at] if general else STAY for at, own in enumerate(shown)]


def _part(kind: When, shown: _Shown, columns: Sequence[str], exposed: bool) -> reply.ChartPart:
    grids = [
        reply.ChartGrid(group, _against(columns[band]) if exposed else None, list(columns[band]), rows)
        for band in (_EXPOSED_BANDS if exposed else [slice(None)])
        for group in ROWS
        if (rows := list(_rows(shown, group, band, merge=kind != _MAIN)))
    ]
    marks = legend({steps for row in shown.values() for steps in row if steps is not None}, bool(kind.doubles))
    return reply.ChartPart(kind.title, _note(kind), when_view(kind), _extends(kind), grids, marks)


def _rows(shown: _Shown, group: str, band: slice, *, merge: bool) -> Iterator[reply.ChartRow]:
    """With `merge`, consecutive totals that have the same marks share a line."""
    lines = [
        (row, [None if steps is None else mark_of(steps) for steps in shown.get((group, row), ())[band]])
        for row in ROWS[group]
    ]
    for _, same in groupby(lines, lambda line: line[1] if merge and group != "pairs" else line):
        (first, marks), *others = same
        if any(marks):
            rows = [first, *(row for row, _ in others)]
            label = f"{first},{first}" if group == "pairs" else f"{first}-{rows[-1]}" if others else first
            yield reply.ChartRow(label, rows, marks)


def _against(columns: Sequence[str]) -> str:
    return f"{columns[0]} to {columns[-1].split()[-1]}"


def _note(kind: When) -> str:
    if kind == _MAIN:
        return "Make the first allowed move in your cell. If there is none, or your total has no row, stay."
    if kind == _DOUBLED:
        return "If your total has no row here, stay."
    if kind.doubles:
        return "Where there is no letter, play as after one double fewer."
    return "For a split hand with none of your chips. Where there is no letter, play as in the main chart."
