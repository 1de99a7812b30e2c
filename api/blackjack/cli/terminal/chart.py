"""Prints the strategy chart. It can be read without colour, because each cell has its move's letter."""

from rich.text import Text

from blackjack import plain_text as text
from blackjack.cli.table_options import table_words
from blackjack.cli.terminal.keys import KEY_OF
from blackjack.cli.terminal.layout import Block, open_console, print_block, side_by_side, width_of, wrap_items
from blackjack.contract.odds import ShoeOdds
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


def print_chart(table: Table, rules: Rules, unseen: int, odds: ShoeOdds) -> None:
    console = open_console()
    width, chart = min(console.width, _MAX_WIDTH), odds.chart
    pairs = {f"{rank},{rank}": cells for rank, cells in chart.pairs.items()}
    hard = _grid("Hard", chart.hard)
    soft_and_pairs = [*_grid("Soft", chart.soft), Text(), *_grid("Pairs", pairs)]
    grids = side_by_side([hard, soft_and_pairs], gap=4)
    if width_of(grids) > width:
        grids = [*hard, Text(), *soft_and_pairs]
    rows = [*chart.hard.values(), *chart.soft.values(), *pairs.values()]
    cells = {_moves_to_show(moves) for row in rows for moves in row.values()}
    legend = map(_legend_item, sorted(cells, key=_legend_order))
    heading = _heading(table, rules, unseen, odds, width)
    note = Text("Rows are your hand, and columns are the dealer's upcard.", "dim")
    print_block(console, [*heading, Text(), *grids, Text(), *wrap_items(legend, width, gap=2), note])


def _heading(table: Table, rules: Rules, unseen: int, odds: ShoeOdds, width: int) -> Block:
    title, *changes = table_words(table, rules)
    shoe = "a full shoe" if unseen == rules.shoe_size else f"the {unseen} cards left of {rules.shoe_size}"
    edge = text.edge(odds.ev, digits=3).capitalize()
    return [
        *wrap_items([Text(title, "bold"), *map(Text, changes)], width, gap=1),
        Text.assemble((edge, "bold"), f" for {shoe}, with best play."),
        Text(f"With total-dependent basic strategy: {text.edge(odds.basic_ev or 0, digits=3)}."),
    ]


def _grid(title: str, rows: dict[str, dict[str, list[str]]]) -> Block:
    upcards = next(iter(rows.values()))
    lines = [Text(f"{title:>5} " + "".join(f"{upcard:>2} " for upcard in upcards), "bold")]
    for name, cells in rows.items():
        lines.append(Text.assemble((f"{name:>5} ", "bold"), *map(_cell, map(_moves_to_show, cells.values()))))
    return lines


def _moves_to_show(moves: list[str]) -> tuple[str, ...]:
    """The best move and, unless that is split, the fallback for when another card has ruled it out."""
    return tuple(moves[:1] if moves[:1] == ["split"] else moves[:2])


def _cell(moves: tuple[str, ...]) -> Text:
    code = "".join(KEY_OF[move] for move in moves).capitalize() or "-"
    return Text(f" {code:2}", _STYLES[moves[0]] if moves else "dim")


def _legend_item(moves: tuple[str, ...]) -> Text:
    return Text.assemble(_cell(moves), " ", ", else ".join(moves) or "cannot be dealt")


def _legend_order(moves: tuple[str, ...]) -> list[int]:
    return [list(_STYLES).index(move) for move in moves] or [len(_STYLES)]
