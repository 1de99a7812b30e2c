"""Writing games and rooms to the database. Every change takes one path: load and lock, act, store, notify."""

from collections.abc import Callable

from blackjack.casino.bots import Bots
from blackjack.casino.changes import Changes
from blackjack.casino.clock import Clock
from blackjack.game.rules import Rules
from blackjack.game.seat import Scores
from blackjack.game.view import round_view
from blackjack.odds import BasicStrategy
from blackjack.players.player import Account
from blackjack.sessions.room import Room
from blackjack.sessions.saved import S, SavedGame, Session
from blackjack.sessions.timeouts import after_outage
from blackjack.storage import accounts, records, rounds, uptime
from blackjack.storage.database import Database, T
from blackjack.storage.sessions import Sessions
from blackjack.storage.transaction import Transaction
from blackjack.use_cases import play
from blackjack.use_cases.errors import BadToken


class Writer:
    def __init__(self, database: Database, sessions: Sessions, bots: Bots, changes: Changes, clock: Clock) -> None:
        self.database, self.sessions, self.bots, self.changes, self.clock = database, sessions, bots, changes, clock

    async def write(self, work: Callable[["DatabaseStore"], T]) -> T:
        """Run the work in a transaction, and once that is committed, notify the streams of all that it changed."""

        def attempt(tx: Transaction) -> tuple[T, DatabaseStore]:
            store = DatabaseStore(self, tx)
            return work(store), store

        result, store = await self.bots.retry_with_strategy(lambda: self.database.write(attempt))
        for session_id, session in store.changed.items():
            self.changes.publish(session_id, session)
        return result


class DatabaseStore(play.Store):
    """One transaction. Sessions are locked before players, and players in the order of their ids."""

    def __init__(self, writer: Writer, tx: Transaction) -> None:
        self._writer, self._sessions, self.tx = writer, writer.sessions, tx
        self.changed: dict[str, Session | None] = {}
        """By id. None stands for a deleted session."""

    def now(self) -> float:
        return self._writer.clock()

    def basic_strategy(self, rules: Rules) -> BasicStrategy:
        return self._writer.bots.strategy(rules)

    def add_round(self, saved: SavedGame) -> None:
        assert saved.game.round
        # Lock the record first, so that serial numbers commit in order and the progress cursor skips none.
        if saved.ranked_for:
            own = round_view(saved.game.round, saved.seat)
            records.add(self.tx, saved.ranked_for, saved.session.table, Scores().after(own.boxes.values()), own.net)
        elif saved.kept_for:
            records.lock(self.tx, saved.kept_for, saved.session.table)
        rounds.add(self.tx, saved, self.now(), self._writer.database.kept_rounds)

    def save(self, session: S) -> S:
        stored = self.changed[session.id] = self._sessions.save(self.tx, session, self.now())
        return stored

    def leave(self, saved: SavedGame) -> None:
        """Leave a room, or delete a solo game after settling any ranked round."""
        if isinstance(room := self.resume(saved).session, Room):
            play.save_change(self, room, room.leave(saved.seat, self.now(), self.bot_move))
            return
        play.settle(self, saved)
        self._sessions.games.delete(self.tx, [saved.id])
        self.changed[saved.id] = None

    def resume(self, saved: SavedGame) -> SavedGame:
        """Restart an overdue room's clocks after an outage, in case a move arrives before the room timer runs."""
        room = saved.session
        overdue = isinstance(room, Room) and room.deadline is not None and room.deadline <= self.now()
        return saved._replace(session=allow_for_outage(self.tx, room, self.now())) if overdue else saved


def allow_for_outage(tx: Transaction, session: S, now: float) -> S:
    """If an outage has just ended, restart a room's clocks, as the room timer is about to."""
    return after_outage(session, uptime.read(tx, now).since) if isinstance(session, Room) else session


def lock_account(tx: Transaction, player_id: str) -> Account:
    if not (account := accounts.lock(tx, player_id)):
        raise BadToken
    return account
