"""A handle on one room on the server, with its last known state."""

from collections.abc import Iterator
from uuid import uuid4

from blackjack.contract import games
from blackjack.contract.rooms import Invitation
from blackjack.sdk.connection import Connection, segment
from blackjack.sdk.encoding import Fields
from blackjack.sdk.game import Game
from blackjack.sdk.replies import read


class Room:
    """Get one from `Client.new_room`, `Client.room` or `Client.rooms`. The host's calls need its `host_key`."""

    def __init__(self, connection: Connection, state: games.Room, host_key: str | None = None) -> None:
        self.id = state.id
        self.state = state
        self.host_key = host_key
        self._api, self._path = connection, f"/rooms/{segment(state.id)}"

    def __repr__(self) -> str:
        return f"<Room at {self.state.table}, round {self.state.round}, {self.state.phase}>"

    @property
    def link(self) -> str:
        """The room's link at this client's address for the server. Other devices may need that of `invitation`."""
        return f"{self._api.url}/?room={self.id}"

    def invitation(self, page: str | None = None) -> Invitation:
        """A link that others can open, with its QR code. `page` is the browser table's address, if hosted elsewhere."""
        return self._api.get(Invitation, f"{self._path}/invitation", page=page or f"{self._api.url}/")

    def sit(self, seat: int | None = None, *, bankroll: int | None = None, nickname: str | None = None) -> Game:
        """Takes `seat`, or by default the first free one, or else a bot's.

        The seat's game belongs to the player who is signed in. Only a guest may give a `nickname`.
        """
        body = {"room": self.id, "seat": seat, "bankroll": bankroll, "nickname": nickname}
        body["idempotency_key"] = str(uuid4())
        return Game(self._api, read(games.State, self._api.send("POST", "/games", body, repeatable=True)))

    def refresh(self) -> games.Room:
        self.state = self._api.get(games.Room, self._path)
        return self.state

    def watch(self) -> Iterator[games.Room]:
        """Yields the state now and after each change, until the room is deleted. A slow reader skips versions."""
        for state in self._api.watch(games.Room, self._path):
            self.state = state
            yield state

    def change(self, *, bots: int | None = None, turn_seconds: int | None = None) -> games.Room:
        """As the host, set the number of bots, or the time for a bet or a decision."""
        return self._as_host("PATCH", "", {"bots": bots, "turn_seconds": turn_seconds}, repeatable=True)

    def start(self) -> games.Room:
        """As the host, start the tournament, or a rematch once it has finished."""
        return self._as_host("POST", "/start", {})

    def skip(self, seat: int) -> games.Room:
        """As the host, stop waiting for a seat in `state.waiting_for`, as if its time had run out."""
        return self._as_host("POST", "/skip", {"seat": seat})

    def remove(self, seat: int) -> games.Room:
        """As the host, take a seat from its player. Their hand is played out."""
        return self._as_host("POST", "/remove", {"seat": seat})

    def _as_host(self, method: str, route: str, body: Fields, *, repeatable: bool = False) -> games.Room:
        """Few of these are repeatable: by then the seat may be someone else's, or a start may be a rematch."""
        reply = self._api.send(method, self._path + route, {**body, "host_key": self.host_key}, repeatable=repeatable)
        self.state = read(games.Room, reply)
        return self.state
