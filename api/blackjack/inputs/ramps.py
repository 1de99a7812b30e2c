"""Field types for what changes with the count: bets and boxes. They take an object, or text such as `0=1,2=2x4`."""

import re
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from blackjack.game.bets import MAX_BOXES_PER_SEAT
from blackjack.inputs.base import parsed_by, truncate
from blackjack.inputs.numbers import number_or_none, plain, read_number
from blackjack.lab.experiment import Ramp

_MAX_BET = 1_000_000
_NEXT_STEP = re.compile(r"[ ,;]+(?=[+-]?\d+\+?[=:])")


class Wagers(NamedTuple):
    bets: Ramp
    boxes: dict[int, int] | None
    """None unless a bet names its boxes."""


class SpreadText(NamedTuple):
    """`1-12`, or just `12`."""

    low: float
    high: float

    @property
    def ratio(self) -> float:
        return round(self.high / self.low, 9)


def _wagers(value: object) -> Wagers:
    bets, boxes = {}, {}
    for count, stake in _steps(value, "the units bet", '{"0": 1, "2": 4} or 0=1,2=4'):
        several = re.fullmatch(r"(\d+) ?[x×*] ?(.+)", plain(stake)) if isinstance(stake, str) else None
        boxes[count] = _box_count(count, several[1]) if several else 1
        if (bet := number_or_none(several[2] if several else stake)) is None or not 0 <= bet <= _MAX_BET:
            raise ValueError(f"the bet at {count} must be from 0 to {_MAX_BET:,} units")
        bets[count] = bet
    if not any(bets.values()):
        raise ValueError("must have at least one bet above 0")
    return Wagers(bets, boxes if max(boxes.values()) > 1 else None)


def _boxes(value: object) -> dict[int, int]:
    if number_or_none(value) is not None:
        return {0: _box_count(0, value)}
    return {
        count: _box_count(count, boxes) for count, boxes in _steps(value, "the boxes", '{"0": 1, "2": 2} or 0=1,2=2')
    }


def _box_count(count: int, value: object) -> int:
    if (boxes := number_or_none(value)) not in range(1, MAX_BOXES_PER_SEAT + 1):
        raise ValueError(f"the boxes at {count} must be from 1 to {MAX_BOXES_PER_SEAT}. To sit out, bet 0")
    return int(boxes or 0)


def _steps(value: object, what: str, example: str) -> Iterator[tuple[int, object]]:
    """Each count with its value, lowest count first."""
    pairs: list[tuple[object, object]] = list(value.items()) if isinstance(value, dict) else []
    if isinstance(value, str):
        steps = _NEXT_STEP.split(re.sub(" ?([=:]) ?", r"\1", plain(value)).strip(" ,;"))
        if all(re.fullmatch("[^=:]*[=:][^=:,]*", step) for step in steps):
            pairs = [(count, stated) for count, stated in (re.split("[=:]", step) for step in steps)]
    if not pairs:
        raise ValueError(f"must give {what} from each count up, as in {example}")
    by_count: dict[int, object] = {}
    for key, stated in pairs:
        if not (count := re.fullmatch(r"([+-]?\d{1,4})\+?", plain(str(key)), re.ASCII)):
            raise ValueError(f"{truncate(str(key))!r} is not a count: use a whole number of up to four digits")
        if int(count[1]) in by_count:
            raise ValueError(f"has the count {int(count[1])} twice")
        by_count[int(count[1])] = stated
    return iter(sorted(by_count.items()))


def _spread(value: object) -> SpreadText:
    ends = re.fullmatch(r"(.+?) ?(?:-|:|to) ?(.+)", plain(value)) if isinstance(value, str) else None
    low, high = map(read_number, ends.groups() if ends else (1, value))
    if not 0 < low <= high:
        raise ValueError("must be the highest bet as a multiple of the lowest, as in 12 or 1-12")
    return SpreadText(low, high)


def _by_count(kind: str) -> dict[str, object]:
    return {"type": "object", "additionalProperties": {"type": kind}}


_TEXT = {"type": "string"}
Bets = Annotated[Wagers, parsed_by(_wagers, _by_count("number"), _TEXT)]
Boxes = Annotated[dict[int, int], parsed_by(_boxes, _by_count("integer"), {"type": "integer"}, _TEXT)]
Spread = Annotated[SpreadText, parsed_by(_spread, {"type": "number"}, _TEXT)]
