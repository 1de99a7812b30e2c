"""Exact odds. Values are in units of a box's bet, and are not rounded."""

from dataclasses import field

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
    """True only where the shoe may run out among split hands, or while other boxes are still to draw."""
    chart_cell: ChartCell | None
    """Where this hand stands in the strategy chart, if it does."""
    basic: Move | None = field(default=None, kw_only=True)
    """The move that basic strategy makes."""


@reply
class GameOdds(Odds):
    """The odds of the decision at hand."""

    version: int
    """The version of the game that they are for."""
    count: int | None = field(default=None, kw_only=True)
    """The count now, under the standard `counting`."""
    counted: Move | None = field(default=None, kw_only=True)
    """The move that basic strategy with index plays makes at that count."""
    taught: Move | None = field(default=None, kw_only=True)
    """The move that the request's `standard` teaches. The best move is never a mistake either."""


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
    basic_ev: float | None = None
    """The mean result from these cards by basic strategy, which is the full shoe's chart."""


@reply
class SideBetChance:
    """A line of a pay table, with its chance of being the one that pays."""

    result: str
    pays: int
    """To 1."""
    chance: float


@reply
class SideBetOdds:
    """A side bet on the next round from a given shoe."""

    name: str
    ev: float
    """The mean result, in units of its stake. The house edge is its negative."""
    results: list[SideBetChance]
    """The lines that pay. With the chance that is left, the stake is lost."""


@reply
class SideBetAnalysis:
    """Every side bet, whether the table offers it or not."""

    side_bets: list[SideBetOdds]


@reply
class Outlook:
    """A game's own shoe: as it stood before the deal while a round is on, else as the next deal will find it.

    With fewer than 26 cards in that shoe, all but `version` are null.
    """

    version: int
    """The version of the game that it is for."""
    ev: float | None
    """The mean result of one box, with best play and no insurance."""
    chart: Chart | None
    side_bets: list[SideBetOdds] | None
    """Those on offer."""
    basic_ev: float | None
    """As `ev`, by basic strategy."""
