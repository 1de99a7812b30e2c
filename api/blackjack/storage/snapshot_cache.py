"""Caches parsed snapshots, so that a move does not have to parse its game again."""

import logging
from collections.abc import Callable
from threading import Lock
from typing import Generic, TypeVar

from cachetools import LRUCache

from blackjack.storage.errors import UNREADABLE, Damaged

T = TypeVar("T")

_log = logging.getLogger("blackjack")


class SnapshotCache(Generic[T]):
    """A cached object is used only while its snapshot equals the one in the database.

    So neither another server's move nor a failed write can make a read stale.
    """

    def __init__(self, parse: Callable[[str, str], T], capacity: int) -> None:
        self._parse = parse
        self._entries: LRUCache[str, tuple[str, T]] = LRUCache(capacity)
        self._lock = Lock()

    def load(self, key: str, snapshot: str) -> T:
        with self._lock:
            entry = self._entries.get(key)
        if entry and entry[0] == snapshot:
            return entry[1]
        try:
            found = self._parse(key, snapshot)
        except UNREADABLE as error:
            raise Damaged("a stored game cannot be read") from error
        self.put(key, found, snapshot)
        return found

    def load_unless_damaged(self, key: str, snapshot: str) -> T | None:
        """For a request that is about something else, which one damaged row must not block for good."""
        try:
            return self.load(key, snapshot)
        except Damaged:
            _log.warning("A damaged game or room was left out.")
            return None

    def put(self, key: str, value: T, snapshot: str) -> str:
        with self._lock:
            self._entries[key] = snapshot, value
        return snapshot

    def forget(self, key: str) -> None:
        with self._lock:
            self._entries.pop(key, None)
