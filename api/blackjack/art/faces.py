"""A card's face, in each of the styles."""

from typing import NamedTuple

from blackjack.art.aces import ace
from blackjack.art.courts import court
from blackjack.art.index import LARGE, REGULAR, Index, corners
from blackjack.art.palette import BLACK, BLUE, GREEN, RED
from blackjack.art.pips import NARROW, WIDE, Spread, pips
from blackjack.art.svg import card_svg
from blackjack.game.cards import Card


class _Style(NamedTuple):
    colours: dict[str, str]
    corner: Index
    spread: Spread


_TWO_COLOURS = {"spades": BLACK, "hearts": RED, "diamonds": RED, "clubs": BLACK}
_STYLES = {
    "standard": _Style(_TWO_COLOURS, REGULAR, WIDE),
    "four-colour": _Style(_TWO_COLOURS | {"diamonds": BLUE, "clubs": GREEN}, REGULAR, WIDE),
    "large-index": _Style(_TWO_COLOURS, LARGE, NARROW),
}
FACES = tuple(_STYLES)

_RANK_NAMES = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}


def face_svg(card: Card, style: str) -> str:
    colours, index, spread = _STYLES[style]
    colour = colours[card.suit]
    match card.rank:
        case "A":
            middle = ace(card.suit, colour, spread.pip_height)
        case "J" | "Q" | "K":
            middle = court(card, colour, index.bottom)
        case _:
            middle = pips(card.rank, card.suit, spread, colour)
    return card_svg(f"{_RANK_NAMES.get(card.rank, card.rank)} of {card.suit}", middle, corners(card, index, colour))
