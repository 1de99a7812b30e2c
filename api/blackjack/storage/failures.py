"""Wrong passwords, counted per player and source. A source is an address, or the token used to change a password."""

from collections.abc import Sequence

from sqlalchemy import delete, func, insert, select

from blackjack.players.player import Failures
from blackjack.storage.schema import failures
from blackjack.storage.transaction import Transaction


def of(tx: Transaction, player_id: str, source: str, since: float) -> Failures | None:
    """The count for this source, or None unless it started after `since`."""
    query = select(failures.c.number, failures.c.since).where(
        failures.c.player == player_id, failures.c.source == source
    )
    row = tx.execute(query.where(failures.c.since > since)).first()
    return Failures(*row) if row else None


def total(tx: Transaction, player_id: str, since: float) -> int:
    recent = select(func.sum(failures.c.number)).where(failures.c.player == player_id, failures.c.since > since)
    return tx.execute(recent).scalar() or 0


def save(tx: Transaction, player_id: str, source: str, counted: Failures) -> None:
    """The account must be locked."""
    tx.execute(delete(failures).where(failures.c.player == player_id, failures.c.source == source))
    tx.execute(insert(failures).values(player=player_id, source=source, number=counted.number, since=counted.since))


def forget(tx: Transaction, player_id: str) -> None:
    tx.execute(delete(failures).where(failures.c.player == player_id))


def players_before(tx: Transaction, time: float) -> Sequence[str]:
    """The players who have a count that started at or before `time`."""
    return tx.execute(select(failures.c.player).where(failures.c.since <= time).distinct()).scalars().all()


def forget_before(tx: Transaction, player_ids: Sequence[str], time: float) -> None:
    tx.execute(delete(failures).where(failures.c.player.in_(player_ids), failures.c.since <= time))
