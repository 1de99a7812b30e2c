"""The repository of rooms. A row in `seats` leads from a seat's game, or its player, to the room that holds it."""

import math
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy import bindparam, delete, func, insert, select, tuple_, update

from blackjack.room import Person, Room
from blackjack.storage import deletions, tallies
from blackjack.storage.errors import Damaged, UnknownRule
from blackjack.storage.games import Recency
from blackjack.storage.live import Live
from blackjack.storage.room_snapshots import dump_room, load_room
from blackjack.storage.saved import SavedGame
from blackjack.storage.schema import rooms, seats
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
    def __init__(self, capacity: int = 2000) -> None:
        self._live = Live(load_room, capacity)

    def get(self, tx: Transaction, room_id: str, *, lock: bool = False) -> Room | None:
        return self._found(tx.row(_LOCK if lock else _READ, id=room_id))

    def seat(self, tx: Transaction, game_id: str, *, lock: bool = False) -> SavedGame | None:
        """The lock is on the whole room."""
        room = self._found(tx.row(_LOCK_SEAT if lock else _READ_SEAT, id=game_id))
        return SavedGame.with_id_in(room, game_id) if room else None

    def seat_or_conflict(self, tx: Transaction, game_id: str) -> SavedGame | None:
        """For a lock that is out of order. Waiting for it could deadlock, so the work starts again instead."""
        room = self._found(tx.execute(_BY_SEAT.with_for_update(of=rooms, nowait=True), {"id": game_id}).first())
        return SavedGame.with_id_in(room, game_id) if room else None

    def add(self, tx: Transaction, room: Room, now: float, address: str | None) -> None:
        """Until the transaction ends, no other adds a room."""
        row = {"id": room.id, "version": room.version, "due": room.due, "address": address}
        tx.execute(insert(rooms).values(**row, listed_at=now if room.listed else None, state=self._snapshot(room)))
        tallies.add(tx, _TALLY, 1)

    def count(self, tx: Transaction) -> int:
        return tallies.read(tx, _TALLY)

    def count_from(self, tx: Transaction, address: str) -> int:
        return tx.execute(select(func.count()).where(rooms.c.address == address)).scalar() or 0

    def save(self, tx: Transaction, room: Room) -> None:
        """The transaction holds the room's lock."""
        tx.defer(_SAVE, room=room.id, version=room.version, due=room.due, state=self._snapshot(room))
        tx.announce(f"{room.id} {room.version}")

    def postpone(self, tx: Transaction, room_id: str, due: float) -> None:
        tx.execute(update(rooms).where(rooms.c.id == room_id).values(due=due))

    def delete(self, tx: Transaction, room_id: str) -> None:
        tx.execute(delete(rooms).where(rooms.c.id == room_id))
        self._live.forget(room_id)
        tallies.add(tx, _TALLY, -1)

    def add_seat(self, tx: Transaction, room_id: str, person: Person, now: float, address: str | None) -> None:
        row = {"game": person.game, "room": room_id, "owner": person.owner, "played_at": now, "address": address}
        tx.execute(insert(seats).values(row))

    def count_seats_from(self, tx: Transaction, address: str) -> int:
        """Until the transaction ends, no other counts them."""
        tallies.lock(tx, _TALLY)
        return tx.execute(select(func.count()).where(seats.c.address == address)).scalar() or 0

    def note_play(self, tx: Transaction, game_id: str, now: float) -> None:
        tx.defer(_PLAYED, id=game_id, now=now)

    def delete_seats(self, tx: Transaction, game_ids: Collection[str]) -> None:
        deletions.of_games(tx, game_ids)
        tx.execute(delete(seats).where(seats.c.game.in_(game_ids)))

    def next_due(self, tx: Transaction) -> float:
        due = tx.row(_NEXT_DUE)[0]
        return math.inf if due is None else float(due)

    def due_by(self, tx: Transaction, now: float, limit: int | None = None) -> Sequence[str]:
        return (
            tx.execute(select(rooms.c.id).where(rooms.c.due <= now).order_by(rooms.c.due).limit(limit)).scalars().all()
        )

    def listed(self, tx: Transaction, before: Recency | None, limit: int) -> list[tuple[Recency, Room]]:
        """Newest first. One that cannot be read is passed over, as it would keep everyone from seeing the rest."""
        listed = _ROOMS.add_columns(rooms.c.listed_at).where(rooms.c.listed_at.is_not(None))
        if before:
            listed = listed.where(tuple_(rooms.c.listed_at, rooms.c.id) < before)
        found = []
        for row in tx.execute(listed.order_by(rooms.c.listed_at.desc(), rooms.c.id.desc()).limit(limit)):
            with suppress(Damaged, UnknownRule):
                found.append(((row.listed_at, row.id), self._live.revive(row.id, row.state)))
        return found

    def recencies_of(self, tx: Transaction, owner: str) -> list[Recency]:
        """Of the player's seats, with any that they have left in a round that is not yet paid."""
        owned = select(seats.c.played_at, seats.c.game).where(seats.c.owner == owner)
        return [(played_at, game_id) for played_at, game_id in tx.execute(owned)]

    def seats_of(
        self, tx: Transaction, owner: str, before: Recency | None, limit: int
    ) -> list[tuple[Recency, SavedGame]]:
        """Last played first. A seat that was left in mid-round still has its row, and more are read in its place."""
        owned = select(seats).where(seats.c.owner == owner)
        if before:
            owned = owned.where(tuple_(seats.c.played_at, seats.c.game) < before)
        page = owned.order_by(seats.c.played_at.desc(), seats.c.game.desc()).limit(limit).subquery()
        with_rooms = _ROOMS.add_columns(page.c.game, page.c.played_at).where(page.c.room == rooms.c.id)
        rows = sorted(tx.execute(with_rooms), key=lambda row: (row.played_at, row.game), reverse=True)
        found = [
            ((row.played_at, row.game), saved)
            for row in rows
            if (saved := SavedGame.with_id_in(self._live.revive(row.id, row.state), row.game))
        ]
        if len(found) < len(rows) == limit:
            found += self.seats_of(tx, owner, (rows[-1].played_at, rows[-1].game), limit - len(found))
        return found

    def lock_with_player(self, tx: Transaction, owner: str, *, wait: bool) -> list[Room]:
        """Those in which the player sits, or has left a round that is not yet paid."""
        theirs = _ROOMS.where(rooms.c.id.in_(select(seats.c.room).where(seats.c.owner == owner))).order_by(rooms.c.id)
        return [self._live.revive(*row) for row in tx.execute(theirs.with_for_update(nowait=not wait, of=rooms)).all()]

    def _found(self, row: Any) -> Room | None:
        return self._live.revive(row[0], row[1]) if row else None

    def _snapshot(self, room: Room) -> str:
        return self._live.keep(room.id, room, dump_room(room))
