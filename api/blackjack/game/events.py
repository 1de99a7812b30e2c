"""Events: the steps of an action, in order. They contain only what everyone at the table can see."""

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
class BoxEvent:
    """Something that happens to a box."""

    box: int


@dataclass(frozen=True, slots=True)
class Insured(BoxEvent):
    """The box takes insurance."""


@dataclass(frozen=True, slots=True)
class InsuranceDecided(BoxEvent):
    won: bool


@dataclass(frozen=True, slots=True)
class SideBetDecided(BoxEvent):
    name: str
    result: str


@dataclass(frozen=True, slots=True)
class HandEvent(BoxEvent):
    """Something that happens to one of a box's hands."""

    hand: int


@dataclass(frozen=True, slots=True)
class PlayerCard(HandEvent):
    card: Card
    total: int


@dataclass(frozen=True, slots=True)
class Split(HandEvent):
    """The hand's second card starts a new hand, to its right."""


@dataclass(frozen=True, slots=True)
class Doubled(HandEvent):
    """The hand's stake is doubled. Its card follows."""


@dataclass(frozen=True, slots=True)
class Surrendered(HandEvent):
    """The hand is given up."""


@dataclass(frozen=True, slots=True)
class Settled(HandEvent):
    """The hand gets its result."""


Event = (
    Cleared
    | Shuffled
    | DealerCard
    | Revealed
    | Insured
    | InsuranceDecided
    | SideBetDecided
    | PlayerCard
    | Split
    | Doubled
    | Surrendered
    | Settled
)
