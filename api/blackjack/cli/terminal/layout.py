"""Lays out and prints blocks of styled text. Text is never parsed as Rich markup, as it may hold players' names."""

import io
import sys
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rich.console import Console
from rich.text import Text

Block = list[Text]


def open_console() -> Console:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may have characters that the terminal cannot encode
    return Console(markup=False, emoji=False, highlight=False)


def width_of(block: Block) -> int:
    return max((line.cell_len for line in block), default=0)


def side_by_side(blocks: Sequence[Block], gap: int) -> Block:
    widths = [width_of(block) + gap for block in blocks[:-1]] + [0]
    return [Text.assemble(*map(padded, row, widths)) for row in zip_longest(*blocks, fillvalue=Text())]


def padded(line: Text, width: int) -> Text:
    return Text.assemble(line, " " * (width - line.cell_len))


def wrap_items(items: Iterable[Text], width: int, gap: int = 3) -> Block:
    """Puts as many items on each line as fit, and never splits an item."""
    lines: Block = []
    for item in items:
        if lines and lines[-1].cell_len + gap + item.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], " " * gap, item)
        else:
            lines.append(item)
    return lines


def joined(parts: Iterable[Text]) -> Text:
    return Text("  ").join(part for part in parts if part)


def print_block(console: Console, block: Block) -> None:
    for line in block:
        if not console.color_system:
            line.rstrip()
        console.print(line, soft_wrap=not console.is_terminal)
