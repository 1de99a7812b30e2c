"""Index plays: where the count changes basic strategy's move."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from blackjack.game.actions import INSURANCE_MOVES, Move
from blackjack.game.situation import Situation
from blackjack.odds import chart_cell

CellKey = tuple[str, str | None, str]
"""A cell of the chart, or else `INSURANCE`."""
INSURANCE: CellKey = ("insurance", None, "A")


@dataclass(frozen=True)
class IndexPlay:
    cell: CellKey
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

    def applies_to(self, situation: Situation, basic: Move) -> bool:
        """Whether it replaces basic strategy's move here, at some count."""
        return self.instead_of == basic and self.move in situation.moves and self.cell == cell_of(situation)


def cell_of(situation: Situation) -> CellKey | None:
    return INSURANCE if situation.moves == INSURANCE_MOVES else chart_cell(situation)


def applicable_plays(plays: Iterable[IndexPlay], situation: Situation, basic: Move) -> list[IndexPlay]:
    return [play for play in plays if play.applies_to(situation, basic)]


def counted_move(plays: Iterable[IndexPlay], situation: Situation, basic: Move, count: int) -> Move:
    return next((play.move for play in applicable_plays(plays, situation, basic) if play.is_active_at(count)), basic)
