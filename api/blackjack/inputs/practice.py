"""What Practice is asked."""

from typing import Annotated

from pydantic import Field

from blackjack.coach import PracticeKind, Standard
from blackjack.coach.practice import Lesson
from blackjack.inputs.base import ANY_CASE, WHOLE, default
from blackjack.inputs.counts import Cell
from blackjack.inputs.games import Seed
from blackjack.inputs.lab import WithCount

_MOST_CELLS = 400


class PracticeRequest(WithCount):
    """A table, and what to ask at it."""

    kind: Annotated[PracticeKind, default("any"), ANY_CASE]
    """`close`: the two best moves nearly tie. `indices`: the index plays of `count`."""
    cells: Annotated[list[Cell], Field(max_length=_MOST_CELLS)] | None = None
    """Ask only hands in these cells."""
    limit: Annotated[int, default(50, ge=1, le=200), WHOLE]
    """How many to give. It is 50 unless named."""
    seed: Seed | None = None
    """The same seed gives the same questions."""
    standard: Annotated[Standard, default("basic"), ANY_CASE]
    """Decides each question's `taught`. The default is `basic`."""

    def lesson(self) -> Lesson:
        places = None if self.cells is None else {cell.place() for cell in self.cells}
        return Lesson(self.chosen_rules(), self.kind, places, self.standard)
