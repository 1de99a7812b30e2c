"""Each kind of event with its own fields, as the API's description has them.

In Python an event is read as `games.Event`, which also has room for the kinds that a later release adds.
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
    card: Card
    total: int
    """What that hand then shows."""


class SplitEvent(TypedDict):
    """This hand's second card moves right, to start a hand."""

    type: Literal["split"]
    hand: int


class RevealEvent(TypedDict):
    """The hole card is turned up."""

    type: Literal["reveal"]
    card: Card
    total: int


class ResultEvent(TypedDict):
    """This hand is settled."""

    type: Literal["result"]
    hand: int


AnyEvent = Annotated[
    ClearEvent | ShuffleEvent | CardEvent | SplitEvent | RevealEvent | ResultEvent, Discriminator("type")
]
