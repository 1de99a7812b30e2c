"""The rounds of deleted games and players. They go a batch at a time, so that no one waits long for the write lock.

What is left to do is stored, so any server finishes it, even after a crash. Nothing leads to those rounds meanwhile.
"""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Select, delete, func, insert, select, update

from blackjack.storage.schema import deletions, rounds
from blackjack.storage.transaction import Transaction

_BATCH = 500


def of_games(tx: Transaction, game_ids: Collection[str]) -> None:
    """Their rounds, but for those that a player keeps. One batch goes at once, which is all of them as a rule."""
    budget = _BATCH
    for game_id in game_ids:
        if last := _last_round(tx, game_id):
            budget, last = _delete_of_game(tx, game_id, last, budget)
        if last:
            tx.execute(delete(deletions).where(deletions.c.id == game_id))  # a seat's id may be used again
            tx.execute(insert(deletions).values(id=game_id, last_round=last))


def of_player(tx: Transaction, player_id: str) -> None:
    if _delete_of_player(tx, player_id):
        tx.execute(insert(deletions).values(id=player_id))


def any_left(tx: Transaction, only: str | None = None) -> bool:
    return tx.execute(_next(only)).first() is not None


def continue_one(tx: Transaction, only: str | None = None) -> None:
    """One more batch, of a deletion that no other transaction is at work on."""
    if not (row := tx.execute(_next(only).with_for_update(skip_locked=True)).first()):
        return
    key, last = row
    this_one = deletions.c.id == key
    if last is None:
        more = _delete_of_player(tx, key)
    else:
        _, last = _delete_of_game(tx, key, last, _BATCH)
        more = bool(last)
    tx.execute(update(deletions).where(this_one).values(last_round=last) if more else delete(deletions).where(this_one))


def _next(only: str | None) -> Select[*tuple[Any, ...]]:
    return select(deletions).where(*([deletions.c.id == only] if only else [])).limit(1)


def _delete_of_game(tx: Transaction, game_id: str, last: int, budget: int) -> tuple[int, int | None]:
    """Goes through so many rounds, from `last` down. Returns the budget that remains, and the last round that does."""
    first = max(last - budget, 0)
    span = rounds.c.game == game_id, rounds.c.number > first, rounds.c.number <= last
    tx.execute(delete(rounds).where(*span, rounds.c.player.is_(None)))
    return budget - (last - first), first and _last_round(tx, game_id, first)


def _last_round(tx: Transaction, game_id: str, up_to: int | None = None) -> int | None:
    last = select(func.max(rounds.c.number)).where(rounds.c.game == game_id)
    found: int | None = tx.execute(last.where(rounds.c.number <= up_to) if up_to else last).scalar()
    return found


def _delete_of_player(tx: Transaction, player_id: str) -> bool:
    """Returns whether there may be more. The order is the index's, or PostgreSQL might scan the table each time."""
    theirs = select(rounds.c.serial).where(rounds.c.player == player_id).order_by(rounds.c.custom, rounds.c.serial)
    return tx.execute(delete(rounds).where(rounds.c.serial.in_(theirs.limit(_BATCH)))).rowcount == _BATCH
