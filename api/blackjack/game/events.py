"""What an action did, step by step, as anyone at the table saw it."""

from typing import Literal, NamedTuple

from blackjack.game.cards import Card

EventType = Literal["clear", "shuffle", "card", "split", "reveal", "result"]


class Event(NamedTuple):
    type: EventType
    hand: int | None = None
    """The player's hand that it concerns. A card without one goes to the dealer."""
    card: Card | None = None
    """None for a card dealt face down."""
    total: int | None = None


CLEAR = Event("clear")
SHUFFLE = Event("shuffle")
