"""A way to free a thread that waits on a socket for an answer that may never come."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Lock

from blackjack.storage.errors import OutOfReach


class Line:
    """One thread talks on it, and another may hang up."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._socket: socket.socket | None = None
        self._hung_up = False

    @contextmanager
    def using(self, descriptor: int) -> Iterator[None]:
        # A copy, because the driver may close its own at any time, and the number then passes to some other socket.
        with socket.fromfd(descriptor, socket.AF_INET, socket.SOCK_STREAM) as copy:
            with self._lock:
                if self._hung_up:
                    raise OutOfReach("no answer in time")
                self._socket = copy
            try:
                yield
            finally:
                with self._lock:
                    self._socket = None

    def hang_up(self) -> None:
        with self._lock:
            self._hung_up = True
            if self._socket:
                with suppress(OSError):  # the other end was first
                    self._socket.shutdown(socket.SHUT_RDWR)
