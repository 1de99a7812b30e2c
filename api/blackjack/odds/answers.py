"""What the odds say, and which move that makes the best."""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack.game.actions import Move

ENDINGS = ("17", "18", "19", "20", "21", "blackjack", "five_cards", "bust")
"""The ways that the dealer's hand can end."""
NOISE = 1e-12
"""Values this close are equal, but for rounding."""

Chart = dict[str, dict[str, dict[str, list[Move]]]]
"""Group, row, upcard, and then the moves, best first."""
Opening = tuple[int, int, int]
"""The player's lower card, the higher one, and the dealer's upcard."""


class Odds(NamedTuple):
    best: Move
    ev: dict[Move, float]
    """The value of each allowed move, in bets."""
    dealer_probabilities: dict[str, float]
    estimated: bool
    """Several hands meet a shoe that may run out, so the values may be inexact."""
    basic: Move
    """The move that basic strategy makes."""


class ShoeOdds(NamedTuple):
    ev: float
    """The player's mean result, in bets, with best play and no insurance."""
    chart: Chart
    openings: dict[Opening, dict[Move, float]]
    """The values of the moves, past the peek, for each deal that is possible and leads to a decision.

    That of a split which is clearly worse than hitting or staying may be off by a few thousandths.
    """


class SideBetOdds(NamedTuple):
    ev: float
    """The mean result, in stakes."""
    chances: dict[str, float]
    """Of each result that pays."""


def best_of(values: Mapping[Move, float]) -> Move:
    """The move with the highest value. Among equals, the one that does nothing, and else the first."""
    enough = max(values.values()) - NOISE
    equals = [move for move, value in values.items() if value >= enough]
    return "stay" if "stay" in equals else "decline" if "decline" in equals else equals[0]
