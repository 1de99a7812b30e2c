"""Field types for counting systems, chart cells and index plays."""

import json
import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from blackjack.game.actions import INSURANCE_MOVES, SURRENDER_MOVES, Move
from blackjack.game.cards import VALUES, value_name
from blackjack.game.counting import SYSTEMS, System
from blackjack.inputs.base import (
    ANY_CASE,
    RequestModel,
    match_name,
    parse_integer,
    parsed_by,
)
from blackjack.inputs.cards import card_or_rank
from blackjack.inputs.files import MAX_INDEX
from blackjack.inputs.numbers import number_or_none, plain, read_number
from blackjack.inputs.suggestions import letters_of
from blackjack.lab.plays import StatedPlay
from blackjack.odds import chart
from blackjack.odds.chart import DEALER_TOTALS, INSURANCE, ROWS

_MAX_TAG = 10
_ROW_OF_TAGS = re.compile(r"(?:(a|2) ?(?:-|to|\.+) ?(?:a|10|t) ?: ?)?\[?([-+.\d][-+.\d ,;]*)\]?")


_NAMES = {letters_of(title): system.name for system in SYSTEMS.values() for title in (system.name, system.title)}
_NAMES["highlow"] = "hi-lo"


def read_system(value: object) -> System:
    """Parses a counting system from its name, its title or its tags, which may be JSON text or a row of ten."""
    if isinstance(value, str) and value.lstrip().startswith("{"):
        try:
            value = json.loads(value, object_pairs_hook=tuple)
        except (ValueError, RecursionError):
            raise ValueError('looks like tags, but is not valid JSON. Write them as {"A": -1, "2": 1, …}') from None
    if isinstance(value, str):
        if not (row := _ROW_OF_TAGS.fullmatch(plain(value))):
            return SYSTEMS[_NAMES.get(letters_of(value).removesuffix("count")) or match_name("count", value, SYSTEMS)]
        value = _tags_by_rank(re.findall("[^ ,;]+", row[2]), row[1])
    if isinstance(value, dict):
        value = value.get("tags", value)  # a reply's count
    if isinstance(value, list):
        value = _tags_by_rank(value, None)
    if not isinstance(value, dict | tuple):
        raise ValueError('must be the name of a counting system, or its tags, as in {"A": -1, "2": 1, …}')
    halves: dict[int, int] = {}
    for key, tag in value.items() if isinstance(value, dict) else value:
        card, number = card_or_rank(key), number_or_none(tag)
        if number is None or abs(number) > _MAX_TAG or (2 * number) % 1:
            raise ValueError(f"the tag of {card.rank} must be from -{_MAX_TAG} to {_MAX_TAG}, in steps of 0.5")
        if halves.setdefault(card.value, int(2 * number)) != 2 * number:
            raise ValueError(f"gives cards worth {value_name(card.value)} two different tags")
    if missing := [value_name(value) for value in VALUES if value not in halves]:
        raise ValueError(f"has no tag for {', '.join(missing)}. Use 0 for a card that is not counted")
    return System(tuple(halves[value] for value in VALUES))


def _tags_by_rank(tags: list[Any], first: str | None) -> dict[str, object]:
    """Tables print the ace first or last. It is first by default, but tags that suggest otherwise are refused."""
    if len(tags) != len(VALUES):
        raise ValueError(f"has {len(tags)} tags, but needs ten, in the order A, 2, 3, 4, 5, 6, 7, 8, 9, 10")
    nine, ten = (number_or_none(tag) or 0 for tag in tags[-2:])
    if first is None and nine < 0 and nine <= ten:
        raise ValueError(
            "tags go from the ace to the ten, but these seem to end with the ace. "
            "Put '2-A:' before them if they do, or else 'A-10:'"
        )
    ranks = [value_name(value) for value in VALUES]
    return dict(zip(ranks[1:] + ranks[:1] if first == "2" else ranks, tags, strict=True))


def _move(value: object) -> object:
    return plain(value).replace("stand", "stay") if isinstance(value, str) else value


def _index(value: object) -> int:
    if isinstance(index := read_number(value), int):
        return index
    raise ValueError(
        f"must be a whole number, because the count is rounded down: write {index // 1:g} or {index // 1 + 1:g}"
    )


def _row(value: object) -> str:
    return value.strip().upper() if isinstance(value, str) else str(parse_integer(value))


def _column(value: object) -> str:
    total = " ".join(value.lower().split()) if isinstance(value, str) else ""
    if total.startswith(("hard", "soft")):
        if total not in DEALER_TOTALS:
            raise ValueError('a dealer\'s total must be from "hard 4" to "hard 20", or from "soft 12" to "soft 21"')
        return total
    return value_name(card_or_rank(value).value)


class Cell(RequestModel):
    """A cell of the strategy chart, or the insurance decision."""

    kind: Annotated[Literal["hard", "soft", "pairs", "insurance"], ANY_CASE]
    row: Annotated[str, parsed_by(_row, {"type": "string"}, {"type": "integer"})] | None = None
    """The row of the strategy chart. Omit it for insurance."""
    upcard: Annotated[str, parsed_by(_column, {"type": "string"}, {"type": "integer"}, {"type": "object"})]
    """The column: a card or a rank or, where the dealer's cards are exposed, a total such as `hard 12`."""

    @model_validator(mode="after")
    def _check_cell(self) -> Self:
        if self.kind == "insurance":
            if self.key() != INSURANCE:
                raise ValueError("insurance must have no row, and the upcard A")
        elif self.row not in ROWS[self.kind]:
            raise ValueError(f"the row of a {self.kind} cell must be one of {', '.join(ROWS[self.kind])}")
        return self

    def key(self) -> chart.Cell:
        return self.kind, self.row, self.upcard


class Play(Cell):
    """An index play, in the form that `POST /analysis/indices` returns."""

    move: Annotated[Move, BeforeValidator(_move)]
    instead_of: Annotated[Move, BeforeValidator(_move)] | None = None
    """The default is the chart's move. If `move` is itself the chart's, the play is the other move in that cell."""
    when: Annotated[Literal["from", "below"], ANY_CASE] | None = None
    """At which counts to make `move`. The default is the side of the index that favours it."""
    index: Annotated[int, Field(ge=-MAX_INDEX, le=MAX_INDEX), BeforeValidator(_index)]
    gain: Annotated[float, Field(allow_inf_nan=False)] | None = None
    """Has no effect, and is returned unchanged in the response."""
    if_allowed: list[Annotated[Move, ANY_CASE]] | None = None
    """Has no effect. The response derives it from `instead_of` and the rules."""
    unless_allowed: list[Annotated[Move, ANY_CASE]] | None = None
    """Has no effect. The response derives it from `instead_of` and the rules."""
    condition: str | None = None
    """Has no effect. The response derives it from `instead_of` and the rules."""

    @model_validator(mode="after")
    def _check_moves(self) -> Self:
        moves = self.move, self.instead_of
        if self.kind == "insurance":
            if moves not in (INSURANCE_MOVES, ("insure", None), ("decline", None)):
                raise ValueError("an insurance play must have move 'insure' and instead_of 'decline'")
        elif self.move == self.instead_of:
            raise ValueError(f"move and instead_of are both {self.move}")
        elif "insure" in moves or ("decline" in moves and set(moves) != set(SURRENDER_MOVES)):
            raise ValueError("insure needs the kind 'insurance', and decline must be paired with insure or surrender")
        return self

    def play(self) -> StatedPlay:
        return StatedPlay(self.key(), self.move, self.instead_of, self.when, self.index, self.gain)


_TAGS = {"type": "object", "additionalProperties": {"type": "number"}}
Count = Annotated[System, parsed_by(read_system, {"type": "string", "examples": list(SYSTEMS)}, _TAGS)]
