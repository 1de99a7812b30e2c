"""What one poll asks on behalf of all of a process's streams."""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import Column, bindparam, select

from blackjack.storage.schema import games, rooms, tokens
from blackjack.storage.transaction import Transaction

_AT_A_TIME = 999
"""The most values that SQLite before 3.32 binds in a statement."""


def of_games(tx: Transaction, ids: Sequence[str]) -> dict[str, int]:
    return dict(_rows(tx, ids, games.c.id, games.c.version))


def of_rooms(tx: Transaction, ids: Sequence[str]) -> dict[str, int]:
    return dict(_rows(tx, ids, rooms.c.id, rooms.c.version))


def good_tokens(tx: Transaction, digests: Sequence[str]) -> set[str]:
    return {digest for (digest,) in _rows(tx, digests, tokens.c.digest)}


def _rows(tx: Transaction, keys: Sequence[str], key: Column[str], *others: Column[Any]) -> Iterator[Any]:
    wanted = select(key, *others).where(key.in_(bindparam("keys", expanding=True)))
    for start in range(0, len(keys), _AT_A_TIME):
        yield from tx.execute(wanted, {"keys": keys[start : start + _AT_A_TIME]}).all()
