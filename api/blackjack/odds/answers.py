"""The types of the odds' results, and the choice of the best move."""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack.game.actions import Move

ENDINGS = ("17", "18", "19", "20", "21", "blackjack", "five_cards", "bust")
"""The dealer's possible outcomes."""
TOLERANCE = 1e-12
"""Values closer than this count as equal: the difference is rounding error."""

Chart = dict[str, dict[str, dict[str, list[Move]]]]
"""`chart[group][row][upcard]` lists the moves, best first."""
Opening = tuple[int, int, int]
"""The player's lower card, the higher one, and the dealer's upcard."""


class Odds(NamedTuple):
    best: Move
    ev: dict[Move, float]
    """The expected value of each allowed move, in bets."""
    dealer_probabilities: dict[str, float]
    estimated: bool
    """True if the shoe may run out while several hands still draw, in which case the values may be inexact."""
    basic: Move
    """The move that basic strategy makes."""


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


class ShoeOdds(NamedTuple):
    ev: float
    """The player's mean result, in bets, with best play and no insurance."""
    chart: Chart
    openings: dict[Opening, dict[Move, float]]
    """The value of each move after the peek, for each possible deal that leads to a decision.

    The value of a split that is clearly worse than hitting or staying may be off by a few thousandths.
    """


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
