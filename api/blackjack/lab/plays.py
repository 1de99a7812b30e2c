"""Index plays: where the count changes basic strategy's move."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Literal

from blackjack.game.actions import Move
from blackjack.odds.chart import Cell, Lookup


@dataclass(frozen=True)
class StatedPlay:
    """A play as someone wrote it. `play_lists.py` works out what it leaves unsaid."""

    cell: Cell
    move: Move
    instead_of: Move | None
    when: Literal["from", "below"] | None
    index: int
    gain: float | None = None


@dataclass(frozen=True)
class IndexPlay:
    cell: Cell
    move: Move
    instead_of: Move
    when: Literal["from", "below"]
    index: int
    gain: float | None = None
    """The expected gain, in betting units per round."""
    if_allowed: tuple[Move, ...] = field(default=(), compare=False)
    unless_allowed: tuple[Move, ...] = field(default=(), compare=False)
    """These two restate `applies_to` for a reader. `conditions.py` derives them from the chart."""

    @property
    def condition(self) -> str | None:
        """For example "if you cannot surrender"."""
        parts = [f"can {move}" for move in self.if_allowed]
        parts += [f"cannot {' or '.join(self.unless_allowed)}"] if self.unless_allowed else []
        return f"if you {' but '.join(parts)}" if parts else None

    def is_active_at(self, count: int) -> bool:
        return (count >= self.index) == (self.when == "from")

    def applies_to(self, allowed: Collection[Move], basic: Lookup) -> bool:
        """Whether it replaces basic strategy's move here, at some count."""
        return basic.main and (self.cell, self.instead_of) == (basic.cell, basic.move) and self.move in allowed


def applicable_plays(plays: Iterable[IndexPlay], allowed: Collection[Move], basic: Lookup) -> list[IndexPlay]:
    return [play for play in plays if play.applies_to(allowed, basic)]


def counted_play(plays: Iterable[IndexPlay], allowed: Collection[Move], basic: Lookup, count: int) -> IndexPlay | None:
    return next((play for play in applicable_plays(plays, allowed, basic) if play.is_active_at(count)), None)


def counted_move(plays: Iterable[IndexPlay], allowed: Collection[Move], basic: Lookup, count: int) -> Move:
    return (counted_play(plays, allowed, basic, count) or basic).move
