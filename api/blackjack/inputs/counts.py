"""The fields that take a card count, an index play or a ramp of bets."""

import json
import math
import re
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from blackjack.game.actions import INSURANCE_MOVES, SURRENDER_MOVES, Move
from blackjack.game.cards import VALUES, value_name
from blackjack.game.counting import SYSTEMS, System
from blackjack.inputs.base import ANY_CASE, WHOLE, RequestModel, decimal, name_among, read_by, shortened, whole_number
from blackjack.inputs.cards import CardOrRank, card_or_rank
from blackjack.lab.plan import Ramp
from blackjack.lab.plays import INSURANCE, IndexPlay, Place
from blackjack.odds.chart import ROWS

MOST_TAG, MOST_COUNT, MOST_BET, MOST_PLAYS = 10, 10_000, 10_000, 200


def read_system(value: object) -> System:
    """By its name, or by its tags. In a query or on a command line those are JSON text."""
    if isinstance(value, str) and value.lstrip().startswith("{"):
        try:
            value = json.loads(value, object_pairs_hook=tuple)
        except (ValueError, RecursionError):
            raise ValueError('looks like tags, but is not JSON. Write them as {"A": -1, "2": 1, …}') from None
    if isinstance(value, str):
        return SYSTEMS[name_among("count", value, SYSTEMS)]
    if not isinstance(value, dict | tuple):
        raise ValueError('must be the name of a count, or its tags, as in {"A": -1, "2": 1, …}')
    halves: dict[int, int] = {}
    for written, tag in value.items() if isinstance(value, dict) else value:
        card, number = card_or_rank(written), _number(tag)
        if number is None or abs(number) > MOST_TAG or (2 * number) % 1:
            raise ValueError(f"the tag of {card.rank} must be from -{MOST_TAG} to {MOST_TAG}, in steps of a half")
        if halves.setdefault(card.value, int(2 * number)) != 2 * number:
            raise ValueError(f"gives cards worth {value_name(card.value)} two different tags")
    if missing := [value_name(value) for value in VALUES if value not in halves]:
        raise ValueError(f"has no tag for {', '.join(missing)}. A card that does not count has the tag 0")
    return System(tuple(halves[value] for value in VALUES))


def _ramp(value: object) -> Ramp:
    if not isinstance(value, dict) or not value:
        raise ValueError('must give the units to bet from each count up, as in {"0": 1, "2": 4}')
    ramp: dict[int, float] = {}
    for written, units in value.items():
        if not re.fullmatch(r"\s*[+-]?\d{1,4}\s*", str(written), re.ASCII):
            raise ValueError(f"{shortened(str(written))!r} is no count: each is a whole number of up to four digits")
        if (bet := _number(units)) is None or not 0 <= bet <= MOST_BET:
            raise ValueError(f"the bet at {int(written)} must be from 0 to {MOST_BET} units")
        if int(written) in ramp:
            raise ValueError(f"names the count {int(written)} twice")
        ramp[int(written)] = bet
    if not any(ramp.values()):
        raise ValueError("must bet something at some count")
    return dict(sorted(ramp.items()))


def _number(value: object) -> float | None:
    """A whole one is an `int`."""
    value = decimal(value)
    if isinstance(value, bool) or not isinstance(value, int | float) or not -math.inf < value < math.inf:
        return None
    return value if value % 1 else int(value)


def _row(value: object) -> str:
    return str(value).strip().upper() if isinstance(value, str) else str(whole_number(value))


class Cell(RequestModel):
    """A cell of the chart, or else the offer of insurance."""

    kind: Annotated[Literal["hard", "soft", "pairs", "insurance"], ANY_CASE]
    row: Annotated[str, read_by(_row, {"type": "string"}, {"type": "integer"})] | None = None
    """Of the chart. Insurance has none."""
    upcard: CardOrRank

    @model_validator(mode="after")
    def _is_a_place(self) -> Self:
        if self.kind == "insurance":
            if self.place() != INSURANCE:
                raise ValueError("insurance has no row, and the upcard A")
        elif self.row not in ROWS[self.kind]:
            raise ValueError(f"a row of the kind {self.kind} is one of {', '.join(ROWS[self.kind])}")
        return self

    def place(self) -> Place:
        return self.kind, self.row, value_name(self.upcard.value)


class Play(Cell):
    """An index play, as `POST /analysis/indices` gives them."""

    move: Annotated[Move, ANY_CASE]
    instead_of: Annotated[Move, ANY_CASE]
    when: Annotated[Literal["from", "below"], ANY_CASE]
    index: Annotated[int, Field(ge=-MOST_COUNT, le=MOST_COUNT), WHOLE]
    gain: Annotated[float, Field(allow_inf_nan=False)] | None = None
    """It is only handed back."""

    @model_validator(mode="after")
    def _can_be_made(self) -> Self:
        moves = self.move, self.instead_of
        if self.kind == "insurance":
            if moves != INSURANCE_MOVES:
                raise ValueError("an insurance play has the move insure instead_of decline")
        elif self.move == self.instead_of:
            raise ValueError(f"move and instead_of are both {self.move}")
        elif "insure" in moves or ("decline" in moves and set(moves) != set(SURRENDER_MOVES)):
            raise ValueError("insure is for the kind insurance, and decline goes only with insure or surrender")
        return self

    def play(self) -> IndexPlay:
        return IndexPlay(self.place(), self.move, self.instead_of, self.when, self.index, self.gain)


_TAGS = {"type": "object", "additionalProperties": {"type": "number"}}
Count = Annotated[System, read_by(read_system, {"type": "string", "enum": list(SYSTEMS)}, _TAGS)]
Bets = Annotated[Ramp, read_by(_ramp, _TAGS)]
