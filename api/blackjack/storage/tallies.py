"""Stored row counts, which are much faster to read than `COUNT(*)`."""

from sqlalchemy import insert, select, update

from blackjack.storage.schema import tallies
from blackjack.storage.transaction import Transaction


def read(tx: Transaction, name: str) -> int:
    return tx.execute(select(tallies.c.total).where(tallies.c.name == name)).scalar() or 0


def lock(tx: Transaction, name: str) -> None:
    """Serialise the transactions that count rows of this kind."""
    add(tx, name, 0)


def add(tx: Transaction, name: str, amount: int) -> None:
    if not tx.execute(update(tallies).where(tallies.c.name == name).values(total=tallies.c.total + amount)).rowcount:
        tx.execute(insert(tallies).values(name=name, total=amount))
