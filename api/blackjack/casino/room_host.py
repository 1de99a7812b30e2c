"""The requests that need a room's host key."""

from collections.abc import Callable

from blackjack.casino.rooms import Lobby
from blackjack.casino.store import DatabaseStore, Writer
from blackjack.inputs.rooms import HostRequest, RoomChange, SeatRequest
from blackjack.players.tokens import digest
from blackjack.sessions import hosting
from blackjack.sessions.room import Room
from blackjack.use_cases.errors import Forbidden
from blackjack.use_cases.play import save_change


class RoomHost:
    def __init__(self, writer: Writer, lobby: Lobby) -> None:
        self._writer, self._lobby = writer, lobby

    async def change(self, room_id: str, request: RoomChange) -> Room:
        def step(room: Room, store: DatabaseStore) -> Room:
            bots = request.chosen_bots(hosting.max_bots(room))
            return hosting.changed(room, bots, request.turn_seconds, store.now())

        return await self._apply(room_id, request, step)

    async def skip(self, room_id: str, request: SeatRequest) -> Room:
        def step(room: Room, store: DatabaseStore) -> Room:
            return hosting.skipped(room, request.chosen_seat(len(room.game.seats)), store.now(), store.bot_move)

        return await self._apply(room_id, request, step)

    async def remove(self, room_id: str, request: SeatRequest) -> Room:
        def step(room: Room, store: DatabaseStore) -> Room:
            return hosting.removed(room, request.chosen_seat(len(room.game.seats)), store.now(), store.bot_move)

        return await self._apply(room_id, request, step)

    async def start(self, room_id: str, request: HostRequest) -> Room:
        return await self._apply(room_id, request, lambda room, store: hosting.started(room, store.now()))

    async def _apply(self, room_id: str, request: HostRequest, step: Callable[[Room, DatabaseStore], Room]) -> Room:
        def work(store: DatabaseStore) -> Room:
            room = self._lobby.find(store.tx, room_id, lock=True)
            if digest(request.host_key) != room.host:
                raise Forbidden("That is not this room's host key. Only the reply to POST /rooms has it.")
            return save_change(store, room, step(room, store))

        return await self._writer.write(work)
