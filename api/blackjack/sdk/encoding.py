"""Turns Python arguments into the fields of a request."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any, TypeVar

from blackjack.contract.games import Card
from blackjack.contract.learning import Cell
from blackjack.game.rules import Rules

T = TypeVar("T")
Fields = Mapping[str, object]
Cards = str | Sequence[str | int | Card]
"""`"10S KH"`, `["10S", "KH"]`, or the cards of a reply. An analysis also takes ranks without suits."""
Seen = Cards | Mapping[str, int]
RuleChanges = Rules | Fields
CountOrTags = str | Mapping[str, float]
"""`"hi-lo"`, or `{"A": -1, "2": 1, …}`."""


def to_json(body: Fields) -> str:
    return json.dumps(_without_numpy(without_nones(body)), default=_dataclass_fields)


def without_nones(fields: Mapping[str, T | None]) -> dict[str, T]:
    return {name: value for name, value in fields.items() if value is not None}


def grading(standard: str | None, count: CountOrTags | None) -> dict[str, Any]:
    """The query fields that say how moves are graded."""
    return {"standard": standard, "count": to_json(count) if isinstance(count, Mapping) else count}


def _dataclass_fields(value: Any) -> Fields:
    """A cell from `my_progress` also has statistics, which a request does not take."""
    return asdict(Cell(value.kind, value.row, value.upcard) if isinstance(value, Cell) else value)


def _without_numpy(value: object) -> object:
    """Replaces NumPy's numbers and arrays with Python's, in keys too."""
    if isinstance(value, Mapping):
        return {_without_numpy(key): _without_numpy(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_without_numpy(each) for each in value]
    return value.tolist() if hasattr(value, "tolist") else value
