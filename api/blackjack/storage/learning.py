"""The learning progress that front ends save for a player: JSON text under keys of their choosing."""

from collections.abc import Iterable, Mapping

from sqlalchemy import bindparam, delete, insert, select

from blackjack.storage.schema import learning
from blackjack.storage.transaction import Transaction


def size_of(key: str, value: str) -> int:
    return len(key.encode()) + len(value.encode())


def sizes(tx: Transaction, player_id: str) -> dict[str, int]:
    rows = tx.execute(select(learning.c.key, learning.c.size).where(learning.c.player == player_id))
    return {row.key: row.size for row in rows}


def values(tx: Transaction, player_id: str) -> dict[str, str]:
    rows = tx.execute(select(learning.c.key, learning.c.value).where(learning.c.player == player_id))
    return {row.key: row.value for row in rows}


def add(tx: Transaction, player_id: str, entries: Mapping[str, str]) -> None:
    rows = [
        {"player": player_id, "key": key, "size": size_of(key, text), "value": text} for key, text in entries.items()
    ]
    if rows:
        tx.execute(insert(learning), rows)


def remove(tx: Transaction, player_id: str, keys: Iterable[str]) -> None:
    if rows := [{"removed": key} for key in keys]:
        tx.execute(delete(learning).where(learning.c.player == player_id, learning.c.key == bindparam("removed")), rows)


def remove_all(tx: Transaction, player_id: str) -> None:
    tx.execute(delete(learning).where(learning.c.player == player_id))
