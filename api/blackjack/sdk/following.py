"""Following a game or a room until it is gone."""

from collections.abc import Iterator
from typing import TypeVar

from blackjack.contract.games import Room, State
from blackjack.sdk.connection import Connection
from blackjack.sdk.errors import ApiError

T = TypeVar("T", State, Room)


def until_gone(connection: Connection, kind: type[T], path: str) -> Iterator[T]:
    """Each version once, though a stream that is opened again starts with the one at hand."""
    last = None
    try:
        for message in connection.follow(kind, f"{path}/stream"):
            if message.version != last:
                last = message.version
                yield message
    except ApiError as error:
        if error.code != "not_found" or last is None:
            raise
