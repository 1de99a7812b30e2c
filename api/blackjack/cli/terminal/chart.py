"""The strategy chart. Its letters say everything, and colour only repeats them."""

from rich.text import Text

from blackjack import plain_text as text
from blackjack.cli.table_options import table_words
from blackjack.cli.terminal.keys import KEY_OF
from blackjack.cli.terminal.lines import Block, beside, flowed, open_console, print_block, width_of
from blackjack.contract.odds import ShoeOdds
from blackjack.game.rules import Rules
from blackjack.game.tables import Table

Rows = dict[str, dict[str, list[str]]]

_STYLES = {
    "hit": "color(16) on color(255)",
    "stay": "color(16) on color(221)",
    "double": "color(16) on color(78)",
    "split": "color(16) on color(81)",
    "surrender": "color(231) on color(160)",
}
_WIDEST = 80


def print_chart(table: Table, rules: Rules, unseen: int, odds: ShoeOdds) -> None:
    console = open_console()
    width, chart = min(console.width, _WIDEST), odds.chart
    pairs = {f"{rank},{rank}": cells for rank, cells in chart.pairs.items()}
    hard, others = _grid("Hard", chart.hard), [*_grid("Soft", chart.soft), Text(), *_grid("Pairs", pairs)]
    grids = beside([hard, others], gap=4)
    if width_of(grids) > width:
        grids = [*hard, Text(), *others]
    cells = {
        _shown(moves) for rows in (chart.hard, chart.soft, pairs) for row in rows.values() for moves in row.values()
    }
    legend = [Text.assemble(_cell(moves), " ", _meaning(moves)) for moves in sorted(cells, key=_order)]
    heading = _heading(table, rules, unseen, odds, width)
    note = Text("Your hand is down the side, and the dealer's card along the top.", "dim")
    print_block(console, [*heading, Text(), *grids, Text(), *flowed(legend, width, gap=2), note])


def _heading(table: Table, rules: Rules, unseen: int, odds: ShoeOdds, width: int) -> Block:
    title, *changes = table_words(table, rules)
    shoe = "a full shoe" if unseen == rules.shoe_size else f"the {unseen} cards left of {rules.shoe_size}"
    edge = text.edge(odds.ev, digits=3).capitalize()
    return [
        *flowed([Text(title, "bold"), *map(Text, changes)], width, gap=1),
        Text.assemble((edge, "bold"), f" for {shoe}, with best play."),
        Text(f"With basic strategy, which goes by the hand's total: {text.edge(odds.basic_ev or 0, digits=3)}."),
    ]


def _grid(title: str, rows: Rows) -> Block:
    upcards = next(iter(rows.values()))
    lines = [Text(f"{title:>5} " + "".join(f"{upcard:>2} " for upcard in upcards), "bold")]
    for name, cells in rows.items():
        lines.append(Text.assemble((f"{name:>5} ", "bold"), *(_cell(_shown(moves)) for moves in cells.values())))
    return lines


def _shown(moves: list[str]) -> tuple[str, ...]:
    """The best move and, where a later card would rule that out, the next best."""
    return tuple(moves[:1] if moves[:1] == ["split"] else moves[:2])


def _cell(moves: tuple[str, ...]) -> Text:
    code = "".join(KEY_OF[move] for move in moves).capitalize() or "-"
    return Text(f" {code:2}", _STYLES[moves[0]] if moves else "dim")


def _meaning(moves: tuple[str, ...]) -> str:
    return ", else ".join(moves) or "cannot be dealt"


def _order(moves: tuple[str, ...]) -> list[int]:
    return [list(_STYLES).index(move) for move in moves] or [len(_STYLES)]
