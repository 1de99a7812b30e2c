"""Objects kept in memory, so that a snapshot need not be read anew for each move."""

from collections.abc import Callable
from threading import Lock
from typing import Generic, TypeVar

from cachetools import LRUCache

from blackjack.storage.errors import UNREADABLE, Damaged

T = TypeVar("T")


class Live(Generic[T]):
    """An object in memory is trusted only while its snapshot is the one in the database.

    So neither another server's move nor a write that failed can ever make a read stale.
    """

    def __init__(self, load: Callable[[str, str], T], capacity: int) -> None:
        self._load = load
        self._kept: LRUCache[str, tuple[str, T]] = LRUCache(capacity)
        self._lock = Lock()

    def revive(self, key: str, snapshot: str) -> T:
        with self._lock:
            kept = self._kept.get(key)
        if kept and kept[0] == snapshot:
            return kept[1]
        try:
            found = self._load(key, snapshot)
        except UNREADABLE as error:
            raise Damaged("a stored game cannot be read") from error
        self.keep(key, found, snapshot)
        return found

    def keep(self, key: str, value: T, snapshot: str) -> str:
        with self._lock:
            self._kept[key] = snapshot, value
        return snapshot

    def forget(self, key: str) -> None:
        with self._lock:
            self._kept.pop(key, None)
