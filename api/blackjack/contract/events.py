"""One type for each kind of event, as the OpenAPI description lists them.

Python code reads every event as `games.Event`, which also accepts kinds that a later release adds.
Only the events in `Room.events` have a `seat`.
"""

from typing import Annotated, Literal, NotRequired

from pydantic import Discriminator, with_config
from typing_extensions import TypedDict

from blackjack.contract.common import DOCUMENTED
from blackjack.contract.games import Card


class ClearEvent(TypedDict):
    """The cards on the table are cleared away."""

    type: Literal["clear"]


class ShuffleEvent(TypedDict):
    """The shoe is shuffled or refilled."""

    type: Literal["shuffle"]


@with_config(DOCUMENTED)
class CardEvent(TypedDict):
    """A card is dealt."""

    type: Literal["card"]
    to: Literal["player", "dealer"]
    hand: NotRequired[int]
    """The index in `hands`, if the card goes to the player."""
    box: NotRequired[int]
    seat: NotRequired[int]
    card: Card
    total: int
    """The total of the receiving hand's face-up cards, including this one."""


class SplitEvent(TypedDict):
    """The hand is split: its second card starts a new hand to its right."""

    type: Literal["split"]
    hand: int
    box: int
    seat: NotRequired[int]


class DoubleEvent(TypedDict):
    """The hand's bet is doubled. A `card` event for the hand follows."""

    type: Literal["double"]
    hand: int
    box: int
    seat: NotRequired[int]


class SurrenderEvent(TypedDict):
    """The hand is surrendered."""

    type: Literal["surrender"]
    hand: int
    box: int
    seat: NotRequired[int]


class InsureEvent(TypedDict):
    """The player takes insurance on this box."""

    type: Literal["insure"]
    box: int
    seat: NotRequired[int]


class InsuranceResultEvent(TypedDict):
    """The box's insurance is won or lost, when the dealer peeks or, with no hole card, draws a second card."""

    type: Literal["insurance_result"]
    box: int
    seat: NotRequired[int]
    won: bool


class SideBetEvent(TypedDict):
    """A side bet's result is now known from the face-up cards."""

    type: Literal["side_bet"]
    box: int
    seat: NotRequired[int]
    name: str
    result: str


class RevealEvent(TypedDict):
    """The hole card is turned face up."""

    type: Literal["reveal"]
    card: Card
    total: int


class ResultEvent(TypedDict):
    """The hand is settled."""

    type: Literal["result"]
    hand: int
    box: int
    seat: NotRequired[int]


AnyEvent = Annotated[
    ClearEvent
    | ShuffleEvent
    | CardEvent
    | SideBetEvent
    | InsureEvent
    | InsuranceResultEvent
    | DoubleEvent
    | SplitEvent
    | SurrenderEvent
    | RevealEvent
    | ResultEvent,
    Discriminator("type"),
]
