"""Validates the library's arguments as the API validates a request, and raises refusals as the SDK does."""

import json
from collections.abc import Callable
from functools import wraps
from inspect import signature
from typing import Annotated, Concatenate, ParamSpec, TypeVar

from blackjack.coach import Standard
from blackjack.coach.grading import Grading
from blackjack.contract.service import STATUS_OF
from blackjack.game.counting import HI_LO, DeckEstimate
from blackjack.inputs.base import ANY_CASE, RequestModel, default, validated
from blackjack.inputs.counts import Count
from blackjack.sdk import ApiError, Client
from blackjack.sdk.encoding import Fields, to_json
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


class CountsQuery(RequestModel):
    spanish_decks: bool = False


def parse(model: type[Model], fields: Fields) -> Model:
    """Goes through JSON, so that tuples, dataclasses and NumPy's numbers mean what they mean to the SDK."""
    return validated(model, json.loads(to_json(fields)))


def game_query(**fields: object) -> GameQuery:
    return parse(GameQuery, fields)


def api_errors(function: Callable[P, T]) -> Callable[P, T]:
    @wraps(function)
    def wrapper(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return function(*args, **kwargs)
        except REFUSALS as error:
            code, extras = code_and_extras(error)
            raise ApiError(STATUS_OF[code], code, str(error), extras) from None

    return wrapper


def with_signature(method: Callable[Concatenate[Client, P], T]) -> Callable[[Callable[..., T]], Callable[P, T]]:
    """Gives a function that takes keyword arguments the signature and the documentation of a client's method."""
    _, *parameters = signature(method).parameters.values()
    without_self = signature(method).replace(parameters=parameters)

    def decorate(function: Callable[..., T]) -> Callable[P, T]:
        @api_errors
        @wraps(function)
        def wrapper(*args: P.args, **kwargs: P.kwargs) -> T:
            return function(**without_self.bind(*args, **kwargs).arguments)

        vars(wrapper)["__signature__"], wrapper.__doc__ = without_self, method.__doc__
        return wrapper

    return decorate
