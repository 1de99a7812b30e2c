"""Row counts that take no time to read."""

from sqlalchemy import bindparam, insert, select, update

from blackjack.storage.schema import tallies
from blackjack.storage.transaction import Transaction

_NAMED = tallies.c.name == bindparam("tally")
_READ = select(tallies.c.total).where(_NAMED)
_ADD = update(tallies).where(_NAMED).values(total=tallies.c.total + bindparam("more"))
_START = insert(tallies)


def read(tx: Transaction, name: str) -> int:
    row = tx.row(_READ, tally=name)
    return row[0] if row else 0


def add(tx: Transaction, name: str, more: int) -> None:
    if not tx.change(_ADD, tally=name, more=more):
        tx.change(_START, name=name, total=more)
