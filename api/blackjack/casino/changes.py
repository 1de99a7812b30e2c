"""Tells whoever follows a game or a room of its latest version, whichever server made it."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import suppress

from blackjack.room import Room
from blackjack.storage import versions
from blackjack.storage.database import Database
from blackjack.storage.errors import Damaged, DatabaseUnavailable, UnknownRule
from blackjack.storage.games import Games
from blackjack.storage.rooms import Rooms
from blackjack.storage.saved import SavedGame
from blackjack.storage.transaction import Transaction

Followed = SavedGame | Room

_POLL_EVERY, _POLL_WHEN_QUIET, _POLL_AT_LEAST_EVERY = 0.1, 0.33, 1.0
_POLL_SHARE = 0.02
"""Of a core. With very many streams, polls come less often to stay within it."""
_log = logging.getLogger("blackjack")


class _Topic:
    __slots__ = ("latest", "watches")

    def __init__(self, latest: Followed) -> None:
        self.latest = latest
        self.watches: set[Watch] = set()


class Watch:
    """It keeps no queue. A follower who is slow finds just the latest version."""

    __slots__ = ("_forget", "_topic", "_woken", "ended", "player", "token")

    def __init__(self, topic: _Topic, player: str | None, token: str | None, forget: Callable[["Watch"], None]) -> None:
        self._topic, self._forget, self.player, self.token = topic, forget, player, token
        self._woken: asyncio.Future[None] | None = None
        self.ended = False

    @property
    def latest(self) -> Followed:
        return self._topic.latest

    async def past(self, version: int, seconds: float) -> None:
        """Wait for a later version or the end, for so long at most."""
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
            self._forget(self)
            self.wake()


class Changes:
    """This process's own moves are told at once, and a room's on other servers as soon as the database announces them.

    One poll for all the followers finds everything else.
    """

    def __init__(self, database: Database, games: Games, rooms: Rooms) -> None:
        self._database, self._games, self._rooms = database, games, rooms
        self._topics: dict[str, _Topic] = {}
        self._stale: set[str] = set()
        self._has_stale = asyncio.Event()
        self._closed = False

    def watch(self, found: Followed, player: str | None = None, token: str | None = None) -> Watch:
        """The caller must `end` it. It ends by itself with what it follows, and with the token that has this digest."""
        if found.id not in self._topics:
            self._topics[found.id] = _Topic(found)
            self._look_at(found.id)  # it may have changed since it was read
        self.tell(found)
        watch = Watch(self._topics[found.id], player, token, self._forget)
        self._topics[found.id].watches.add(watch)
        if self._closed:
            watch.end()
        return watch

    def tell(self, stored: Followed) -> None:
        if (topic := self._topics.get(stored.id)) and stored.version > topic.latest.version:
            topic.latest = stored
            for watch in topic.watches:
                watch.wake()

    def tell_gone(self, key: str) -> None:
        for watch in list(self._topics[key].watches if key in self._topics else ()):
            watch.end()

    def end_where(self, ends: Callable[[Watch], bool]) -> None:
        for watch in list(filter(ends, self._watches())):
            watch.end()

    def close(self) -> None:
        """The server is stopping."""
        self._closed = True
        self.end_where(lambda _: True)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            for work in (self._database.listen(self._hear), self._keep_polling(), self._keep_fresh()):
                tasks.create_task(work)

    def _watches(self) -> Iterator[Watch]:
        return (watch for topic in self._topics.values() for watch in topic.watches)

    def _forget(self, watch: Watch) -> None:
        watches = self._topics[watch.latest.id].watches
        watches.discard(watch)
        if not watches:
            del self._topics[watch.latest.id]

    def _hear(self, news: str) -> None:
        key, _, version = news.partition(" ")
        if (topic := self._topics.get(key)) and version.isdecimal() and int(version) > topic.latest.version:
            self._look_at(key)

    def _look_at(self, key: str) -> None:
        self._stale.add(key)
        self._has_stale.set()

    async def _keep_fresh(self) -> None:
        while await self._has_stale.wait():
            self._has_stale.clear()
            keys, self._stale = self._stale, set()
            for fault in filter(None, await asyncio.gather(*map(self._refresh, keys), return_exceptions=True)):
                _log.error("A stream was not brought up to date.", exc_info=fault)

    async def _refresh(self, key: str) -> None:
        if not (topic := self._topics.get(key)):
            return None
        repository = self._rooms if isinstance(topic.latest, Room) else self._games
        try:
            stored = await self._database.read(lambda tx: repository.get(tx, key))
        except (Damaged, UnknownRule):
            stored = None  # whoever comes back for it is told why
        except DatabaseUnavailable:
            await asyncio.sleep(_POLL_EVERY)
            return self._look_at(key)
        return self.tell(stored) if stored else self.tell_gone(key)

    async def _keep_polling(self) -> None:
        mark = None
        while True:
            started, last_mark = time.thread_time(), mark
            try:
                with suppress(DatabaseUnavailable):
                    mark = await self._poll(mark) if self._topics else None
            except Exception:
                _log.exception("Streams were not brought up to date.")
            pause = _POLL_WHEN_QUIET if mark == last_mark else (time.thread_time() - started) / _POLL_SHARE
            await asyncio.sleep(min(max(pause, _POLL_EVERY), _POLL_AT_LEAST_EVERY))

    async def _poll(self, last_mark: object) -> object:
        if (mark := await self._database.read(lambda tx: tx.mark())) == last_mark:
            return mark
        known = {key: topic.latest for key, topic in self._topics.items()}
        room_ids = [key for key, latest in known.items() if isinstance(latest, Room)]
        game_ids = [key for key, latest in known.items() if not isinstance(latest, Room)]
        tokens = {watch.token for watch in self._watches() if watch.token}

        def read(tx: Transaction) -> tuple[dict[str, int], set[str]]:
            stored = versions.of_rooms(tx, room_ids) | versions.of_games(tx, game_ids)
            return stored, versions.good_tokens(tx, list(tokens))

        stored, good = await self._database.read(read)
        if ended := tokens - good:
            self.end_where(lambda watch: watch.token in ended)
        for key, latest in known.items():
            if stored.get(key) != latest.version:
                self._look_at(key)
        return mark
