"""Shortens people's names to fit the screen."""

import re

from rich.cells import cell_len, set_cell_size

from blackjack.plain_text import name_text, printable

NAME_WIDTH = 20
_MARKER = re.compile(r" \((guest|player)\)$")


def short_name(name: str, width: int = NAME_WIDTH) -> str:
    """The marker at the end always stays, or a guest could pass for a registered player."""
    name = printable(name)
    if cell_len(name) > width:
        marker = found[0] if (found := _MARKER.search(name)) else ""
        kept = set_cell_size(name.removesuffix(marker), max(width - len(marker) - 2, 0))
        name = f"{kept.rstrip()}..{marker}"
    return name_text(name)
