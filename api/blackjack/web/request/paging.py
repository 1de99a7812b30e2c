"""Query parameters and opaque cursors for paged lists."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable
from typing import Annotated, Generic, Literal, TypeVar

from fastapi import Query
from pydantic import Field, TypeAdapter

from blackjack.ids import ID
from blackjack.inputs.base import ANY_CASE, InvalidInput
from blackjack.storage.pages import Recency
from blackjack.storage.rounds import MAX_POSITION

P = TypeVar("P")
R = TypeVar("R")

DEFAULT_LIMIT = 50
Limit = Annotated[int, Query(ge=1, le=200, description="The maximum number of items to return.")]
Before = Annotated[str | None, Query(description="The `next` cursor from the previous page.")]
Format = Annotated[Literal["json", "csv"], ANY_CASE, Query(description="`csv` returns a file for a spreadsheet.")]
SinceNew = Annotated[bool, Query(description="Include only the rounds since the last `new` or `restart`.")]
Custom = Annotated[bool, Query(description="Also list custom-rule and tournament rounds, unless seeded or stacked.")]


class Cursors(Generic[P]):
    """Encodes and decodes the cursors for one kind of list, and rejects cursors from any other kind."""

    def __init__(self, kind: str, position: TypeAdapter[P]) -> None:
        self._kind, self._position = f"{kind}:".encode(), position

    def read(self, cursor: str | None) -> P | None:
        if cursor is None:
            return None
        try:
            position = self._position.validate_json(urlsafe_b64decode(cursor + "==").removeprefix(self._kind))
            if self._encode(position) == cursor:
                return position
        except ValueError:
            pass
        raise InvalidInput.field(
            "before", "is not a cursor for this list: pass `next` from the previous page, unchanged"
        )

    def page(self, rows: list[R], limit: int, position: Callable[[R], P]) -> tuple[list[R], str | None]:
        """Returns a page and the next cursor. `rows` must have more than `limit` items if another page follows."""
        return rows[:limit], self._encode(position(rows[limit - 1])) if len(rows) > limit else None

    def _encode(self, position: P) -> str:
        return urlsafe_b64encode(self._kind + self._position.dump_json(position)).decode().rstrip("=")


_ROUND: TypeAdapter[int] = TypeAdapter(Annotated[int, Field(ge=1, le=MAX_POSITION)])
_GAME: TypeAdapter[Recency] = TypeAdapter(
    tuple[Annotated[float, Field(allow_inf_nan=False)], Annotated[str, Field(pattern=f"^{ID.pattern}$")]]
)
GAME_ROUNDS = Cursors("round", _ROUND)
PLAYER_ROUNDS = Cursors("ranked", _ROUND)
GAMES = Cursors("game", _GAME)
ROOMS = Cursors("room", _GAME)
