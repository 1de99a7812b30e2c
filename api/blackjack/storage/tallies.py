"""Row counts that take no time to read."""

from sqlalchemy import insert, select, update

from blackjack.storage.schema import tallies
from blackjack.storage.transaction import Transaction


def read(tx: Transaction, name: str) -> int:
    return tx.execute(select(tallies.c.total).where(tallies.c.name == name)).scalar() or 0


def lock(tx: Transaction, name: str) -> None:
    """Makes transactions that count rows of this kind take turns."""
    add(tx, name, 0)


def add(tx: Transaction, name: str, more: int) -> None:
    if not tx.execute(update(tallies).where(tallies.c.name == name).values(total=tallies.c.total + more)).rowcount:
        tx.execute(insert(tallies).values(name=name, total=more))
