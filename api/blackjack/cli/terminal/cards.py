"""Draws cards in three sizes, to suit the size of the terminal."""

from typing import Literal

from rich.text import Text

from blackjack.cli.terminal.layout import Block, side_by_side
from blackjack.contract.games import Card

Size = Literal["spread", "fanned", "line"]
"""Largest first: whole cards, overlapping cards, or only their names."""

_SUITS = {"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣"}
_TO_ASCII = str.maketrans("♠♥♦♣╭╮╰╯─│░", "SHDC..''-|#")
_BLACK, _RED, _BACK = "color(16) on color(231)", "color(160) on color(231)", "color(25) on color(231)"
_EDGE = "color(245) on color(231)"
_TOP, _BOTTOM = "╭─────╮", "╰─────╯"
_FANNED_WIDTH = 3
"""The columns of a card that show from under the next one."""


def draw_cards(cards: list[Card], size: Size, ascii_only: bool) -> Block:
    if size == "line":
        block = [Text(" ").join(Text(_name(card), _style(card)) for card in cards)]
    elif not cards:
        block = [Text(f"{line} {line}", "dim") for line in (_TOP, *["│     │"] * 3, _BOTTOM)]
    elif size == "spread":
        block = side_by_side([_draw_card(card) for card in cards], gap=1)
    else:
        covered = [[line[:_FANNED_WIDTH] for line in _draw_card(card, covered=True)] for card in cards[:-1]]
        block = side_by_side([*covered, *map(_draw_card, cards[-1:])], gap=0)
    if ascii_only:
        for line in block:
            line.plain = line.plain.translate(_TO_ASCII)
    return block


def _draw_card(card: Card, *, covered: bool = False) -> Block:
    rank, suit = card.rank, _SUITS.get(str(card.suit), "?")
    face = [f"{rank:5}", suit.ljust(5) if covered else suit.center(5), f"{rank:>5}"] if rank else ["░" * 5] * 3
    inside = [Text.assemble(("│", _EDGE), (row, _style(card)), ("│", _EDGE)) for row in face]
    return [Text(_TOP, _EDGE), *inside, Text(_BOTTOM, _EDGE)]


def _name(card: Card) -> str:
    return card.rank + _SUITS.get(str(card.suit), "?") if card.rank else "??"


def _style(card: Card) -> str:
    return _BACK if not card.rank else _RED if card.suit in ("hearts", "diamonds") else _BLACK
