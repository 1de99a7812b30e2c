"""Prints the strategy chart. It can be read without colour, because each cell has its move's letter."""

from textwrap import wrap
from typing import NamedTuple

from rich.text import Text

from blackjack import plain_text as text
from blackjack.cli import lab_text
from blackjack.cli.table_options import table_words
from blackjack.cli.terminal.keys import KEY_OF
from blackjack.cli.terminal.layout import Block, open_console, print_block, side_by_side, width_of, wrap_items
from blackjack.contract.lab import IndexPlay
from blackjack.contract.odds import Chart, ShoeOdds
from blackjack.game.counting import System
from blackjack.game.rules import Rules
from blackjack.game.tables import Table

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


def print_chart(table: Table, rules: Rules, unseen: int, odds: ShoeOdds, counting: Counting | None = None) -> None:
    console = open_console()
    width, chart = min(console.width, _MAX_WIDTH), odds.chart
    pairs = {f"{rank},{rank}": {up: _pair_moves(chart, rank, up) for up in row} for rank, row in chart.pairs.items()}
    hard = _grid("Hard", chart.hard)
    soft_and_pairs = [*_grid("Soft", chart.soft), Text(), *_grid("Pairs", pairs)]
    grids = side_by_side([hard, soft_and_pairs], gap=4)
    if width_of(grids) > width:
        grids = [*hard, Text(), *soft_and_pairs]
    rows = [*chart.hard.values(), *chart.soft.values(), *pairs.values()]
    cells = {tuple(moves) for row in rows for moves in row.values()}
    legend = map(_legend_item, sorted(cells, key=_legend_order))
    heading = _heading(table, rules, unseen, odds, width)
    notes = [Text(line) for note in _notes(rules, unseen, counting) for line in wrap(note, width)]
    print_block(console, [*heading, Text(), *grids, Text(), *wrap_items(legend, width, gap=2), *notes])
    if counting:
        print_block(
            console, [Text(), *map(Text, lab_text.plays(counting.plays, counting.system, rules.pack).splitlines())]
        )


def _heading(table: Table, rules: Rules, unseen: int, odds: ShoeOdds, width: int) -> Block:
    title, *changes = table_words(table, rules)
    shoe = "a full shoe" if unseen == rules.pack.size else f"the {unseen} cards left of {rules.pack.size}"
    edge = text.edge(odds.ev, digits=3).capitalize()
    return [
        *wrap_items([Text(title, "bold"), *map(Text, changes)], width, gap=1),
        Text.assemble((edge, "bold"), f" for {shoe}, with best play."),
        Text(f"With total-dependent basic strategy: {text.edge(odds.basic_ev or 0, digits=3)}."),
    ]


def _notes(rules: Rules, unseen: int, counting: Counting | None) -> list[str]:
    is_full = unseen == rules.pack.size
    notes = ["Rows are your hand, and columns are the dealer's upcard."]
    if rules.max_hands > 1:
        notes.append("If you cannot split and the cell has no other move, go by your total.")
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
        return f"{lab_text.count_name(counting.system, rules.pack)} is {counts}"
    return ""


def _grid(title: str, rows: dict[str, dict[str, list[str]]]) -> Block:
    upcards = next(iter(rows.values()))
    lines = [Text(f"{title:>5} " + "".join(f"{upcard:>2} " for upcard in upcards), "bold")]
    for name, cells in rows.items():
        lines.append(Text.assemble((f"{name:>5} ", "bold"), *map(_cell, map(tuple, cells.values()))))
    return lines


def _pair_moves(chart: Chart, rank: str, upcard: str) -> list[str]:
    """A pair's moves. Those after a split are left out, unless the row of the pair's total would mislead."""
    moves = chart.pairs[rank][upcard]
    by_total = chart.hard.get(str(2 * int(rank)), {}).get(upcard) if rank.isdigit() else None
    if "split" not in moves or (by_total and by_total != [move for move in moves if move != "split"]):
        return moves
    return moves[: moves.index("split") + 1]


def _cell(moves: tuple[str, ...]) -> Text:
    code = "".join(KEY_OF[move] for move in moves).capitalize() or "-"
    return Text(f"{code:2}".rjust(3), _STYLES[moves[0]] if moves else "dim")


def _legend_item(moves: tuple[str, ...]) -> Text:
    return Text.assemble(_cell(moves), " ", ", else ".join(moves) or "cannot be dealt")


def _legend_order(moves: tuple[str, ...]) -> list[int]:
    return [list(_STYLES).index(move) for move in moves] or [len(_STYLES)]
