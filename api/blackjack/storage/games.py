"""The table of solo games."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import bindparam, delete, func, insert, select, update

from blackjack.sessions.solo import Solo
from blackjack.storage import deletions, tallies
from blackjack.storage.pages import Recency, full_page, page_query
from blackjack.storage.schema import games
from blackjack.storage.snapshot_cache import SnapshotCache
from blackjack.storage.snapshots import dump_game, load_game
from blackjack.storage.transaction import Precompiled, Transaction

_ONE = select(games.c.state).where(games.c.id == bindparam("game"))
_READ = Precompiled(_ONE)
_LOCK = Precompiled(_ONE.with_for_update())
_SAVE = Precompiled(
    update(games)
    .where(games.c.id == bindparam("game"))
    .values(
        version=bindparam("version"),
        played_at=func.coalesce(bindparam("now"), games.c.played_at),
        state=bindparam("state"),
    )
)
_SET_UNPLAYED = Precompiled(
    update(games).where(games.c.id == bindparam("game")).values(unplayed_since=bindparam("since"))
)
_IS_UNPLAYED = games.c.unplayed_since.is_not(None), games.c.unplayed_since == games.c.played_at
"""The times differ after a move on a format 2 server that is still running, as it ignores `unplayed_since`."""
_UNPLAYED = select(games.c.id).where(*_IS_UNPLAYED).order_by(games.c.unplayed_since).limit(1)
_TALLY = "games"


class Games:
    def __init__(self, capacity: int = 4000) -> None:
        self._cache = SnapshotCache(load_game, capacity)

    def get(self, tx: Transaction, game_id: str, *, lock: bool = False) -> Solo | None:
        return self._parse(game_id, tx.row(_LOCK if lock else _READ, game=game_id))

    def lock_or_conflict(self, tx: Transaction, game_id: str) -> Solo | None:
        """For a lock taken out of order. Waiting could deadlock, so the transaction is retried instead.

        A damaged game counts as missing.
        """
        row = tx.execute(_ONE.with_for_update(nowait=True), {"game": game_id}).first()
        return self._cache.load_unless_damaged(game_id, row.state) if row else None

    def lock_owned_by(self, tx: Transaction, owner: str, *, wait: bool) -> Sequence[str]:
        owned = select(games.c.id).where(games.c.owner == owner).order_by(games.c.id)
        return tx.execute(owned.with_for_update(nowait=not wait)).scalars().all()

    def add(self, tx: Transaction, solo: Solo, now: float, address: str | None = None) -> None:
        """Other transactions that add a game wait until this one ends."""
        row = {"id": solo.id, "owner": solo.owner, "version": solo.version, "played_at": now, "address": address}
        tx.execute(insert(games).values(**row, state=self._snapshot(solo), unplayed_since=_unplayed_since(solo, now)))
        tallies.add(tx, _TALLY, 1)

    def count(self, tx: Transaction) -> int:
        return tallies.read(tx, _TALLY)

    def count_played(self, tx: Transaction) -> int:
        """The number of games, excluding unplayed ones, which can be evicted at any time."""
        return self.count(tx) - (tx.execute(select(func.count()).where(*_IS_UNPLAYED)).scalar() or 0)

    def count_from(self, tx: Transaction, address: str) -> int:
        return tx.execute(select(func.count()).where(games.c.address == address)).scalar() or 0

    def has_unplayed(self, tx: Transaction) -> bool:
        return tx.execute(_UNPLAYED).first() is not None

    def evict_unplayed(self, tx: Transaction, but: str, address: str | None = None) -> bool:
        """Deletes the oldest guest game in which no round was dealt, if there is one."""
        oldest = _UNPLAYED.where(games.c.id != but, *([games.c.address == address] if address else []))
        if found := tx.execute(oldest.with_for_update(skip_locked=True)).scalars().all():
            self.delete(tx, found)
        return bool(found)

    def save(self, tx: Transaction, solo: Solo, now: float) -> None:
        """The transaction must hold the game's lock. Only the player's own action counts as playing the game."""
        played_at = now if solo.game.last_action else None
        tx.run(_SAVE, game=solo.id, version=solo.version, now=played_at, state=self._snapshot(solo))
        # A separate statement, so that later moves do not touch the indexes.
        if not solo.owner and solo.game.round_number <= 1:
            tx.run(_SET_UNPLAYED, game=solo.id, since=_unplayed_since(solo, now))

    def set_owner(self, tx: Transaction, game_id: str, owner: str, now: float, address: str | None) -> None:
        """Other transactions that add a game wait until this one ends."""
        row = {"owner": owner, "played_at": now, "address": address, "unplayed_since": None}
        tx.execute(update(games).where(games.c.id == game_id).values(row))
        tallies.lock(tx, _TALLY)

    def delete(self, tx: Transaction, game_ids: Collection[str]) -> None:
        deletions.of_games(tx, game_ids)
        deleted = 0
        for game_id in game_ids:
            deleted += tx.execute(delete(games).where(games.c.id == game_id)).rowcount
            self._cache.forget(game_id)
        tallies.add(tx, _TALLY, -deleted)  # last, because every new game waits for this row

    def recencies_of(self, tx: Transaction, owner: str) -> list[Recency]:
        owned = select(games.c.played_at, games.c.id).where(games.c.owner == owner)
        return [(played_at, game_id) for played_at, game_id in tx.execute(owned)]

    def owned_by(self, tx: Transaction, owner: str, before: Recency | None, limit: int) -> list[tuple[Recency, Solo]]:
        owned = select(games.c.played_at, games.c.id, games.c.state).where(games.c.owner == owner)

        def read(before: Recency | None, limit: int) -> list[tuple[Recency, Solo | None]]:
            rows = tx.execute(page_query(owned, games.c.played_at, games.c.id, before, limit))
            return [((row.played_at, row.id), self._cache.load_unless_damaged(row.id, row.state)) for row in rows]

        return full_page(read, before, limit)

    def idle_ids(self, tx: Transaction, since: float) -> Sequence[str]:
        """The games without an owner that were last played before `since`."""
        return tx.execute(select(games.c.id).where(games.c.owner.is_(None), games.c.played_at < since)).scalars().all()

    def longest_idle(self, tx: Transaction, since: float) -> Sequence[str]:
        """The games, owned or not, that were last played before `since`, oldest first."""
        idle = select(games.c.id).where(games.c.played_at < since)
        return tx.execute(idle.order_by(games.c.played_at)).scalars().all()

    def lock_if_idle(self, tx: Transaction, game_id: str, since: float) -> Solo | None:
        idle = _ONE.where(games.c.played_at < since).with_for_update()
        return self._parse(game_id, tx.execute(idle, {"game": game_id}).first())

    def delete_if_idle(self, tx: Transaction, game_ids: Collection[str], since: float) -> None:
        """Locks in id order, so that two servers doing this at once cannot deadlock."""
        idle = select(games.c.id).where(games.c.id.in_(game_ids), games.c.played_at < since)
        self.delete(tx, tx.execute(idle.order_by(games.c.id).with_for_update()).scalars().all())

    def _parse(self, game_id: str, row: Any) -> Solo | None:
        return self._cache.load(game_id, row[0]) if row else None

    def _snapshot(self, solo: Solo) -> str:
        return self._cache.put(solo.id, solo, dump_game(solo))


def _unplayed_since(solo: Solo, now: float) -> float | None:
    return None if solo.owner or solo.game.round_number else now
