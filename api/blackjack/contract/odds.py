"""Exact odds. Values are in units of the round's bet, and are not rounded."""

from blackjack.contract.words import Move, reply


@reply
class ChartCell:
    """A place in the strategy chart: `chart[group][row][upcard]`."""

    group: str
    row: str
    upcard: str


@reply
class Odds:
    """The odds of one decision."""

    best: Move
    ev: dict[str, float]
    """For each move that is allowed, the hand's mean result with best play after it."""
    dealer_probabilities: dict[str, float]
    """How the dealer ends if the player takes no more cards: `17` to `21`, `blackjack`, `five_cards`, `bust`."""
    estimated: bool
    """True only where splitting meets a shoe that may run out."""
    chart_cell: ChartCell | None
    """Where this hand stands in the strategy chart, if it does."""


@reply
class GameOdds(Odds):
    """The odds of the decision at hand."""

    version: int
    """The version of the game that they are for."""


@reply
class Chart:
    """Rows by the hand, then cells by the dealer's card. A cell lists moves, best first, down to `hit` or `stay`."""

    hard: dict[str, dict[str, list[Move]]]
    soft: dict[str, dict[str, list[Move]]]
    pairs: dict[str, dict[str, list[Move]]]


@reply
class ShoeOdds:
    """The next round from a given shoe."""

    ev: float
    """The mean result with best play and no insurance. The house edge is its negative."""
    chart: Chart
