"""Wins and losses. A player has a row on the overall board, and one on the board of each table that they played."""

from typing import Any, Literal

from sqlalchemy import bindparam, delete, insert, select, update

from blackjack.game.game import Scores
from blackjack.storage import tallies
from blackjack.storage.saved import Record
from blackjack.storage.schema import players, records
from blackjack.storage.transaction import Transaction

Sort = Literal["wins", "balance"]

_OVERALL = "*"
_FIGURES = ("wins", "losses", "pushes", "balance")
_ON_BOARD = records.c.board == bindparam("on")
_THEIRS = records.c.player == bindparam("player_id")
_RECORD = select(players.c.name, *(records.c[name] for name in _FIGURES), players.c.password.is_not(None)).where(
    _ON_BOARD, records.c.player == players.c.id
)
_ONE = _RECORD.where(_THEIRS)
_PAGE = _RECORD.limit(bindparam("limit")).offset(bindparam("offset"))
_PAGES = {
    "wins": _PAGE.order_by(records.c.wins.desc(), records.c.losses, records.c.player),
    "balance": _PAGE.order_by(records.c.balance.desc(), records.c.player),
}
_START = insert(records)
_ADD = update(records).where(_THEIRS, _ON_BOARD).values({name: records.c[name] + bindparam(name) for name in _FIGURES})
_BOARDS = select(records.c.board).where(_THEIRS).order_by(records.c.board)
_DELETE = delete(records).where(_THEIRS)


def of(tx: Transaction, player_id: str) -> Record | None:
    row = tx.row(_ONE, player_id=player_id, on=_OVERALL)
    return _record(row) if row else None


def high_scores(tx: Transaction, table: str | None, sort: Sort, limit: int, offset: int) -> tuple[list[Record], int]:
    """A page of the board, and how many players are on it."""
    board = table or _OVERALL
    rows = tx.rows(_PAGES[sort], on=board, limit=limit, offset=offset)
    return [_record(row) for row in rows], tallies.read(tx, _tally(board))


def start(tx: Transaction, player_id: str) -> None:
    _join(tx, player_id, _OVERALL, dict.fromkeys(_FIGURES, 0))


def add(tx: Transaction, player_id: str, table: str, scores: Scores, net: int) -> None:
    figures = {"wins": scores.player, "losses": scores.dealer, "pushes": scores.pushes, "balance": net}
    for board in (_OVERALL, table):
        if not tx.change(_ADD, player_id=player_id, on=board, **figures):
            _join(tx, player_id, board, figures)


def remove(tx: Transaction, player_id: str) -> None:
    for (board,) in tx.rows(_BOARDS, player_id=player_id):
        tallies.add(tx, _tally(board), -1)
    tx.change(_DELETE, player_id=player_id)


def _join(tx: Transaction, player_id: str, board: str, figures: dict[str, int]) -> None:
    tx.change(_START, player=player_id, board=board, **figures)
    tallies.add(tx, _tally(board), 1)


def _tally(board: str) -> str:
    return f"players:{board}"


def _record(row: Any) -> Record:
    name, wins, losses, pushes, balance, protected = row
    return Record(name, wins, losses, pushes, balance, bool(protected))
