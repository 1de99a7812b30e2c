"""Live updates of a seat or a room."""

from collections import deque
from collections.abc import Callable, Iterator
from threading import Thread
from time import sleep
from typing import Generic, TypeVar

from blackjack.sdk import ApiError, BlackjackError

T = TypeVar("T")

_RECONNECT_SECONDS = 0.5


class Watcher(Generic[T]):
    """Reads a stream on a thread, so that waiting for other players never blocks the keyboard."""

    def __init__(self, open_stream: Callable[[], Iterator[T]]) -> None:
        self.offline = False
        self._latest: deque[T] = deque(maxlen=1)
        self._fatal_error: BlackjackError | None = None
        Thread(target=self._watch, args=[open_stream], name="room", daemon=True).start()

    def take_update(self) -> T | None:
        """The newest state since the last call, if any. Raises the server's error once the seat or room is gone."""
        if self._latest:
            return self._latest.pop()
        if self._fatal_error:
            raise self._fatal_error
        return None

    def _watch(self, open_stream: Callable[[], Iterator[T]]) -> None:
        while not self._fatal_error:
            try:
                for state in open_stream():
                    self._latest.append(state)
                    self.offline = False
            except BlackjackError as error:
                if isinstance(error, ApiError) and error.status in (401, 403, 404, 409):
                    self._fatal_error = error
                else:
                    self.offline = True
            except RuntimeError:
                return  # the client has been closed
            sleep(_RECONNECT_SECONDS)
