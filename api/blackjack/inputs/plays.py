"""Request models for chart cells and index plays."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from blackjack.game.actions import INSURANCE_MOVES, SURRENDER_MOVES, Move
from blackjack.game.cards import value_name
from blackjack.inputs.base import ANY_CASE, RequestModel, parse_integer, parsed_by
from blackjack.inputs.cards import card_or_rank
from blackjack.inputs.files import MAX_INDEX
from blackjack.inputs.numbers import plain, read_number
from blackjack.lab.plays import StatedPlay
from blackjack.odds import chart
from blackjack.odds.chart import DEALER_TOTALS, INSURANCE, ROWS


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
