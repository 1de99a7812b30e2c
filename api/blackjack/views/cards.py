"""Cards as they appear in replies. Nearly every reply has some, so they are built once."""

from functools import cache

from blackjack.contract import games as reply
from blackjack.game.cards import DECK, Card

Faces = dict[Card | None, reply.Card]
"""Each card's reply. `None` is a face-down card."""


@cache
def faces_under(root: str) -> Faces:
    faces: Faces = {card: reply.Card(card.code, card.rank, card.suit, f"{root}/cards/{card.code}.svg") for card in DECK}
    return faces | {None: reply.Card(None, None, None, f"{root}/cards/back.svg")}
