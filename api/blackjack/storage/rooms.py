"""The table of rooms, and the table `seats`, which finds a room by a seat's game id or player."""

import math
from collections.abc import Sequence
from typing import Any

from sqlalchemy import bindparam, delete, func, insert, select, union, update

from blackjack.sessions.common import Person
from blackjack.sessions.room import Room
from blackjack.sessions.saved import SavedGame
from blackjack.sessions.timeouts import due
from blackjack.storage import deletions, departures, tallies
from blackjack.storage.errors import UnknownRule
from blackjack.storage.pages import Recency, full_page, page_query
from blackjack.storage.room_snapshots import dump_room, load_room
from blackjack.storage.schema import rooms, seats
from blackjack.storage.snapshot_cache import SnapshotCache
from blackjack.storage.transaction import Precompiled, Transaction

_ROOMS = select(rooms.c.id, rooms.c.state)
_BY_ID = _ROOMS.where(rooms.c.id == bindparam("id"))
_BY_SEAT = _ROOMS.where(rooms.c.id == select(seats.c.room).where(seats.c.game == bindparam("id")).scalar_subquery())
_READ, _LOCK = Precompiled(_BY_ID), Precompiled(_BY_ID.with_for_update())
_READ_SEAT, _LOCK_SEAT = Precompiled(_BY_SEAT), Precompiled(_BY_SEAT.with_for_update(of=rooms))
_SAVE = Precompiled(
    update(rooms)
    .where(rooms.c.id == bindparam("room"))
    .values({name: bindparam(name) for name in ("version", "due", "state")})
)
_PLAYED = Precompiled(update(seats).where(seats.c.game == bindparam("id")).values(played_at=bindparam("now")))
_NEXT_DUE = Precompiled(select(func.min(rooms.c.due)))
_TALLY = "rooms"


class Rooms:
    def __init__(self) -> None:
        self._cache = SnapshotCache(load_room, capacity=2000)

    def get(self, tx: Transaction, room_id: str, *, lock: bool = False) -> Room | None:
        return self._parse(tx.row(_LOCK if lock else _READ, id=room_id))

    def with_seat(self, tx: Transaction, game_id: str, *, lock: bool = False) -> Room | None:
        return self._parse(tx.row(_LOCK_SEAT if lock else _READ_SEAT, id=game_id))

    def lock_or_conflict(self, tx: Transaction, game_id: str) -> Room | None:
        """Like `Games.lock_or_conflict`, for the room that has a seat with this game id."""
        row = tx.execute(_BY_SEAT.with_for_update(of=rooms, nowait=True), {"id": game_id}).first()
        return self._cache.load_unless_damaged(*row) if row else None

    def add(self, tx: Transaction, room: Room, now: float, address: str | None) -> None:
        """Other transactions that add a room wait until this one ends."""
        row = {"id": room.id, "version": room.version, "due": due(room), "address": address}
        tx.execute(insert(rooms).values(**row, listed_at=now if room.listed else None, state=self._snapshot(room)))
        tallies.add(tx, _TALLY, 1)

    def count(self, tx: Transaction) -> int:
        return tallies.read(tx, _TALLY)

    def count_from(self, tx: Transaction, address: str) -> int:
        return tx.execute(select(func.count()).where(rooms.c.address == address)).scalar() or 0

    def save(self, tx: Transaction, room: Room) -> None:
        """The transaction must hold the room's lock."""
        tx.run(_SAVE, room=room.id, version=room.version, due=due(room), state=self._snapshot(room))
        tx.announce(f"{room.id} {room.version}")

    def postpone(self, tx: Transaction, room_id: str, until: float) -> None:
        tx.execute(update(rooms).where(rooms.c.id == room_id).values(due=until))

    def delete(self, tx: Transaction, room_id: str) -> None:
        tx.execute(delete(rooms).where(rooms.c.id == room_id))
        self._cache.forget(room_id)
        tallies.add(tx, _TALLY, -1)

    def add_seat(self, tx: Transaction, room_id: str, person: Person, now: float, address: str | None) -> None:
        row = {"game": person.game_id, "room": room_id, "owner": person.owner, "played_at": now, "address": address}
        tx.execute(insert(seats).values(row))

    def count_seats_from(self, tx: Transaction, address: str) -> int:
        """Other transactions that count seats wait until this one ends."""
        tallies.lock(tx, _TALLY)
        return tx.execute(select(func.count()).where(seats.c.address == address)).scalar() or 0

    def set_owner(self, tx: Transaction, game_id: str, owner: str, now: float) -> None:
        tx.execute(update(seats).where(seats.c.game == game_id).values(owner=owner, played_at=now))

    def mark_played(self, tx: Transaction, game_id: str, now: float) -> None:
        tx.run(_PLAYED, id=game_id, now=now)

    def delete_seats(self, tx: Transaction, room_id: str, people: Sequence[Person], now: float) -> None:
        game_ids = [person.game_id for person in people]
        departures.add(tx, room_id, people, now)
        deletions.of_games(tx, game_ids)
        tx.execute(delete(seats).where(seats.c.game.in_(game_ids)))

    def next_due(self, tx: Transaction) -> float:
        earliest = tx.row(_NEXT_DUE)[0]
        return math.inf if earliest is None else float(earliest)

    def due_by(self, tx: Transaction, now: float, limit: int | None = None) -> Sequence[str]:
        return (
            tx.execute(select(rooms.c.id).where(rooms.c.due <= now).order_by(rooms.c.due).limit(limit)).scalars().all()
        )

    def listed(self, tx: Transaction, before: Recency | None, limit: int) -> list[tuple[Recency, Room]]:
        """Newest first. An unreadable room is skipped, so that it cannot break the list for everyone."""
        listed = _ROOMS.add_columns(rooms.c.listed_at).where(rooms.c.listed_at.is_not(None))

        def load(room_id: str, snapshot: str) -> Room | None:
            try:
                return self._cache.load_unless_damaged(room_id, snapshot)
            except UnknownRule:
                return None

        def read(before: Recency | None, limit: int) -> list[tuple[Recency, Room | None]]:
            rows = tx.execute(page_query(listed, rooms.c.listed_at, rooms.c.id, before, limit))
            return [((row.listed_at, row.id), load(row.id, row.state)) for row in rows]

        return full_page(read, before, limit)

    def recencies_of(self, tx: Transaction, owner: str) -> list[Recency]:
        """The sort keys of the player's seats, including any that they left during a round that is not yet paid."""
        owned = select(seats.c.played_at, seats.c.game).where(seats.c.owner == owner)
        return [(played_at, game_id) for played_at, game_id in tx.execute(owned)]

    def seats_of(
        self, tx: Transaction, owner: str, before: Recency | None, limit: int
    ) -> list[tuple[Recency, SavedGame]]:
        """Last played first. A seat that was left mid-round still has a row, which is skipped."""
        owned = select(seats).where(seats.c.owner == owner)

        def load(game_id: str, room_id: str, snapshot: str) -> SavedGame | None:
            room = self._cache.load_unless_damaged(room_id, snapshot)
            return SavedGame.find(room, game_id) if room else None

        def read(before: Recency | None, limit: int) -> list[tuple[Recency, SavedGame | None]]:
            page = page_query(owned, seats.c.played_at, seats.c.game, before, limit).subquery()
            with_rooms = _ROOMS.add_columns(page.c.game, page.c.played_at).where(page.c.room == rooms.c.id)
            rows = sorted(tx.execute(with_rooms), key=lambda row: (row.played_at, row.game), reverse=True)
            return [((row.played_at, row.game), load(row.game, row.id, row.state)) for row in rows]

        return full_page(read, before, limit)

    def lock_with_player(self, tx: Transaction, owner: str, *, wait: bool) -> list[Room]:
        """The rooms in which the player sits, or sat recently, except for any that are damaged."""
        ids = union(select(seats.c.room).where(seats.c.owner == owner), departures.rooms_of(owner))
        theirs = _ROOMS.where(rooms.c.id.in_(ids)).order_by(rooms.c.id)
        rows = tx.execute(theirs.with_for_update(nowait=not wait, of=rooms)).all()
        return [room for row in rows if (room := self._cache.load_unless_damaged(*row))]

    def _parse(self, row: Any) -> Room | None:
        return self._cache.load(row[0], row[1]) if row else None

    def _snapshot(self, room: Room) -> str:
        return self._cache.put(room.id, room, dump_room(room))
