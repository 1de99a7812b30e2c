"""What an action did, step by step, as anyone at the table saw it."""

from dataclasses import dataclass

from blackjack.game.cards import Card


@dataclass(frozen=True, slots=True)
class Cleared:
    """The last round's cards leave the table."""


@dataclass(frozen=True, slots=True)
class Shuffled:
    """The shoe is shuffled, or refilled."""


@dataclass(frozen=True, slots=True)
class DealerCard:
    card: Card | None
    """None for the hole card."""
    total: int


@dataclass(frozen=True, slots=True)
class Revealed:
    """The hole card is turned up."""

    card: Card
    total: int


@dataclass(frozen=True, slots=True)
class HandEvent:
    """Something that happens to one of a box's hands."""

    box: int
    hand: int


@dataclass(frozen=True, slots=True)
class PlayerCard(HandEvent):
    card: Card
    total: int


@dataclass(frozen=True, slots=True)
class Split(HandEvent):
    """The hand's second card starts a new hand, to its right."""


@dataclass(frozen=True, slots=True)
class Settled(HandEvent):
    """The hand gets its result."""


Event = Cleared | Shuffled | DealerCard | Revealed | PlayerCard | Split | Settled
