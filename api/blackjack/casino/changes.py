"""Notifies the streams that follow a game or a room of its latest version, whichever server wrote it."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator

from blackjack.casino.background import repeat
from blackjack.sessions.saved import Session
from blackjack.storage.database import Database
from blackjack.storage.errors import Damaged, DatabaseUnavailable, UnknownRule
from blackjack.storage.sessions import Sessions, stored_versions, valid_tokens

_POLL_SECONDS, _QUIET_POLL_SECONDS, _MAX_POLL_SECONDS = 0.1, 0.33, 1.0
_POLL_CPU_SHARE = 0.02
"""The share of a core that polling may use. With very many streams, polls come less often."""
_log = logging.getLogger("blackjack")


class _Topic:
    __slots__ = ("latest", "subscriptions")

    def __init__(self, latest: Session) -> None:
        self.latest = latest
        self.subscriptions: set[Subscription] = set()


class Subscription:
    """It has no queue: a slow subscriber sees only the latest version."""

    __slots__ = ("_on_end", "_topic", "_woken", "ended", "player", "token")

    def __init__(
        self, topic: _Topic, player: str | None, token: str | None, on_end: Callable[["Subscription"], None]
    ) -> None:
        self._topic, self._on_end, self.player, self.token = topic, on_end, player, token
        self._woken: asyncio.Future[None] | None = None
        self.ended = False

    @property
    def latest(self) -> Session:
        return self._topic.latest

    async def wait_past(self, version: int, seconds: float) -> None:
        """Wait for a later version, the subscription's end or the timeout."""
        if self.ended or self.latest.version > version:
            return
        loop = asyncio.get_running_loop()
        self._woken, timer = loop.create_future(), loop.call_later(seconds, self.wake)
        try:
            await self._woken
        finally:
            timer.cancel()

    def wake(self) -> None:
        if self._woken and not self._woken.done():
            self._woken.set_result(None)

    def end(self) -> None:
        if not self.ended:
            self.ended = True
            self._on_end(self)
            self.wake()


class Changes:
    """This process publishes its own writes at once, and other servers' rooms as soon as the database announces them.

    One poll for all subscribers finds everything else.
    """

    def __init__(self, database: Database, sessions: Sessions) -> None:
        self._database, self._sessions = database, sessions
        self._topics: dict[str, _Topic] = {}
        self._stale: set[str] = set()
        self._has_stale = asyncio.Event()
        self._last_mark: object = None
        self._closed = False

    def subscribe(self, session: Session, player: str | None = None, token: str | None = None) -> Subscription:
        """The caller must `end` it. It also ends when the session is deleted, or `token` (a digest) is revoked."""
        if session.id not in self._topics:
            self._topics[session.id] = _Topic(session)
            self._mark_stale(session.id)  # it may have changed since it was read
        self.publish(session.id, session)
        subscription = Subscription(self._topics[session.id], player, token, self._unsubscribe)
        self._topics[session.id].subscriptions.add(subscription)
        if self._closed:
            subscription.end()
        return subscription

    def publish(self, session_id: str, session: Session | None) -> None:
        """None means that the session was deleted."""
        if not (topic := self._topics.get(session_id)):
            return
        if not session:
            for subscription in list(topic.subscriptions):
                subscription.end()
        elif session.version > topic.latest.version:
            topic.latest = session
            for subscription in topic.subscriptions:
                subscription.wake()

    def end_where(self, matches: Callable[[Subscription], bool]) -> None:
        for subscription in list(filter(matches, self._subscriptions())):
            subscription.end()

    def close(self) -> None:
        self._closed = True
        self.end_where(lambda _: True)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._database.listen(self._on_announcement))
            tasks.create_task(repeat("Polling for changes", self._poll, _QUIET_POLL_SECONDS))
            tasks.create_task(self._refresh_stale())

    def _subscriptions(self) -> Iterator[Subscription]:
        return (subscription for topic in self._topics.values() for subscription in topic.subscriptions)

    def _unsubscribe(self, subscription: Subscription) -> None:
        subscriptions = self._topics[subscription.latest.id].subscriptions
        subscriptions.discard(subscription)
        if not subscriptions:
            del self._topics[subscription.latest.id]

    def _on_announcement(self, message: str) -> None:
        session_id, _, version = message.partition(" ")
        if (topic := self._topics.get(session_id)) and version.isdecimal() and int(version) > topic.latest.version:
            self._mark_stale(session_id)

    def _mark_stale(self, session_id: str) -> None:
        self._stale.add(session_id)
        self._has_stale.set()

    async def _refresh_stale(self) -> None:
        while await self._has_stale.wait():
            self._has_stale.clear()
            stale, self._stale = self._stale, set()
            for error in filter(None, await asyncio.gather(*map(self._refresh, stale), return_exceptions=True)):
                _log.error("Updating a stream failed.", exc_info=error)

    async def _refresh(self, session_id: str) -> None:
        if not (topic := self._topics.get(session_id)):
            return
        try:
            self.publish(session_id, await self._database.read(lambda tx: self._sessions.reload(tx, topic.latest)))
        except (Damaged, UnknownRule):
            self.publish(session_id, None)  # a client that reconnects gets the error
        except DatabaseUnavailable:
            await asyncio.sleep(_POLL_SECONDS)
            self._mark_stale(session_id)

    async def _poll(self) -> float | None:
        """Returns the pause until the next poll, or None if nothing has been written."""
        started = time.thread_time()
        mark = await self._database.read(lambda tx: tx.change_marker()) if self._topics else None
        if mark == self._last_mark:
            return None
        known = [topic.latest for topic in self._topics.values()]
        tokens = {subscription.token for subscription in self._subscriptions() if subscription.token}
        versions, valid = await self._database.read(
            lambda tx: (stored_versions(tx, known), valid_tokens(tx, [*tokens]))
        )
        if revoked := tokens - valid:
            self.end_where(lambda subscription: subscription.token in revoked)
        for session in known:
            if versions.get(session.id) != session.version:
                self._mark_stale(session.id)
        self._last_mark = mark
        return min(max((time.thread_time() - started) / _POLL_CPU_SHARE, _POLL_SECONDS), _MAX_POLL_SECONDS)
