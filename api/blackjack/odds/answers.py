"""The types of the odds' results, and the choice of the best move."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from blackjack.game.actions import Move
from blackjack.game.situation import Values
from blackjack.odds.chart import Cell, Chart, Sheet

TOLERANCE = 1e-12
"""Values closer than this count as equal: the difference is rounding error."""

Opening = tuple[Values, Values]
"""The player's two cards, and what the dealer shows."""


class Odds(NamedTuple):
    best: Move
    ev: dict[Move, float]
    """The expected value of each allowed move, in bets."""
    dealer_probabilities: dict[str, float]
    estimated: bool
    """True if the shoe may run out while several hands still draw, in which case the values may be inexact."""


class Chances(NamedTuple):
    """Probabilities at a decision. `contract.learning.Chances` describes each."""

    bust: float
    charlie: float
    dealer_bust: float
    dealer_blackjack: float
    stay_wins: float
    stay_loses: float
    double_wins: float | None
    double_loses: float | None
    dealer_22: float
    twenty_one: float
    bonus: float


class ShoeOdds(NamedTuple):
    ev: float
    """The player's mean result, in bets, with best play and no insurance."""
    sheets: list[Sheet]
    basic_ev: float | None
    """The mean result with basic strategy, if that was asked for."""
    openings: Callable[[], dict[Opening, dict[Move, float]]]
    """Lists the value of each move after the peek, for each possible deal that leads to a decision."""

    @property
    def chart(self) -> Chart:
        return self.sheets[-1].chart


class SideBetOdds(NamedTuple):
    ev: float
    """The mean result, in stakes."""
    chances: dict[str, float]
    """The probability of each winning result."""


def best_of(values: Mapping[Move, float]) -> Move:
    """The move with the highest value. A tie goes to `stay` or `decline`, and otherwise to the first move."""
    threshold = max(values.values()) - TOLERANCE
    tied = [move for move, value in values.items() if value >= threshold]
    return "stay" if "stay" in tied else "decline" if "decline" in tied else tied[0]


class CellCost(NamedTuple):
    cell: Cell
    moves: list[Move]
    basic: list[Move]
    cost: float
    """What a round loses by this change to basic strategy, made alone."""


class ChartValue(NamedTuple):
    ev: float
    costs: list[CellCost]
    """The costliest first."""
