"""What a user's files hold: a list of games, index plays or a strategy chart."""

from dataclasses import dataclass
from typing import Annotated, NotRequired

from pydantic import with_config
from typing_extensions import TypedDict

from blackjack.contract.common import DOCUMENTED, Chips, Move, one_of, reply
from blackjack.contract.lab import CellKind
from blackjack.contract.odds import When

FileCell = str | list[Move]


@reply
class ListedGame:
    """A row of a list. To plan it, send its `table`, `rules`, `others` and `rounds_per_hour`."""

    line: int
    name: str
    """The user's own text, of at most 80 characters."""
    table: str | None
    """Null unless the row names one."""
    rules: str
    """A rule string, with the limits. It gives the same rules with and without `table`."""
    others: int
    """The number of other players."""
    rounds_per_hour: Chips | None
    """Null unless the row gives it."""
    max_spread: int
    """The largest `spread` that the limits allow."""


@reply
class LineProblem:
    """Why a row could not be read."""

    line: int
    message: str


@reply
class GameList:
    """The rows of a list, in the file's order. A row is either a game or a problem."""

    games: list[ListedGame]
    problems: list[LineProblem]


@with_config(DOCUMENTED)
class FilePlay(TypedDict):
    """An index play as a request takes it. What the file does not say is left out."""

    kind: CellKind
    row: str | None
    upcard: str
    move: Move
    instead_of: NotRequired[Move]
    when: NotRequired[Annotated[str, one_of("from", "below")]]
    index: int
    gain: NotRequired[float]


@with_config(DOCUMENTED)  # as a `reply`, its schema would require every key of a play
@dataclass
class PlayFile:
    """A file's index plays, to send as a simulation's `indices`."""

    indices: list[FilePlay]


@with_config(DOCUMENTED)
class FileSheet(TypedDict):
    """A sheet as a request takes it, with only the cells that the file has."""

    when: When
    chart: dict[str, dict[str, dict[str, FileCell]]]
    """`chart[group][row][column]` is a mark such as `Dh`, or a list of moves where a JSON file has one."""


@reply
class ChartFile:
    """A file's chart, to send as a request's `chart`."""

    chart: list[FileSheet]
