"""A player's progress: totals over their rounds, by day."""

from collections import Counter
from dataclasses import dataclass, field

from blackjack.game.money import NOTHING, Money

Cell = tuple[str, str | None, str]
"""A kind, a row and an upcard. Insurance has no row."""


@dataclass(frozen=True)
class Tally:
    rounds: int = 0
    decisions: int = 0
    mistakes: int = 0
    cost: float = 0.0
    """The total cost of the mistakes, in bets."""
    net: Money = NOTHING
    met: Counter[Cell] = field(default_factory=Counter)
    """The number of decisions in each cell."""
    missed: Counter[Cell] = field(default_factory=Counter)
    """The number of mistakes in each cell."""

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(**{name: value + getattr(other, name) for name, value in vars(self).items()})


@dataclass(frozen=True)
class Progress:
    days: dict[str, Tally] = field(default_factory=dict)
    """By ISO date, in UTC."""
    total: Tally = field(default_factory=Tally)

    def __add__(self, other: "Progress") -> "Progress":
        days = {date: self.days.get(date, Tally()) + day for date, day in other.days.items()}
        return Progress(self.days | days, self.total + other.total)

    @classmethod
    def of(cls, days: dict[str, Tally], since: str = "") -> "Progress":
        days = {date: day for date, day in days.items() if date >= since}
        return cls(days, sum(days.values(), Tally()))
