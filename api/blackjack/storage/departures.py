"""Recently vacated seats. They tell a player why a seat was lost, and which rooms may still name a player."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Select, delete, insert, select

from blackjack.sessions.common import LossReason, Person
from blackjack.storage.schema import departures
from blackjack.storage.transaction import Transaction

KEPT_SECONDS = 7 * 24 * 3600
_MAX_ROOMS = 100
"""How many of the rooms that a player left are updated on a rename or deletion. It keeps the write short."""


def add(tx: Transaction, room_id: str, people: Sequence[Person], now: float) -> None:
    tx.execute(delete(departures).where(departures.c.game.in_([one.game_id for one in people])))  # ids may be reused
    rows = [
        {"game": one.game_id, "room": room_id, "owner": one.owner, "reason": one.lost, "left_at": now}
        for one in people
        if one.owner or one.lost
    ]
    if rows:
        tx.execute(insert(departures), rows)


def reason(tx: Transaction, game_id: str) -> LossReason | None:
    found: LossReason | None = tx.execute(select(departures.c.reason).where(departures.c.game == game_id)).scalar()
    return found


def rooms_of(owner: str) -> Select[*tuple[Any, ...]]:
    """A query for the ids of the rooms that the player left last."""
    latest = select(departures.c.room).where(departures.c.owner == owner).order_by(departures.c.left_at.desc())
    return latest.limit(_MAX_ROOMS).subquery().select()


def forget_player(tx: Transaction, owner: str) -> None:
    tx.execute(delete(departures).where(departures.c.owner == owner))


def games_before(tx: Transaction, time: float) -> Sequence[str]:
    return tx.execute(select(departures.c.game).where(departures.c.left_at <= time)).scalars().all()


def forget_before(tx: Transaction, game_ids: Sequence[str], time: float) -> None:
    tx.execute(delete(departures).where(departures.c.game.in_(game_ids), departures.c.left_at <= time))
