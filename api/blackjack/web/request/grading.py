"""The query parameters that choose how moves are graded."""

from typing import Annotated

from fastapi import Depends, Query

from blackjack.coach import Standard
from blackjack.coach.grading import Grading
from blackjack.game.counting import HI_LO, System
from blackjack.inputs.base import ANY_CASE, field_errors
from blackjack.inputs.counts import read_system

_Count = Annotated[str, Query(description='A name from `GET /counts`, or tags as JSON: `{"A": -1, "2": 1, …}`.')]
_STANDARD = (
    "What is accepted besides the best move: nothing (`perfect`), the basic strategy move (`basic`), "
    "or basic strategy with the index plays for `count` (`counting`)."
)


async def _system(count: _Count = HI_LO.name) -> System:
    with field_errors("count"):
        return read_system(count)


async def _grading(
    standard: Annotated[Standard, ANY_CASE, Query(description=_STANDARD)] = "basic", count: _Count = HI_LO.name
) -> Grading:
    return Grading(standard, await _system(count))


SystemQuery = Annotated[System, Depends(_system)]
GradingQuery = Annotated[Grading, Depends(_grading)]
