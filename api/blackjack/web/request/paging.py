"""Pages, and the opaque cursors between them."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable
from typing import Annotated, Generic, Literal, TypeVar

from fastapi import Query
from pydantic import Field, TypeAdapter

from blackjack.ids import ID
from blackjack.inputs.base import ANY_CASE, Invalid
from blackjack.storage.games import Recency
from blackjack.storage.rounds import LAST_PLACE

P = TypeVar("P")
R = TypeVar("R")

DEFAULT_LIMIT = 50
Limit = Annotated[int, Query(ge=1, le=200, description="How many to give.")]
Before = Annotated[str | None, Query(description="The `next` of the page before.")]
Format = Annotated[Literal["json", "csv"], ANY_CASE, Query(description="`csv` gives a file for a spreadsheet.")]
SinceNew = Annotated[bool, Query(description="Only the rounds since the last `new` or `restart`.")]
Custom = Annotated[bool, Query(description="Also the rounds with shuffled cards and custom rules.")]


class Cursors(Generic[P]):
    """The cursors of one kind of list. Another list's are refused."""

    def __init__(self, kind: str, place: TypeAdapter[P]) -> None:
        self._kind, self._place = f"{kind}:".encode(), place

    def read(self, cursor: str | None) -> P | None:
        if cursor is None:
            return None
        try:
            place = self._place.validate_json(urlsafe_b64decode(cursor + "==").removeprefix(self._kind))
            if self._write(place) == cursor:
                return place
        except ValueError:
            pass
        raise Invalid.field("before", "is not a cursor of this list: pass the `next` of the page before, unchanged")

    def page(self, rows: list[R], limit: int, place: Callable[[R], P]) -> tuple[list[R], str | None]:
        """`rows` has one more than `limit` where another page follows."""
        return rows[:limit], self._write(place(rows[limit - 1])) if len(rows) > limit else None

    def _write(self, place: P) -> str:
        return urlsafe_b64encode(self._kind + self._place.dump_json(place)).decode().rstrip("=")


_ROUND: TypeAdapter[int] = TypeAdapter(Annotated[int, Field(ge=1, le=LAST_PLACE)])
_GAME: TypeAdapter[Recency] = TypeAdapter(
    tuple[Annotated[float, Field(allow_inf_nan=False)], Annotated[str, Field(pattern=f"^{ID.pattern}$")]]
)
ROUNDS_OF_GAME = Cursors("round", _ROUND)
ROUNDS_OF_PLAYER = Cursors("ranked", _ROUND)
GAMES = Cursors("game", _GAME)
ROOMS = Cursors("room", _GAME)
