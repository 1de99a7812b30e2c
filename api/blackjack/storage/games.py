"""The repository of games: live objects in memory, with every change written through."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import bindparam, delete, func, insert, select, tuple_, update

from blackjack.storage import deletions, tallies
from blackjack.storage.live import Live
from blackjack.storage.saved import SavedGame
from blackjack.storage.schema import games
from blackjack.storage.snapshots import dump_game, load_game
from blackjack.storage.transaction import Precompiled, Transaction

Recency = tuple[float, str]
"""Where a game stands among its owner's: when it was last played, and its id."""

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
"""The times differ if a writer that knows nothing of the first has played the game."""
_UNPLAYED = select(games.c.id).where(*_IS_UNPLAYED).order_by(games.c.unplayed_since).limit(1)
_TALLY = "games"


class Games:
    def __init__(self, capacity: int = 4000) -> None:
        self._live = Live(load_game, capacity)

    def get(self, tx: Transaction, game_id: str) -> SavedGame | None:
        return self._found(game_id, tx.row(_READ, game=game_id))

    def lock(self, tx: Transaction, game_id: str) -> SavedGame | None:
        """No one else can change the game until the transaction ends."""
        return self._found(game_id, tx.row(_LOCK, game=game_id))

    def lock_or_conflict(self, tx: Transaction, game_id: str) -> SavedGame | None:
        """For a lock that is out of order. Waiting for it could deadlock, so the work starts again instead."""
        return self._found(game_id, tx.execute(_ONE.with_for_update(nowait=True), {"game": game_id}).first())

    def lock_owned_by(self, tx: Transaction, owner: str, *, wait: bool) -> Sequence[str]:
        owned = select(games.c.id).where(games.c.owner == owner).order_by(games.c.id)
        return tx.execute(owned.with_for_update(nowait=not wait)).scalars().all()

    def add(self, tx: Transaction, saved: SavedGame, now: float, address: str | None = None) -> None:
        """Until the transaction ends, no other adds a game."""
        row = {"id": saved.id, "owner": saved.owner, "version": saved.version, "played_at": now, "address": address}
        tx.execute(insert(games).values(**row, state=self._snapshot(saved), unplayed_since=_unplayed_since(saved, now)))
        tallies.add(tx, _TALLY, 1)

    def count(self, tx: Transaction) -> int:
        return tallies.read(tx, _TALLY)

    def count_kept(self, tx: Transaction) -> int:
        """Without the unplayed ones, which make way whenever there is need."""
        return self.count(tx) - (tx.execute(select(func.count()).where(*_IS_UNPLAYED)).scalar() or 0)

    def count_from(self, tx: Transaction, address: str) -> int:
        return tx.execute(select(func.count()).where(games.c.address == address)).scalar() or 0

    def has_unplayed(self, tx: Transaction) -> bool:
        return tx.execute(_UNPLAYED).first() is not None

    def evict_unplayed(self, tx: Transaction, but: str, address: str | None = None) -> bool:
        """Deletes the longest idle of the guests' games in which no round was ever dealt, if there is one."""
        idlest = _UNPLAYED.where(games.c.id != but, *([games.c.address == address] if address else []))
        if found := tx.execute(idlest.with_for_update(skip_locked=True)).scalars().all():
            self.delete(tx, found)
        return bool(found)

    def save(self, tx: Transaction, saved: SavedGame, now: float | None) -> None:
        """The transaction holds the game's lock. Without `now`, the change does not count as playing it."""
        tx.defer(_SAVE, game=saved.id, version=saved.game.version, now=now, state=self._snapshot(saved))
        if not saved.owner and saved.game.round_number <= 1:  # apart, so that later moves leave the indexes alone
            tx.defer(_SET_UNPLAYED, game=saved.id, since=_unplayed_since(saved, now))

    def delete(self, tx: Transaction, game_ids: Collection[str]) -> None:
        deletions.of_games(tx, game_ids)
        deleted = 0
        for game_id in game_ids:
            deleted += tx.execute(delete(games).where(games.c.id == game_id)).rowcount
            self._live.forget(game_id)
        tallies.add(tx, _TALLY, -deleted)  # last, because every new game waits for this row

    def recencies_of(self, tx: Transaction, owner: str) -> list[Recency]:
        owned = select(games.c.played_at, games.c.id).where(games.c.owner == owner)
        return [(played_at, game_id) for played_at, game_id in tx.execute(owned)]

    def owned_by(
        self, tx: Transaction, owner: str, before: Recency | None, limit: int
    ) -> list[tuple[Recency, SavedGame]]:
        owned = select(games.c.played_at, games.c.id, games.c.state).where(games.c.owner == owner)
        if before:
            owned = owned.where(tuple_(games.c.played_at, games.c.id) < before)
        rows = tx.execute(owned.order_by(games.c.played_at.desc(), games.c.id.desc()).limit(limit))
        return [((played_at, game_id), self._live.revive(game_id, snapshot)) for played_at, game_id, snapshot in rows]

    def idle_ids(self, tx: Transaction, since: float) -> Sequence[str]:
        """The games without an owner that were last played before `since`."""
        return tx.execute(select(games.c.id).where(games.c.owner.is_(None), games.c.played_at < since)).scalars().all()

    def longest_idle(self, tx: Transaction, since: float) -> Sequence[str]:
        """Anyone's games that were last played before `since`."""
        idle = select(games.c.id).where(games.c.played_at < since)
        return tx.execute(idle.order_by(games.c.played_at)).scalars().all()

    def lock_if_idle(self, tx: Transaction, game_id: str, since: float) -> SavedGame | None:
        idle = _ONE.where(games.c.played_at < since).with_for_update()
        return self._found(game_id, tx.execute(idle, {"game": game_id}).first())

    def delete_if_idle(self, tx: Transaction, game_ids: Collection[str], since: float) -> None:
        """Locks them in order, so that two servers at this task never deadlock."""
        idle = select(games.c.id).where(games.c.id.in_(game_ids), games.c.played_at < since)
        self.delete(tx, tx.execute(idle.order_by(games.c.id).with_for_update()).scalars().all())

    def _found(self, game_id: str, row: Any) -> SavedGame | None:
        return self._live.revive(game_id, row[0]) if row else None

    def _snapshot(self, saved: SavedGame) -> str:
        return self._live.keep(saved.id, saved, dump_game(saved))


def _unplayed_since(saved: SavedGame, now: float | None) -> float | None:
    return None if saved.owner or saved.game.round_number else now
