"""The repository of sessions. It hides which of the two tables a player's game is stored in."""

import heapq
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from sqlalchemy import Column, bindparam, select

from blackjack.ids import ID
from blackjack.sessions.common import LossReason
from blackjack.sessions.room import Room
from blackjack.sessions.saved import S, SavedGame, Session
from blackjack.storage import departures, schema
from blackjack.storage.games import Games
from blackjack.storage.pages import Recency
from blackjack.storage.rooms import Rooms
from blackjack.storage.transaction import Transaction

_MAX_PARAMETERS = 999
"""The most values that SQLite before 3.32 binds in a statement."""


class Sessions:
    def __init__(self) -> None:
        self.games, self.rooms = Games(), Rooms()

    def find(self, tx: Transaction, game_id: str, *, lock: bool = False) -> SavedGame | None:
        """The lock covers the whole session."""
        if not ID.fullmatch(game_id):
            return None
        session = self.games.get(tx, game_id, lock=lock) or self.rooms.with_seat(tx, game_id, lock=lock)
        return SavedGame.find(session, game_id) if session else None

    def why_lost(self, tx: Transaction, game_id: str) -> LossReason | None:
        """Why a seat that `find` cannot find was lost, if it was. It stays in its room until its round is paid."""
        if not ID.fullmatch(game_id):
            return None
        if room := self.rooms.with_seat(tx, game_id):
            return next((person.lost for person in room.people.values() if person.game_id == game_id), None)
        return departures.reason(tx, game_id)

    def lock_or_conflict(self, tx: Transaction, game_id: str) -> SavedGame | None:
        session = self.games.lock_or_conflict(tx, game_id) or self.rooms.lock_or_conflict(tx, game_id)
        return SavedGame.find(session, game_id) if session else None

    def reload(self, tx: Transaction, session: Session) -> Session | None:
        return (self.rooms if isinstance(session, Room) else self.games).get(tx, session.id)

    def save(self, tx: Transaction, session: S, now: float) -> S:
        """Returns what was stored: a room no longer has the players who have left and been paid."""
        if not isinstance(session, Room):
            self.games.save(tx, session, now)
            return session
        room = session.without_leavers(now)
        if freed := [person for seat, person in session.people.items() if seat not in room.people]:
            self.rooms.delete_seats(tx, room.id, freed, now)
        for seat, person in room.people.items():
            if person.owner and room.game.last_action == (seat, "deal"):  # once a round is enough to order their list
                self.rooms.mark_played(tx, person.game_id, now)
        self.rooms.save(tx, room)
        return room

    def owned_by(
        self, tx: Transaction, owner: str, before: Recency | None, limit: int
    ) -> list[tuple[Recency, SavedGame]]:
        """Last played first."""
        alone = [(recency, SavedGame(solo)) for recency, solo in self.games.owned_by(tx, owner, before, limit)]
        return heapq.nlargest(limit, alone + self.rooms.seats_of(tx, owner, before, limit), key=lambda game: game[0])

    def recencies_of(self, tx: Transaction, owner: str) -> list[Recency]:
        """Last played first."""
        return sorted(self.games.recencies_of(tx, owner) + self.rooms.recencies_of(tx, owner), reverse=True)


def stored_versions(tx: Transaction, sessions: Collection[Session]) -> dict[str, int]:
    versions: dict[str, int] = {}
    for table, are_rooms in ((schema.games, False), (schema.rooms, True)):
        ids = [session.id for session in sessions if isinstance(session, Room) == are_rooms]
        versions.update(_rows(tx, ids, table.c.id, table.c.version))
    return versions


def valid_tokens(tx: Transaction, digests: Sequence[str]) -> set[str]:
    return {digest for (digest,) in _rows(tx, digests, schema.tokens.c.digest)}


def _rows(tx: Transaction, keys: Sequence[str], key: Column[str], *others: Column[Any]) -> Iterator[Any]:
    query = select(key, *others).where(key.in_(bindparam("keys", expanding=True)))
    for start in range(0, len(keys), _MAX_PARAMETERS):
        yield from tx.execute(query, {"keys": keys[start : start + _MAX_PARAMETERS]}).all()
