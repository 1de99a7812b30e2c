"""A link's QR code, as text for a terminal."""

from io import StringIO

import segno
from rich.text import Text

# Outside the 16 colours that a theme changes, so that the code is black on white in a light terminal too.
_WHITE, _BLACK = "color(231)", "color(16)"


def qr_code(link: str, encoding: str = "utf-8") -> Text:
    """The code with its quiet zone. If `encoding` has no block characters it is ASCII, twice as wide and as high."""
    code = segno.make_qr(link)
    if "▀▄█".encode(encoding, "ignore").decode(encoding) == "▀▄█":
        code.terminal(blocks := StringIO(), compact=True)
        lines = [Text(line, f"{_WHITE} on {_BLACK}") for line in blocks.getvalue().splitlines()]
    else:
        light, dark = ("##", f"{_WHITE} on {_WHITE}"), ("  ", f"on {_BLACK}")
        lines = [Text.assemble(*(dark if module else light for module in row)) for row in code.matrix_iter()]
    return Text("\n", no_wrap=True).join(lines)
