"""Wins and losses. A player has a row on the overall board, and one on the board of each table that they played."""

from collections.abc import Iterator
from typing import Any, Literal

from sqlalchemy import Select, bindparam, delete, insert, or_, select, update

from blackjack.game.money import Money
from blackjack.game.seat import Scores
from blackjack.players.player import Record
from blackjack.storage import tallies
from blackjack.storage.schema import players, records
from blackjack.storage.transaction import Precompiled, Transaction

Sort = Literal["wins", "balance"]

_OVERALL = "*"
_FIGURES = ("wins", "losses", "pushes", "balance")
_RECORDS = select(players.c.name, *(records.c[name] for name in _FIGURES), players.c.password.is_not(None)).where(
    records.c.player == players.c.id
)
_ORDERS = {
    "wins": (records.c.wins.desc(), records.c.losses, records.c.player),
    "balance": (records.c.balance.desc(), records.c.player),
}
_ADD = Precompiled(
    update(records)
    .where(
        records.c.player == bindparam("whose"),
        or_(records.c.board == bindparam("overall"), records.c.board == bindparam("table")),
    )
    .values({name: records.c[name] + bindparam(name) for name in _FIGURES})
)


def of(tx: Transaction, player_id: str) -> Record | None:
    row = tx.execute(_RECORDS.where(records.c.player == player_id, records.c.board == _OVERALL)).first()
    return _record(row) if row else None


def count(tx: Transaction, table: str | None) -> int:
    return tallies.read(tx, _tally(table or _OVERALL))


def page(tx: Transaction, table: str | None, sort: Sort, limit: int, offset: int) -> list[Record]:
    return [_record(row) for row in tx.execute(_board(table, sort, offset).limit(limit))]


def whole_board(tx: Transaction, table: str | None, sort: Sort, offset: int) -> Iterator[Record]:
    """The rows are read now, and made into records as they are wanted."""
    return map(_record, tx.execute(_board(table, sort, offset)).all())


def start(tx: Transaction, player_id: str) -> None:
    _join(tx, player_id, _OVERALL, dict.fromkeys(_FIGURES, 0))


def add(tx: Transaction, player_id: str, table: str, scores: Scores, net: Money) -> None:
    figures = {"wins": scores.player, "losses": scores.dealer, "pushes": scores.pushes, "balance": net.tenths}
    boards = tx.change(_ADD, whose=player_id, overall=_OVERALL, table=table, **figures)
    if boards == 1:  # their first round at this table
        _join(tx, player_id, table, figures)


def remove(tx: Transaction, player_id: str) -> None:
    theirs = records.c.player == player_id
    for board in tx.execute(select(records.c.board).where(theirs).order_by(records.c.board)).scalars().all():
        tallies.add(tx, _tally(board), -1)
    tx.execute(delete(records).where(theirs))


def _board(table: str | None, sort: Sort, offset: int) -> Select[*tuple[Any, ...]]:
    return _RECORDS.where(records.c.board == (table or _OVERALL)).order_by(*_ORDERS[sort]).offset(offset)


def _join(tx: Transaction, player_id: str, board: str, figures: dict[str, int]) -> None:
    tx.execute(insert(records).values(player=player_id, board=board, **figures))
    tallies.add(tx, _tally(board), 1)


def _tally(board: str) -> str:
    return f"players:{board}"


def _record(row: Any) -> Record:
    name, wins, losses, pushes, balance, protected = row
    return Record(name, wins, losses, pushes, Money(balance), protected)
