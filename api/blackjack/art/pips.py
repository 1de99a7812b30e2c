"""The layout of the pips on the cards from two to ten."""

from typing import NamedTuple

from blackjack.art.suits import OUTLINES
from blackjack.art.svg import MID_X, MID_Y, at, group, shape, tag

# The rows of the two outer columns and of the middle one, from -1 at the top to 1 at the bottom.
_THREE_ROWS = (-1, 0, 1)
_FOUR_ROWS = (-1, -1 / 3, 1 / 3, 1)
_LAYOUTS: dict[str, tuple[tuple[float, ...], tuple[float, ...]]] = {
    "2": ((), (-1, 1)),
    "3": ((), _THREE_ROWS),
    "4": ((-1, 1), ()),
    "5": ((-1, 1), (0,)),
    "6": (_THREE_ROWS, ()),
    "7": (_THREE_ROWS, (-1 / 2,)),
    "8": (_THREE_ROWS, (-1 / 2, 1 / 2)),
    "9": (_FOUR_ROWS, (0,)),
    "10": (_FOUR_ROWS, (-2 / 3, 2 / 3)),
}


class Spread(NamedTuple):
    """The outer pips' distance from the centre, and a pip's height."""

    across: float
    down: float
    pip_height: float


WIDE = Spread(across=44, down=115, pip_height=51)
NARROW = Spread(across=38, down=108, pip_height=43)


def pips(rank: str, suit: str, spread: Spread, colour: str) -> str:
    outer, middle = _LAYOUTS[rank]
    positions = [(column, row) for column in (-1, 1) for row in outer] + [(0, row) for row in middle]
    pip = shape(OUTLINES[suit], colour, id="pip", transform=f"scale({spread.pip_height / 100:g})")
    return tag("defs", pip) + group(
        *(
            at(MID_X + x * spread.across, MID_Y + y * spread.down, tag("use", href="#pip"), turn=180 if y > 0 else 0)
            for x, y in positions
        )
    )
