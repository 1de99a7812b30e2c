"""Deletes the rounds of deleted games and players in batches, so that no one waits long for the write lock.

Pending deletions are stored, so any server can finish them, even after a crash. Meanwhile those rounds are unreachable.
"""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Select, delete, func, insert, select, update

from blackjack.storage.schema import deletions, rounds
from blackjack.storage.transaction import Transaction

_BATCH_SIZE = 500


def of_games(tx: Transaction, game_ids: Collection[str]) -> None:
    """Delete the games' rounds, except those in a player's history. The first batch, usually all of them, runs now."""
    budget = _BATCH_SIZE
    for game_id in game_ids:
        if last := _last_round(tx, game_id):
            budget, last = _delete_game_rounds(tx, game_id, last, budget)
        if last:
            tx.execute(delete(deletions).where(deletions.c.id == game_id))  # a seat's id may be reused
            tx.execute(insert(deletions).values(id=game_id, last_round=last))


def of_player(tx: Transaction, player_id: str) -> None:
    if _delete_player_rounds(tx, player_id):
        tx.execute(insert(deletions).values(id=player_id))


def any_pending(tx: Transaction, only: str | None = None) -> bool:
    return tx.execute(_next_pending(only)).first() is not None


def run_next_batch(tx: Transaction, only: str | None = None) -> None:
    """Delete the next batch of a pending deletion that no other transaction has locked."""
    if not (row := tx.execute(_next_pending(only).with_for_update(skip_locked=True)).first()):
        return
    key, last = row
    this_deletion = deletions.c.id == key
    if last is None:
        more = _delete_player_rounds(tx, key)
    else:
        _, last = _delete_game_rounds(tx, key, last, _BATCH_SIZE)
        more = bool(last)
    tx.execute(
        update(deletions).where(this_deletion).values(last_round=last)
        if more
        else delete(deletions).where(this_deletion)
    )


def _next_pending(only: str | None) -> Select[*tuple[Any, ...]]:
    return select(deletions).where(*([deletions.c.id == only] if only else [])).limit(1)


def _delete_game_rounds(tx: Transaction, game_id: str, last: int, budget: int) -> tuple[int, int | None]:
    """Process up to `budget` rounds, from `last` down. Returns the unused budget and the highest round left to do."""
    first = max(last - budget, 0)
    span = rounds.c.game == game_id, rounds.c.number > first, rounds.c.number <= last
    tx.execute(delete(rounds).where(*span, rounds.c.player.is_(None)))
    return budget - (last - first), first and _last_round(tx, game_id, first)


def _last_round(tx: Transaction, game_id: str, up_to: int | None = None) -> int | None:
    last = select(func.max(rounds.c.number)).where(rounds.c.game == game_id)
    found: int | None = tx.execute(last.where(rounds.c.number <= up_to) if up_to else last).scalar()
    return found


def _delete_player_rounds(tx: Transaction, player_id: str) -> bool:
    """Returns whether there may be more. Sorting in index order stops PostgreSQL from scanning the whole table."""
    serials = select(rounds.c.serial).where(rounds.c.player == player_id).order_by(rounds.c.custom, rounds.c.serial)
    return tx.execute(delete(rounds).where(rounds.c.serial.in_(serials.limit(_BATCH_SIZE)))).rowcount == _BATCH_SIZE
