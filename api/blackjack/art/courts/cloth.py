"""Each suit's clothing colours and fabric pattern, and the ribbons and pearls that trim the clothes."""

from typing import NamedTuple

from blackjack.art.palette import BLACK, GOLD, INK, NAVY, PAPER, PINE, RED
from blackjack.art.svg import disc, dots, group, line, shape, tag

BROCADE = "url(#brocade)"


class Outfit(NamedTuple):
    main: str
    second: str
    pattern: str
    """The fabric's pattern, drawn over the main colour: a 14 by 14 tile that is the same either way up."""


_PATTERNS = {
    "spades": line("M0 7L7 0L14 7L7 14Z", GOLD, 0.7) + disc(7, 7, 1.5, PAPER),
    "hearts": shape("M7 7Q3 4 7 1.5Q11 4 7 7Q10 3 12.5 7Q10 11 7 7Q11 10 7 12.5Q3 10 7 7Q4 11 1.5 7Q4 3 7 7", GOLD),
    "diamonds": shape("M7 2L10 7L7 12L4 7Z", PAPER) + line("M0 0V14M14 0V14", GOLD, 1.6),
    "clubs": disc(7, 7, 4.5, "none", stroke=GOLD, stroke_width=0.9) + line("M7 5V9M5 7H9", PAPER, 1),
}
_SECOND_COLOURS = {"spades": RED, "hearts": NAVY, "diamonds": INK, "clubs": RED}
_INSTEAD_OF_BLACK = {"spades": NAVY, "clubs": PINE}


def outfit(suit: str, colour: str) -> Outfit:
    """A court card's clothes have its suit's colour, unless that is black, on which outlines would not show."""
    return Outfit(_INSTEAD_OF_BLACK[suit] if colour == BLACK else colour, _SECOND_COLOURS[suit], _PATTERNS[suit])


def brocade(colours: Outfit) -> str:
    woven = group(shape("M0 0H14V14H0Z", colours.main), colours.pattern, stroke="none")
    return tag("pattern", woven, id="brocade", width=14, height=14, patternUnits="userSpaceOnUse")


def band(path: str, width: float, *stripes: str) -> str:
    """An outlined ribbon of nested stripes, each narrower than the one before."""
    layers = (line(path, colour, width - 5 * depth) for depth, colour in enumerate(stripes))
    return group(line(path, INK, width + 2), *layers, stroke_linecap="butt")


def braid(path: str, width: float, colour: str) -> str:
    """A ribbon edged with gold and sewn with pearls."""
    return band(path, width, GOLD, colour) + dots(path, PAPER, width / 4, width / 2)


def barred(path: str, width: float, colour: str, bars: str) -> str:
    return band(path, width, colour) + line(path, bars, width, stroke_dasharray="2 3", stroke_linecap="butt")


def pearls(path: str, size: float, colour: str = PAPER) -> str:
    return dots(path, INK, size + 1.5, size + 1) + dots(path, colour, size, size + 1)
