"""The kings, queens and jacks."""

from blackjack.art.suits import suit_mark
from blackjack.art.svg import MID_X, panel, two_way
from blackjack.game.cards import Card


def court(card: Card, colour: str, index_foot: float) -> str:
    return panel(58, 6, "none", stroke=colour) + two_way("figure", suit_mark(card.suit, MID_X, 120, 80, colour))
