"""Field types for counting systems, chart cells, index plays and bet ramps."""

import json
import math
import re
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from blackjack.game.actions import INSURANCE_MOVES, SURRENDER_MOVES, Move
from blackjack.game.cards import VALUES, value_name
from blackjack.game.counting import SYSTEMS, System
from blackjack.inputs.base import (
    ANY_CASE,
    INTEGER,
    RequestModel,
    match_name,
    parse_decimal,
    parse_integer,
    parsed_by,
    truncate,
)
from blackjack.inputs.cards import card_or_rank
from blackjack.lab.plan import Ramp
from blackjack.lab.plays import IndexPlay
from blackjack.odds import chart
from blackjack.odds.chart import DEALER_TOTALS, INSURANCE, ROWS

_MAX_TAG, _MAX_INDEX, _MAX_BET, MAX_PLAYS = 10, 10_000, 10_000, 200


def read_system(value: object) -> System:
    """Parses a counting system from its name or its tags. In a query or on the command line, tags are JSON text."""
    if isinstance(value, str) and value.lstrip().startswith("{"):
        try:
            value = json.loads(value, object_pairs_hook=tuple)
        except (ValueError, RecursionError):
            raise ValueError('looks like tags, but is not valid JSON. Write them as {"A": -1, "2": 1, …}') from None
    if isinstance(value, str):
        return SYSTEMS[match_name("count", value, SYSTEMS)]
    if not isinstance(value, dict | tuple):
        raise ValueError('must be the name of a counting system, or its tags, as in {"A": -1, "2": 1, …}')
    halves: dict[int, int] = {}
    for key, tag in value.items() if isinstance(value, dict) else value:
        card, number = card_or_rank(key), _finite_number(tag)
        if number is None or abs(number) > _MAX_TAG or (2 * number) % 1:
            raise ValueError(f"the tag of {card.rank} must be from -{_MAX_TAG} to {_MAX_TAG}, in steps of 0.5")
        if halves.setdefault(card.value, int(2 * number)) != 2 * number:
            raise ValueError(f"gives cards worth {value_name(card.value)} two different tags")
    if missing := [value_name(value) for value in VALUES if value not in halves]:
        raise ValueError(f"has no tag for {', '.join(missing)}. Use 0 for a card that is not counted")
    return System(tuple(halves[value] for value in VALUES))


def _ramp(value: object) -> Ramp:
    if not isinstance(value, dict) or not value:
        raise ValueError('must map counts to the units bet at that count and above, as in {"0": 1, "2": 4}')
    ramp: dict[int, float] = {}
    for key, units in value.items():
        if not re.fullmatch(r"\s*[+-]?\d{1,4}\s*", str(key), re.ASCII):
            raise ValueError(f"{truncate(str(key))!r} is not a count: use a whole number of up to four digits")
        if (bet := _finite_number(units)) is None or not 0 <= bet <= _MAX_BET:
            raise ValueError(f"the bet at {int(key)} must be from 0 to {_MAX_BET} units")
        if int(key) in ramp:
            raise ValueError(f"has the count {int(key)} twice")
        ramp[int(key)] = bet
    if not any(ramp.values()):
        raise ValueError("must have at least one bet above 0")
    return dict(sorted(ramp.items()))


def _finite_number(value: object) -> float | None:
    """Returns None if the value is not a finite number, and an `int` if it is a whole number."""
    value = parse_decimal(value)
    if isinstance(value, bool) or not isinstance(value, int | float) or not -math.inf < value < math.inf:
        return None
    return value if value % 1 else int(value)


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

    move: Annotated[Move, ANY_CASE]
    instead_of: Annotated[Move, ANY_CASE]
    when: Annotated[Literal["from", "below"], ANY_CASE]
    index: Annotated[int, Field(ge=-_MAX_INDEX, le=_MAX_INDEX), INTEGER]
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
            if moves != INSURANCE_MOVES:
                raise ValueError("an insurance play must have move 'insure' and instead_of 'decline'")
        elif self.move == self.instead_of:
            raise ValueError(f"move and instead_of are both {self.move}")
        elif "insure" in moves or ("decline" in moves and set(moves) != set(SURRENDER_MOVES)):
            raise ValueError("insure needs the kind 'insurance', and decline must be paired with insure or surrender")
        return self

    def play(self) -> IndexPlay:
        return IndexPlay(self.key(), self.move, self.instead_of, self.when, self.index, self.gain)


_TAGS = {"type": "object", "additionalProperties": {"type": "number"}}
Count = Annotated[System, parsed_by(read_system, {"type": "string", "enum": list(SYSTEMS)}, _TAGS)]
Bets = Annotated[Ramp, parsed_by(_ramp, _TAGS)]
