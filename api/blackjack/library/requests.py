"""Validates the library's arguments as the API validates a request, and raises refusals as the SDK does."""

import json
from collections.abc import Callable
from functools import wraps
from typing import Annotated, ParamSpec, TypeVar

from blackjack.coach import Standard
from blackjack.coach.grading import Grading
from blackjack.contract.service import STATUS_OF
from blackjack.game.counting import HI_LO, DeckEstimate
from blackjack.inputs.base import ANY_CASE, RequestModel, default, validated
from blackjack.inputs.counts import Count
from blackjack.sdk import ApiError
from blackjack.sdk.encoding import to_json
from blackjack.use_cases.errors import REFUSALS, code_and_extras

P = ParamSpec("P")
T = TypeVar("T")
Model = TypeVar("Model", bound=RequestModel)


class GameQuery(RequestModel):
    """What the API reads from the query string of a game's routes."""

    standard: Annotated[Standard, ANY_CASE] = "basic"
    count: Annotated[Count, default(HI_LO)]
    deck_estimate: Annotated[DeckEstimate, ANY_CASE] = "exact"
    since_new: bool = False

    @property
    def grading(self) -> Grading:
        return Grading(self.standard, self.count)


def parse(model: type[Model], /, **fields: object) -> Model:
    """Goes through JSON, so that tuples, dataclasses and NumPy's numbers mean what they mean to the SDK."""
    return validated(model, json.loads(to_json(fields)))


def api_errors(function: Callable[P, T]) -> Callable[P, T]:
    @wraps(function)
    def wrapper(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return function(*args, **kwargs)
        except REFUSALS as error:
            code, extras = code_and_extras(error)
            raise ApiError(STATUS_OF[code], code, str(error), extras) from None

    return wrapper
