"""Wins and losses. A player has a row on the overall leaderboard, and one for each table that they have played."""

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

MIN_HANDS_FOR_WIN_RATE = 100
_OVERALL = "*"
_MIN_HANDS = {"players": 0, "played": 1, "rated": MIN_HANDS_FOR_WIN_RATE}
"""The hands needed to belong to each group. Every leaderboard stores the size of each group."""
_TOTALS = ("wins", "losses", "pushes", "balance")
_HANDS = records.c.wins + records.c.losses + records.c.pushes
_RECORDS = select(players.c.name, *(records.c[name] for name in _TOTALS), players.c.password.is_not(None)).where(
    records.c.player == players.c.id
)
_ORDERED = {
    "wins": _RECORDS.order_by(records.c.wins.desc(), records.c.losses),
    "balance": _RECORDS.order_by(records.c.balance.desc()),
    "win_rate": _RECORDS.where(records.c.win_rate.is_not(None)).order_by(records.c.win_rate.desc()),
}
_ON_BOTH_BOARDS = (
    records.c.player == bindparam("player_id"),
    or_(records.c.board == bindparam("overall"), records.c.board == bindparam("table")),
)
_LOCK = Precompiled(select(records.c.board, _HANDS).where(*_ON_BOTH_BOARDS).order_by(records.c.board).with_for_update())
_AFTER = {name: records.c[name] + bindparam(name) for name in _TOTALS}
_HANDS_AFTER = _AFTER["wins"] + _AFTER["losses"] + _AFTER["pushes"]
_RATE_AFTER = case(
    (bindparam("min_hands") <= _HANDS_AFTER, cast(_AFTER["wins"], Double).op("/")(_HANDS_AFTER.self_group()))
)
_ADD = Precompiled(update(records).where(*_ON_BOTH_BOARDS).values(win_rate=_RATE_AFTER, **_AFTER))


class Board(NamedTuple):
    """A leaderboard."""

    table: str | None = None
    sort: Sort = "wins"
    played: bool = False
    """Whether to list only players who have played a hand."""

    @property
    def group(self) -> str:
        return "rated" if self.sort == "win_rate" else "played" if self.played else "players"


def of(tx: Transaction, player_id: str) -> Record | None:
    row = tx.execute(_RECORDS.where(records.c.player == player_id, records.c.board == _OVERALL)).first()
    return _record(row) if row else None


def count(tx: Transaction, board: Board) -> int:
    return tallies.read(tx, f"{board.group}:{board.table or _OVERALL}")


def excluded_count(tx: Transaction, board: Board) -> int:
    """How many rows the `played` filter excludes. A page query may have to scan past all of them."""
    return count(tx, board._replace(played=False)) - count(tx, board)


def page(tx: Transaction, board: Board, limit: int, offset: int) -> list[Record]:
    return [_record(row) for row in tx.execute(_board_query(board, offset).limit(limit))]


def all_records(tx: Transaction, board: Board, offset: int) -> Iterator[Record]:
    """Reads all rows now, and converts them to records lazily."""
    return map(_record, tx.execute(_board_query(board, offset)).all())


def start(tx: Transaction, player_id: str) -> None:
    _add_to_board(tx, player_id, _OVERALL)


def lock(tx: Transaction, player_id: str, table: str) -> dict[str, int]:
    """Returns how many hands the player has overall, and at this table if any."""
    return dict(tx.rows(_LOCK, player_id=player_id, overall=_OVERALL, table=table))


def add(tx: Transaction, player_id: str, table: str, scores: Scores, net: Money) -> None:
    hands = lock(tx, player_id, table)
    if table not in hands:
        _add_to_board(tx, player_id, table)
    totals = {"wins": scores.player, "losses": scores.dealer, "pushes": scores.pushes, "balance": net.tenths}
    tx.run(_ADD, player_id=player_id, overall=_OVERALL, table=table, min_hands=MIN_HANDS_FOR_WIN_RATE, **totals)
    for board in (_OVERALL, table):
        for group, min_hands in _MIN_HANDS.items():
            if 0 < min_hands - hands.get(board, 0) <= sum(scores):
                tallies.add(tx, f"{group}:{board}", 1)


def remove(tx: Transaction, player_id: str) -> None:
    of_player = records.c.player == player_id
    for board, hands in tx.execute(select(records.c.board, _HANDS).where(of_player).order_by(records.c.board)).all():
        for group, min_hands in _MIN_HANDS.items():
            if hands >= min_hands:
                tallies.add(tx, f"{group}:{board}", -1)
    tx.execute(delete(records).where(of_player))


def _board_query(board: Board, offset: int) -> Select[*tuple[Any, ...]]:
    query = _ORDERED[board.sort].where(records.c.board == (board.table or _OVERALL))
    return (query.where(_HANDS > 0) if board.played else query).order_by(records.c.player).offset(offset)


def _add_to_board(tx: Transaction, player_id: str, board: str) -> None:
    tx.execute(insert(records).values(player=player_id, board=board, **dict.fromkeys(_TOTALS, 0)))
    tallies.add(tx, f"players:{board}", 1)


def _record(row: Any) -> Record:
    name, wins, losses, pushes, balance, protected = row
    return Record(name, wins, losses, pushes, Money(balance), protected)
