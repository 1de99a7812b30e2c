"""The result of a hand."""

from typing import Literal, NamedTuple

from blackjack.game.money import Money

Outcome = Literal["win", "loss", "push"]
Reason = Literal[
    "surrender",
    "bust",
    "twenty_one",
    "five_cards",
    "tie",
    "blackjack",
    "dealer_blackjack",
    "dealer_22",
    "dealer_bust",
    "dealer_five_cards",
    "higher",
    "lower",
]


class Result(NamedTuple):
    outcome: Outcome
    reason: Reason
    net: Money
    """What the hand won, or lost if negative."""
    bonus: str | None = None
    """The name of the bonus that was paid."""
