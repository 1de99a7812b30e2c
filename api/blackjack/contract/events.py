"""Each kind of event with its own fields, as the API's description has them.

In Python an event is read as `games.Event`, which also has room for the kinds that a later release adds.
Only a room's own events have a `seat`.
"""

from typing import Annotated, Literal, NotRequired

from pydantic import Discriminator, with_config
from typing_extensions import TypedDict

from blackjack.contract.games import Card
from blackjack.contract.words import DOCUMENTED


class ClearEvent(TypedDict):
    """The cards on the table are taken away."""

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
    """An index into `hands`, for a card to the player."""
    box: NotRequired[int]
    seat: NotRequired[int]
    card: Card
    total: int
    """What that hand then shows."""


class SplitEvent(TypedDict):
    """This hand's second card moves right, to start a hand."""

    type: Literal["split"]
    hand: int
    box: int
    seat: NotRequired[int]


class DoubleEvent(TypedDict):
    """This hand's stake is doubled. Its card follows."""

    type: Literal["double"]
    hand: int
    box: int
    seat: NotRequired[int]


class SurrenderEvent(TypedDict):
    """This hand is given up."""

    type: Literal["surrender"]
    hand: int
    box: int
    seat: NotRequired[int]


class InsureEvent(TypedDict):
    """This box takes insurance."""

    type: Literal["insure"]
    box: int
    seat: NotRequired[int]


class InsuranceResultEvent(TypedDict):
    """The peek, or else the dealer's second card, decides this box's insurance."""

    type: Literal["insurance_result"]
    box: int
    seat: NotRequired[int]
    won: bool


class SideBetEvent(TypedDict):
    """The face-up cards decide a side bet."""

    type: Literal["side_bet"]
    box: int
    seat: NotRequired[int]
    name: str
    result: str


class RevealEvent(TypedDict):
    """The hole card is turned up."""

    type: Literal["reveal"]
    card: Card
    total: int


class ResultEvent(TypedDict):
    """This hand is settled."""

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
