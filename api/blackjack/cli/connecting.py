"""Connects a command to a server, and to a room on it."""

import re
import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import parse_qsl

from blackjack.cli import host_keys
from blackjack.cli.answers import Sources, explain
from blackjack.cli.common import fail
from blackjack.cli.waiting import waiting
from blackjack.ids import ID
from blackjack.settings import Policy, Settings

if TYPE_CHECKING:
    from blackjack.sdk import Client, Room

_PATIENCE = 5
"""The most seconds to spend waiting to retry a request."""


@contextmanager
def connect(
    url: str | None, database: str | None = None, sources: Sources | None = None, *, port: int = 0, share: bool = False
) -> Iterator["Client"]:
    """With no `url`, to a built-in server on `database` and `port`. A request that fails ends the command."""
    from blackjack.plain_text import printable
    from blackjack.sdk import ApiError, BlackjackError, Client

    # Treat SIGTERM as Ctrl-C, so that the terminal is restored and a built-in server stops cleanly.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with ExitStack() as stack:
        if url is None:
            with waiting("Starting the built-in server"):
                from blackjack.cli.running import in_background

            settings = Settings(database, share=share, policy=Policy(open_names=None))
            url = stack.enter_context(in_background(settings, port))
        try:
            client = stack.enter_context(Client(url, patience=_PATIENCE))
        except ValueError as error:
            fail(f"--url: {error}")
        try:
            yield client
        except ApiError as error:
            fail(explain(error.extras.get("errors", ()), sources) or printable(error.detail))
        except BlackjackError as error:
            fail(error)


class RoomAddress(NamedTuple):
    server: str | None
    """None stands for a built-in server."""
    id: str

    def open(self, client: "Client") -> "Room":
        """With the host's key, if this user made the room on that server."""
        hosted = host_keys.recall(self.id)
        with waiting():
            return client.room(self.id, host_key=hosted.key if hosted and hosted.is_on(client.url) else None)


def find_room(link: str, url: str | None) -> RoomAddress:
    """The server is `url`, or else the link's, or else the one on which this user made the room."""
    from blackjack.cli.ports import is_blackjack

    server, room_id = _parse_link(link)
    hosted = host_keys.recall(room_id)
    if url or not hosted:
        return RoomAddress(url or server, room_id)
    if server:
        return RoomAddress(hosted.server if server.rstrip("/") == hosted.shared_as else server, room_id)
    has_stopped = host_keys.is_local(hosted.server) and not is_blackjack(hosted.server)
    return RoomAddress(None if has_stopped else hosted.server, room_id)


def _parse_link(link: str) -> RoomAddress:
    """A page that is hosted separately has the server's URL in `api`."""
    # A link copied from a message may bring the sentence's punctuation along.
    if ID.fullmatch(link := link.strip().strip(".,;:!?()<>'\"")):
        return RoomAddress(None, link)
    if api_url := re.fullmatch(rf"(https?://.+)/rooms/({ID.pattern})/?", link):
        return RoomAddress(api_url[1], api_url[2])
    page, _, query = link.partition("#")[0].partition("?")
    fields = dict(parse_qsl(query))
    if "room" not in fields:
        fail("Give a room's link, as in http://127.0.0.1:8000/?room=…, or its id.")
    return RoomAddress(fields.get("api", page.removesuffix("index.html")), fields["room"])
