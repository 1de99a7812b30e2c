"""Checks that a move could be stored. Only a real write detects a full disk."""

import os

from sqlalchemy import delete, insert

from blackjack.storage.schema import games, rounds
from blackjack.storage.transaction import Transaction

_SNAPSHOT_BYTES = 2000


def write_and_undo(tx: Transaction) -> None:
    """Insert and delete a game and a round of typical size. No other transaction sees them."""
    key, snapshot = os.urandom(16).hex(), os.urandom(_SNAPSHOT_BYTES // 2).hex()
    tx.execute(insert(games).values(id=key, version=0, played_at=0, state=snapshot))
    tx.execute(insert(rounds).values(game=key, number=1, finished_at=0, snapshot=snapshot))
    tx.execute(delete(rounds).where(rounds.c.game == key))
    tx.execute(delete(games).where(games.c.id == key))
