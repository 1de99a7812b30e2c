"""Ranks the plans for a list of games."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from blackjack.contract.files import LineProblem
from blackjack.contract.lab import Plan


@dataclass(kw_only=True)
class PlannedGame:
    """A row of a list, as it was planned."""

    rank: int = 1
    too_close_to_next: bool = False
    """Whether its lead over the next game is within two standard errors."""
    line: int | None
    name: str
    table: str | None
    rules: str
    min_bet: int
    max_bet: int
    others: int
    rounds_per_hour: float | None
    """The pace that the user gave, if any. The plan has the pace that was used."""
    plan: Plan


@dataclass
class Ranking:
    games: list[PlannedGame]
    problems: list[LineProblem]
    """The lines that could not be read or planned."""
    not_reached: list[int]
    """The lines that were still to be planned at an interruption."""


def ranked(games: Iterable[PlannedGame]) -> list[PlannedGame]:
    """Sorts the games from the highest win an hour, and gives each its rank."""
    order = sorted(games, key=lambda game: -game.plan.win_per_hour)
    for better, worse in pairwise(order):
        margin = 2 * math.hypot(better.plan.error_per_hour, worse.plan.error_per_hour)
        better.too_close_to_next = better.plan.win_per_hour - worse.plan.win_per_hour < margin
        worse.rank = better.rank + 1
    return order
