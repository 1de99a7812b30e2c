"""Prints the strategy chart. It can be read without colour, because each cell has its move's letter."""

from itertools import groupby
from textwrap import wrap
from typing import NamedTuple

from rich.text import Text

from blackjack import plain_text as text
from blackjack.cli.lab import analysis_text
from blackjack.cli.terminal.layout import Block, open_console, print_block, side_by_side, width_of, wrap_items
from blackjack.cli.terminal.own_chart import costliest_cells, own_value
from blackjack.contract.lab import IndexPlay
from blackjack.contract.odds import ChartGrid, ChartPart, ShoeOdds
from blackjack.game.counting import System
from blackjack.game.rules import Rules

_STYLES = {
    "hit": "color(16) on color(255)",
    "stay": "color(16) on color(221)",
    "double": "color(16) on color(78)",
    "split": "color(16) on color(81)",
    "surrender": "color(231) on color(160)",
}
_MAX_WIDTH = 80


class Counting(NamedTuple):
    system: System
    plays: list[IndexPlay]


def print_chart(
    heading: tuple[str, str], rules: Rules, unseen: int, odds: ShoeOdds, counting: Counting | None = None
) -> None:
    console = open_console()
    width = min(console.width, _MAX_WIDTH)
    display = odds.own_display or odds.display
    assert display
    main, *others = display.parts
    block = [*_heading(heading, rules, unseen, odds, width), *_part(main, width)]
    block += _wrapped([_axes(rules), main.note], width)
    for part in others:
        block += [Text(), Text(part.title, "bold"), *_wrapped([part.note], width), *_part(part, width)]
    if odds.own_display:
        block += [Text(), *map(Text, costliest_cells(odds))]
    else:
        block += [Text()] * bool(others) + _wrapped(_notes(rules, unseen, counting), width)
    if counting:
        plays = analysis_text.plays(counting.plays, counting.system, rules)
        block += [Text(), *map(Text, plays.splitlines())]
    print_block(console, block)


def _heading(heading: tuple[str, str], rules: Rules, unseen: int, odds: ShoeOdds, width: int) -> Block:
    title, rule_string = heading
    shoe = "a full shoe" if unseen == rules.pack.size else f"the {unseen} cards left of {rules.pack.size}"
    edge = text.edge(odds.ev, digits=3).capitalize()
    return [
        Text(title, "bold"),
        *_wrapped([rule_string], width),
        Text.assemble((edge, "bold"), f" for {shoe}, with best play."),
        Text(f"With total-dependent basic strategy: {text.edge(odds.basic_ev or 0, digits=3)}."),
        *_wrapped([own_value(odds)] if odds.own_display else [], width),
    ]


def _axes(rules: Rules) -> str:
    return f"Rows are your hand, and columns are the dealer's {'total' if rules.dealer_cards_exposed else 'upcard'}."


def _notes(rules: Rules, unseen: int, counting: Counting | None) -> list[str]:
    is_full = unseen == rules.pack.size
    notes = []
    if rules.insurance:
        exception = _when_to_insure(rules, is_full, counting)
        notes.append(f"Decline insurance, unless {exception}." if exception else "Always decline insurance.")
    if not is_full:
        graded = "This is not basic strategy, and the coach does not grade by it."
    elif counting:
        graded = "With the plays below, this is the coach's standard `counting`."
    else:
        graded = "This is the coach's standard `basic`."
    return [*notes, f"{graded} No chart is perfect play: for that, use the hint or `blackjack odds`."]


def _when_to_insure(rules: Rules, is_full: bool, counting: Counting | None) -> str:
    if not is_full:
        return "over a third of the unseen cards are worth ten"
    if counting and (play := next((play for play in counting.plays if play.kind == "insurance"), None)):
        counts = f"{play.index} or more" if play.when == "from" else f"below {play.index}"
        return f"{analysis_text.count_name(counting.system, rules.pack)} is {counts}"
    return ""


def _wrapped(notes: list[str], width: int) -> Block:
    return [Text(line) for note in notes for line in wrap(note, width, break_on_hyphens=False)]


def _part(part: ChartPart, width: int) -> Block:
    block: Block = []
    for against, grids in groupby(part.grids, lambda grid: grid.against):
        block += [Text(), Text(f"Dealer's {against}", "bold")] if against else [Text()]
        first, *others = (_grid(grid, part) for grid in grids)
        beside = side_by_side([first, _stacked(others)], gap=4)
        block += beside if others and width_of(beside) <= width else _stacked([first, *others])
    return [*block, Text(), *_legend(part, width)] if block else []


def _stacked(blocks: list[Block]) -> Block:
    return [line for block in blocks for line in (Text(), *block)][1:]


def _grid(grid: ChartGrid, part: ChartPart) -> Block:
    """Each column is as wide as its longest mark."""
    columns = zip(*(row.marks for row in grid.rows), strict=True)
    widths = [max(2, *(len(mark or "") for mark in marks)) for marks in columns]
    names = [f"{name.split()[-1]:>2} ".ljust(width + 1) for name, width in zip(grid.columns, widths, strict=True)]
    lines = [Text(f"{grid.group.capitalize():>5} {''.join(names)}", "bold")]
    for row in grid.rows:
        cells = [_cell(mark, part, width) for mark, width in zip(row.marks, widths, strict=True)]
        lines.append(Text.assemble((f"{row.label:>5} ", "bold"), *cells))
    return lines


def _cell(mark: str | None, part: ChartPart, width: int = 2) -> Text:
    steps = part.legend[mark].steps if mark else []
    return Text(f" {mark or '.':{width}}", _STYLES[steps[0].moves[0]] if steps else "dim")


def _legend(part: ChartPart, width: int) -> Block:
    """The plain marks share lines, and each mark with a number has lines of its own."""
    plain = [mark for mark, entry in part.legend.items() if len(entry.steps) < 2]
    numbered = [mark for mark in part.legend if mark not in plain]
    block = wrap_items([Text.assemble(_cell(mark, part), " ", part.legend[mark].meaning) for mark in plain], width, 2)
    for mark in numbered:
        cell = _cell(mark, part, max(map(len, numbered)))
        first, *rest = wrap(part.legend[mark].meaning, width - len(cell) - 1)
        block += [Text.assemble(cell, " ", first), *(Text(f"{'':{len(cell)}} {line}") for line in rest)]
    return block
