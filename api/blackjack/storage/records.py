"""Wins and losses. A player has a row on the overall board, and one on the board of each table that they played."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from sqlalchemy import Double, Select, bindparam, case, cast, delete, insert, or_, select, update

from blackjack.game.money import Money
from blackjack.game.seat import Scores
from blackjack.players.player import Record
from blackjack.storage import tallies
from blackjack.storage.schema import players, records
from blackjack.storage.transaction import Precompiled, Transaction

Sort = Literal["wins", "balance", "win_rate"]

HANDS_FOR_A_RATE = 100
_OVERALL = "*"
_LEAST_HANDS = {"players": 0, "played": 1, "rated": HANDS_FOR_A_RATE}
"""A board has a tally of each of these groups."""
_FIGURES = ("wins", "losses", "pushes", "balance")
_HANDS = records.c.wins + records.c.losses + records.c.pushes
_RECORDS = select(players.c.name, *(records.c[name] for name in _FIGURES), players.c.password.is_not(None)).where(
    records.c.player == players.c.id
)
_ORDERED = {
    "wins": _RECORDS.order_by(records.c.wins.desc(), records.c.losses),
    "balance": _RECORDS.order_by(records.c.balance.desc()),
    "win_rate": _RECORDS.where(records.c.win_rate.is_not(None)).order_by(records.c.win_rate.desc()),
}
_ON_BOTH_BOARDS = (
    records.c.player == bindparam("whose"),
    or_(records.c.board == bindparam("overall"), records.c.board == bindparam("table")),
)
_LOCK = Precompiled(select(records.c.board, _HANDS).where(*_ON_BOTH_BOARDS).order_by(records.c.board).with_for_update())
_AFTER = {name: records.c[name] + bindparam(name) for name in _FIGURES}
_HANDS_AFTER = _AFTER["wins"] + _AFTER["losses"] + _AFTER["pushes"]
_RATE_AFTER = case(
    (bindparam("least") <= _HANDS_AFTER, cast(_AFTER["wins"], Double).op("/")(_HANDS_AFTER.self_group()))
)
_ADD = Precompiled(update(records).where(*_ON_BOTH_BOARDS).values(win_rate=_RATE_AFTER, **_AFTER))


class Board(NamedTuple):
    """A list of high scores."""

    table: str | None = None
    sort: Sort = "wins"
    played: bool = False
    """Whether it leaves out those who have not played."""

    @property
    def group(self) -> str:
        return "rated" if self.sort == "win_rate" else "played" if self.played else "players"


def of(tx: Transaction, player_id: str) -> Record | None:
    row = tx.execute(_RECORDS.where(records.c.player == player_id, records.c.board == _OVERALL)).first()
    return _record(row) if row else None


def count(tx: Transaction, board: Board) -> int:
    return tallies.read(tx, f"{board.group}:{board.table or _OVERALL}")


def passed_over(tx: Transaction, board: Board) -> int:
    """How many rows a page may have to look at that are not on the board."""
    return count(tx, board._replace(played=False)) - count(tx, board)


def page(tx: Transaction, board: Board, limit: int, offset: int) -> list[Record]:
    return [_record(row) for row in tx.execute(_listed(board, offset).limit(limit))]


def whole_board(tx: Transaction, board: Board, offset: int) -> Iterator[Record]:
    """The rows are read now, and made into records as they are wanted."""
    return map(_record, tx.execute(_listed(board, offset)).all())


def start(tx: Transaction, player_id: str) -> None:
    _join(tx, player_id, _OVERALL)


def lock(tx: Transaction, player_id: str, table: str) -> dict[str, int]:
    """Returns how many hands the player has overall, and at this table if any."""
    return dict(tx.rows(_LOCK, whose=player_id, overall=_OVERALL, table=table))


def add(tx: Transaction, player_id: str, table: str, scores: Scores, net: Money) -> None:
    hands = lock(tx, player_id, table)
    if table not in hands:
        _join(tx, player_id, table)
    figures = {"wins": scores.player, "losses": scores.dealer, "pushes": scores.pushes, "balance": net.tenths}
    tx.defer(_ADD, whose=player_id, overall=_OVERALL, table=table, least=HANDS_FOR_A_RATE, **figures)
    for board in (_OVERALL, table):
        for group, least in _LEAST_HANDS.items():
            if 0 < least - hands.get(board, 0) <= sum(scores):
                tallies.add(tx, f"{group}:{board}", 1)


def remove(tx: Transaction, player_id: str) -> None:
    theirs = records.c.player == player_id
    for board, hands in tx.execute(select(records.c.board, _HANDS).where(theirs).order_by(records.c.board)).all():
        for group, least in _LEAST_HANDS.items():
            if hands >= least:
                tallies.add(tx, f"{group}:{board}", -1)
    tx.execute(delete(records).where(theirs))


def _listed(board: Board, offset: int) -> Select[*tuple[Any, ...]]:
    on_it = _ORDERED[board.sort].where(records.c.board == (board.table or _OVERALL))
    return (on_it.where(_HANDS > 0) if board.played else on_it).order_by(records.c.player).offset(offset)


def _join(tx: Transaction, player_id: str, board: str) -> None:
    tx.execute(insert(records).values(player=player_id, board=board, **dict.fromkeys(_FIGURES, 0)))
    tallies.add(tx, f"players:{board}", 1)


def _record(row: Any) -> Record:
    name, wins, losses, pushes, balance, protected = row
    return Record(name, wins, losses, pushes, Money(balance), protected)
