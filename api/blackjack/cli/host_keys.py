"""Remembers the host's key of each room that this user makes, in a file that no other user can read."""

import json
import os
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs

from blackjack.ids import ID


@dataclass(frozen=True)
class Hosted:
    key: str = field(repr=False)
    server: str
    shared_as: str
    """The server's address in the invitation."""

    def is_on(self, server: str) -> bool:
        """Every guest knows the room's id, so a link to another server with that id must not get the key."""
        return server == self.server or (is_local(server) and is_local(self.server))


def remember(room_id: str, hosted: Hosted) -> None:
    """A file for each room, so that two commands never write the same one. Raises OSError."""
    if path := _path(room_id):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with open(path, "w", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            json.dump(asdict(hosted), file)


def recall(room_id: str) -> Hosted | None:
    with suppress(OSError, ValueError, TypeError):
        if path := _path(room_id):
            return Hosted(**json.loads(path.read_bytes()))
    return None


def is_local(server: str) -> bool:
    """Whether the address is this machine's loopback."""
    return urlsplit(server).hostname in ("localhost", "127.0.0.1", "::1")


def _path(room_id: str) -> Path | None:
    """None unless it is an id. It comes from a link or a server, and must not name another file."""
    folder = platformdirs.user_data_path("blackjack", appauthor=False) / "host-keys"
    return folder / f"{room_id}.json" if ID.fullmatch(room_id) else None
