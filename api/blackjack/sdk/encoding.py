"""Turns Python arguments into the fields of a request."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from os import PathLike
from typing import Any, TypeVar

from blackjack.contract.games import Card
from blackjack.contract.lab import IndexPlay
from blackjack.contract.learning import Cell
from blackjack.contract.odds import Chart, Sheet
from blackjack.game.rules import Rules

T = TypeVar("T")
Fields = Mapping[str, object]
Cards = str | Sequence[str | int | Card]
"""`"10S KH"`, `["10S", "KH"]`, or the cards of a reply. An analysis also takes ranks without suits."""
Seen = Cards | Mapping[str, int]
RuleChanges = Rules | Fields | str
"""A table's rules, some of them by name, or a rule string such as `"6D H17 DAS 75%"`."""
CountOrTags = str | Mapping[str, float]
"""`"hi-lo"`, a title such as `"Wong Halves"`, ten tags in a row, or `{"A": -1, "2": 1, …}`."""
Number = float | str
"""A number, or text such as `"5e7"`, `"$20,000"` or `"5%"`."""
File = str | PathLike[str]
"""A file's text, or a `Path` to it. A string is never taken for a path."""
Plays = int | File | Sequence[IndexPlay | Fields]
"""A number of the most valuable plays, a set such as `"illustrious-18"`, a file, or the plays themselves."""
OwnChart = File | Chart | Fields | Sequence[Sheet | Fields]
"""A file, or a chart or its sheets as a reply has them. It may leave out cells."""
Bets = str | Mapping[int, float] | Mapping[str, float]
"""The bet from each count up: `{0: 1, 2: 4}` or `"0=1,2=4"`."""
Boxes = int | str | Mapping[int, int] | Mapping[str, int]
"""The boxes at every count, or from each count up: `{0: 1, 2: 2}` or `"0=1,2=2"`."""


def to_json(body: Fields) -> str:
    return json.dumps(_without_numpy(without_nones(body)), default=_encode)


def without_nones(fields: Mapping[str, T | None]) -> dict[str, T]:
    return {name: value for name, value in fields.items() if value is not None}


def grading(standard: str | None, count: CountOrTags | None) -> dict[str, Any]:
    """The query fields that say how moves are graded."""
    return {"standard": standard, "count": to_json(count) if isinstance(count, Mapping) else count}


def _encode(value: Any) -> Fields | str:
    if isinstance(value, PathLike):
        from blackjack.inputs.paths import read_file  # it loads the files' readers, which few programs need

        return read_file(value)
    # A cell from `my_progress` also has statistics, which a request does not take.
    return asdict(Cell(value.kind, value.row, value.upcard) if isinstance(value, Cell) else value)


def _without_numpy(value: object) -> object:
    """Replaces NumPy's numbers and arrays with Python's, in keys too."""
    if isinstance(value, Mapping):
        return {_without_numpy(key): _without_numpy(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_without_numpy(each) for each in value]
    return value.tolist() if hasattr(value, "tolist") else value
