"""Follows the stream of a game or a room until the game or room is deleted."""

from collections.abc import Iterator
from typing import TypeVar

from blackjack.contract.games import Room, State
from blackjack.sdk.connection import Connection
from blackjack.sdk.errors import ApiError

T = TypeVar("T", State, Room)


def watch_until_deleted(connection: Connection, kind: type[T], path: str) -> Iterator[T]:
    """Yields each version once. A reopened stream starts with the current version, which may be a repeat."""
    last_version = None
    try:
        for message in connection.follow(kind, f"{path}/stream"):
            if message.version != last_version:
                last_version = message.version
                yield message
    except ApiError as error:
        if error.code != "not_found" or last_version is None:
            raise
