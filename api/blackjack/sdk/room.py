"""A handle on one room on the server, with its last known state."""

from collections.abc import Iterator
from uuid import uuid4

from blackjack.contract import games
from blackjack.sdk.connection import Connection, segment
from blackjack.sdk.game import Game
from blackjack.sdk.replies import read


class Room:
    """Get one from `Client.new_room`, `Client.room` or `Client.rooms`."""

    def __init__(self, connection: Connection, state: games.Room) -> None:
        self.id = state.id
        self.state = state
        self._api, self._path = connection, f"/rooms/{segment(state.id)}"

    def __repr__(self) -> str:
        return f"<Room at {self.state.table}, round {self.state.round}, {self.state.phase}>"

    @property
    def link(self) -> str:
        """The invitation link, for a browser or for `blackjack play --room`."""
        return f"{self._api.url}/?room={self.id}"

    def sit(self, seat: int | None = None, *, bankroll: int | None = None) -> Game:
        """Takes `seat`, or by default the first free one. The seat's game belongs to the player who is signed in."""
        body = {"room": self.id, "seat": seat, "bankroll": bankroll, "idempotency_key": str(uuid4())}
        return Game(self._api, read(games.State, self._api.send("POST", "/games", body, repeatable=True)))

    def refresh(self) -> games.Room:
        self.state = self._api.get(games.Room, self._path)
        return self.state

    def watch(self) -> Iterator[games.Room]:
        """Yields the state now and after each change, until the room is deleted. A slow reader skips versions."""
        for state in self._api.watch(games.Room, self._path):
            self.state = state
            yield state
