"""The corner index: a rank over its suit, within the strip that shows when cards overlap."""

from typing import NamedTuple

from blackjack.art.glyphs import rank_glyph
from blackjack.art.suits import suit_mark
from blackjack.art.svg import both_ways_up
from blackjack.game.cards import Card

_X = 29
_TOP = 18


class Index(NamedTuple):
    width: float
    height: float
    stroke_width: float
    suit_height: float

    @property
    def bottom(self) -> float:
        return _TOP + self.height + self.stroke_width + 6 + self.suit_height


REGULAR = Index(width=28, height=42, stroke_width=7, suit_height=36)
LARGE = Index(width=31, height=70, stroke_width=9.5, suit_height=48)


def corners(card: Card, index: Index, colour: str) -> str:
    return both_ways_up(
        "index",
        rank_glyph(card.rank, _X, _TOP, index.width, index.height, index.stroke_width, colour),
        suit_mark(card.suit, _X, index.bottom - index.suit_height / 2, index.suit_height, colour),
    )
