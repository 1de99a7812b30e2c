"""Opening rooms, sitting down in them, and handling their timeouts. Moves go through `Play`, as in any game."""

from blackjack.casino.lists import ListQueue
from blackjack.casino.quotas import Quotas, stored_address
from blackjack.casino.store import DatabaseStore, Writer, allow_for_outage
from blackjack.ids import ID, id_from, new_id
from blackjack.inputs.base import InvalidInput
from blackjack.players.names import name_key
from blackjack.players.player import Player
from blackjack.players.tokens import digest
from blackjack.sessions import seating, timeouts
from blackjack.sessions.common import Person
from blackjack.sessions.room import Room
from blackjack.sessions.saved import SavedGame
from blackjack.sessions.seating import SeatTaken
from blackjack.sessions.set_up import RoomOptions, SetUp
from blackjack.storage import accounts, uptime
from blackjack.storage.pages import Recency
from blackjack.storage.transaction import Transaction
from blackjack.use_cases.errors import NotFound
from blackjack.use_cases.play import save_change


class Lobby:
    def __init__(self, writer: Writer, quotas: Quotas, lists: ListQueue) -> None:
        self._writer, self._rooms, self._quotas, self._lists = writer, writer.sessions.rooms, quotas, lists

    async def open(self, set_up: SetUp, options: RoomOptions, host_key: str) -> Room:
        now, address = self._writer.clock(), stored_address()
        room = set_up.room(options, digest(host_key), now)
        if room.bots:
            await self._writer.bots.prepare(set_up.rules)

        def work(store: DatabaseStore) -> None:
            self._rooms.add(store.tx, room, now, address)
            self._quotas.admit_room(store.tx, address)

        await self._writer.write(work)
        return room

    async def get(self, room_id: str) -> Room:
        return await self._writer.database.read(lambda tx: self.find(tx, room_id))

    async def listed(self, before: Recency | None, limit: int) -> list[tuple[Recency, Room]]:
        return await self._lists.read(lambda tx: self._rooms.listed(tx, before, limit))

    async def sit(
        self,
        caller: Player | None,
        room_id: str,
        wanted: int | None = None,
        bankroll: int | None = None,
        key: str | None = None,
        nickname: str | None = None,
    ) -> SavedGame:
        """The seat's game id is derived from `key`, if there is one, so that a retry finds the same seat."""
        owner, address = caller and caller.id, stored_address()
        game_id = id_from(f"{room_id} {owner} {key}") if key else new_id()
        person = Person(game_id, owner, caller and caller.name, nickname=nickname)

        def work(store: DatabaseStore) -> SavedGame | Room:
            """Returns just the room if the seat's idle player must first be given time to play their hand."""
            room, now = self.find(store.tx, room_id, lock=True), store.now()
            if (taken := SavedGame.find(room, game_id)) and taken.is_open_to(owner):
                return taken
            seat = seating.seat_for(room, wanted, person, now)
            if nickname:
                _refuse_if_in_use(store.tx, room, nickname)
            counted_address = address if room.listed else None
            self._quotas.admit_seat(store.tx, counted_address)
            if room.has_live_hand(seat):
                store.save(timeouts.hurried(room, now))
                return room
            if seat in room.people:
                room = save_change(store, room, room.leave(seat, now, store.bot_move, lost="idle"))
            if caller:
                self._quotas.evict_for_player(store, caller.id)
            self._rooms.add_seat(store.tx, room.id, person, now, counted_address)
            return SavedGame(store.save(seating.with_new_player(room, seat, person, bankroll, now)), seat)

        if isinstance(result := await self._writer.write(work), Room):
            raise SeatTaken(
                f"Every seat is taken. An idle player now has {result.turn_seconds} seconds to play their hand, and "
                "loses the seat if they do not. Try again then."
            )
        return result

    async def handle_timeout(self, room_id: str) -> None:
        """Holds the room's lock, so that only one server handles each deadline."""

        def work(store: DatabaseStore) -> None:
            room, now = self._rooms.get(store.tx, room_id, lock=True), store.now()
            if not room:
                return
            if timeouts.is_deserted(room) and timeouts.due(room) <= now:
                self._rooms.delete(store.tx, room_id)
                store.changed[room_id] = None
            else:
                outage_ended = uptime.read(store.tx, now).since
                save_change(store, room, timeouts.after_timeouts(room, now, outage_ended, store.bot_move))

        await self._writer.write(work)

    def find(self, tx: Transaction, room_id: str, *, lock: bool = False) -> Room:
        if not ID.fullmatch(room_id):
            raise NotFound("That is not a room's id. An id is the 22 letters and digits after room= in a link.")
        if not (room := self._rooms.get(tx, room_id, lock=lock)):
            raise NotFound("There is no such room: it may have been empty for a day. Make one with POST /rooms.")
        return allow_for_outage(tx, room, self._writer.clock())


def _refuse_if_in_use(tx: Transaction, room: Room, nickname: str) -> None:
    if accounts.named(tx, nickname):
        raise InvalidInput.field("nickname", "a registered player has that name. Sign in as them, or choose another")
    if name_key(nickname) in {name_key(person.nickname) for person in room.present.values() if person.nickname}:
        raise InvalidInput.field("nickname", "someone in this room has that nickname. Choose another")
