"""Finds out whether a move could be stored. Only a real write shows a full disk."""

import os

from sqlalchemy import delete, insert

from blackjack.storage.schema import games, rounds
from blackjack.storage.transaction import Transaction

_SNAPSHOT_BYTES = 2000


def write_and_undo(tx: Transaction) -> None:
    """A game and a round of the usual size, which no other transaction ever sees."""
    key, snapshot = os.urandom(16).hex(), os.urandom(_SNAPSHOT_BYTES // 2).hex()
    tx.execute(insert(games).values(id=key, version=0, played_at=0, state=snapshot))
    tx.execute(insert(rounds).values(game=key, number=1, finished_at=0, snapshot=snapshot))
    tx.execute(delete(rounds).where(rounds.c.game == key))
    tx.execute(delete(games).where(games.c.id == key))
