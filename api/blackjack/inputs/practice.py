"""The request for practice questions."""

from typing import Annotated

from pydantic import Field

from blackjack.coach import PracticeKind, Standard
from blackjack.coach.practice import Lesson
from blackjack.inputs.base import ANY_CASE, INTEGER, default
from blackjack.inputs.games import Seed
from blackjack.inputs.lab import CountingRequest
from blackjack.inputs.plays import Cell

_MAX_CELLS = 1000


class PracticeRequest(CountingRequest):
    """The table and rules to practise, and which hands to include."""

    kind: Annotated[PracticeKind, default("any"), ANY_CASE]
    """The kind of hands. `close`: the two best moves nearly tie. `exceptions`: the hands that a chart's earlier sheets
    are for. `indices`: the index plays for `count`."""
    cells: Annotated[list[Cell], Field(max_length=_MAX_CELLS)] | None = None
    """Include only hands in these chart cells. At least one must be in this table's chart."""
    limit: Annotated[int, default(50, ge=1, le=200), INTEGER]
    """The maximum number of questions to return. The default is 50."""
    seed: Seed | None = None
    """The same seed gives the same questions."""
    standard: Annotated[Standard, default("basic"), ANY_CASE]
    """The standard that decides each question's `taught` move. The default is `basic`."""

    def lesson(self) -> Lesson:
        cells = None if self.cells is None else [cell.key() for cell in self.cells]
        return Lesson(self.chosen_rules(), self.kind, cells, self.standard)
