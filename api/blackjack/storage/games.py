"""The repository of games: live objects in memory, with every change written through."""

from collections import OrderedDict
from threading import Lock

from sqlalchemy import and_, bindparam, delete, func, insert, or_, select, update

from blackjack.storage import rounds, tallies
from blackjack.storage.errors import Conflict
from blackjack.storage.saved import SavedGame
from blackjack.storage.schema import games
from blackjack.storage.snapshots import dump_game, load_game
from blackjack.storage.transaction import Transaction

Place = tuple[float, str]
"""Where a game stands among its owner's: when it was last played, and its id."""

_THIS = games.c.id == bindparam("game")
_READ = select(games.c.snapshot).where(_THIS)
_LOCK = _READ.with_for_update()
_ADD = insert(games)
_SAVE = (
    update(games)
    .where(_THIS, games.c.version == bindparam("read"))
    .values(
        version=bindparam("version"),
        played_at=func.coalesce(bindparam("now"), games.c.played_at),
        snapshot=bindparam("snapshot"),
    )
)
_DELETE = delete(games).where(_THIS)
_OWNED = games.c.owner == bindparam("owner")
_LAST_PLAYED_FIRST = (games.c.played_at.desc(), games.c.id.desc())
_IDS = select(games.c.id).where(_OWNED).order_by(*_LAST_PLAYED_FIRST)
_EARLIER = or_(
    games.c.played_at < bindparam("time"), and_(games.c.played_at == bindparam("time"), games.c.id < bindparam("game"))
)
_PAGE = (
    select(games.c.played_at, games.c.id, games.c.snapshot)
    .where(_OWNED, _EARLIER)
    .order_by(*_LAST_PLAYED_FIRST)
    .limit(bindparam("limit"))
)
_IDLE = select(games.c.id).where(games.c.owner.is_(None), games.c.played_at < bindparam("since"))
_LOCK_IF_IDLE = _IDLE.where(_THIS).with_for_update()
_TALLY = "games"


class Games:
    """A game in memory is trusted only while its snapshot is the one in the database.

    So neither another server's move nor a write that failed can ever make a read stale.
    """

    def __init__(self, capacity: int = 4000) -> None:
        self._capacity = capacity
        self._live: OrderedDict[str, tuple[str, SavedGame]] = OrderedDict()
        self._lock = Lock()

    def get(self, tx: Transaction, game_id: str, *, lock: bool = False) -> SavedGame | None:
        """With `lock`, no one else can change the game until the transaction ends."""
        row = tx.row(_LOCK if lock else _READ, game=game_id)
        return self._revive(game_id, row[0]) if row else None

    def add(self, tx: Transaction, saved: SavedGame, now: float) -> int:
        """Returns how many games there then are."""
        owner = saved.owner and saved.owner.id
        snapshot = self._keep(saved, dump_game(saved))
        tx.change(_ADD, id=saved.id, owner=owner, version=saved.game.version, played_at=now, snapshot=snapshot)
        tallies.add(tx, _TALLY, 1)
        return tallies.read(tx, _TALLY)

    def save(self, tx: Transaction, saved: SavedGame, read_version: int, now: float | None) -> None:
        """Without `now`, the change does not count as playing the game."""
        snapshot = self._keep(saved, dump_game(saved))
        version = saved.game.version
        if not tx.change(_SAVE, game=saved.id, read=read_version, version=version, now=now, snapshot=snapshot):
            raise Conflict("the game was changed by another request")

    def delete(self, tx: Transaction, *game_ids: str) -> None:
        deleted = 0
        for game_id in game_ids:
            rounds.delete_unranked(tx, game_id)
            deleted += tx.change(_DELETE, game=game_id)
            with self._lock:
                self._live.pop(game_id, None)
        tallies.add(tx, _TALLY, -deleted)  # last, because every new game waits for this row

    def ids_owned_by(self, tx: Transaction, owner: str) -> list[str]:
        """Last played first."""
        return [game_id for (game_id,) in tx.rows(_IDS, owner=owner)]

    def owned_by(self, tx: Transaction, owner: str, before: Place | None, limit: int) -> list[tuple[Place, SavedGame]]:
        time, game = before or (float("inf"), "")
        rows = tx.rows(_PAGE, owner=owner, time=time, game=game, limit=limit)
        return [((played_at, game_id), self._revive(game_id, snapshot)) for played_at, game_id, snapshot in rows]

    def idle_ids(self, tx: Transaction, since: float) -> list[str]:
        """The games without an owner that were last played before `since`."""
        return [game_id for (game_id,) in tx.rows(_IDLE, since=since)]

    def delete_if_idle(self, tx: Transaction, game_ids: list[str], since: float) -> None:
        """Locks them in order, so that two servers at this task never wait for each other."""
        self.delete(tx, *(game for game in sorted(game_ids) if tx.row(_LOCK_IF_IDLE, game=game, since=since)))

    def _revive(self, game_id: str, snapshot: str) -> SavedGame:
        live = self._live.get(game_id)
        if live and live[0] == snapshot:
            return live[1]
        saved = load_game(game_id, snapshot)
        self._keep(saved, snapshot)
        return saved

    def _keep(self, saved: SavedGame, snapshot: str) -> str:
        with self._lock:
            self._live[saved.id] = snapshot, saved
            self._live.move_to_end(saved.id)
            if len(self._live) > self._capacity:
                self._live.popitem(last=False)
        return snapshot
