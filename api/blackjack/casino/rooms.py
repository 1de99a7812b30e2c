"""Opening rooms, and playing in them. A room is locked first, and then its players in the order of their ids."""

from collections.abc import Sequence

from blackjack.casino.bots import Bots
from blackjack.casino.changes import Changes
from blackjack.casino.clock import Clock
from blackjack.casino.ledger import enter_round
from blackjack.casino.lists import ListQueue
from blackjack.casino.quotas import Quotas, stored_address
from blackjack.casino.refusals import NotFound
from blackjack.casino.set_up import SetUp
from blackjack.game.actions import Action
from blackjack.game.bets import Bet
from blackjack.ids import ID, id_from, new_id
from blackjack.players.player import Player
from blackjack.room import Person, Room, SeatTaken
from blackjack.storage import uptime
from blackjack.storage.database import Database, T, Work
from blackjack.storage.games import Recency
from blackjack.storage.rooms import Rooms
from blackjack.storage.saved import SavedGame
from blackjack.storage.transaction import Transaction


class RoomPlay:
    def __init__(
        self,
        database: Database,
        rooms: Rooms,
        bots: Bots,
        changes: Changes,
        quotas: Quotas,
        lists: ListQueue,
        clock: Clock,
    ) -> None:
        self._database, self._rooms, self._bots, self._changes = database, rooms, bots, changes
        self._quotas, self._lists, self._clock = quotas, lists, clock

    async def open(self, set_up: SetUp, seats: int, bots: int, turn_seconds: int, *, listed: bool = False) -> Room:
        game, now, address = set_up.game().shared_by(seats), self._clock(), stored_address()
        room = Room(new_id(), set_up.table, set_up.arranged, set_up.stacked, listed, turn_seconds, bots, game, {}, now)
        if bots:
            await self._bots.prepare(set_up.rules)

        def work(tx: Transaction) -> None:
            self._rooms.add(tx, room, now, address)
            self._quotas.admit_room(tx, address)

        await self._database.write(work)
        return room

    async def look(self, room_id: str) -> Room:
        return await self._database.read(lambda tx: self.after_any_outage(tx, self._find(tx, room_id)))

    async def listed(self, before: Recency | None, limit: int) -> list[tuple[Recency, Room]]:
        return await self._lists.read(lambda tx: self._rooms.listed(tx, before, limit))

    async def sit(
        self,
        caller: Player | None,
        room_id: str,
        wanted: int | None = None,
        bankroll: int | None = None,
        key: str | None = None,
    ) -> SavedGame:
        """With a `key`, the seat's id follows from it, so that asking again finds the seat and takes no other."""
        owner, address = caller and caller.id, stored_address()
        person = Person(id_from(f"{room_id} {owner} {key}") if key else new_id(), owner, caller and caller.name)

        def work(tx: Transaction) -> SavedGame | Room:
            """Gives the room alone where the seat's player gets a clock first."""
            room, now = self.after_any_outage(tx, self._find(tx, room_id, lock=True)), self._clock()
            if taken := SavedGame.with_id_in(room, person.game):
                return taken
            seat = room.seat_for(wanted, person, now)
            counted_for = address if room.listed else None
            self._quotas.admit_seat(tx, counted_for)
            if room.has_live_hand(seat):
                return self._store(tx, room, room.hurrying(now))
            if seat in room.people:
                room = self.leave(tx, SavedGame.in_room(room, seat))
            if caller:
                self._quotas.make_room_for_player(tx, caller.id, self.leave)
            self._rooms.add_seat(tx, room.id, person, now, counted_for)
            return SavedGame.in_room(self._store(tx, room, room.with_newcomer(seat, person, bankroll, now)), seat)

        found = await self.write_with_bots(work)
        if isinstance(found, Room):
            self._changes.tell(found)
            raise SeatTaken(
                f"Every seat is taken. An idle player now has {found.turn_seconds} seconds to play their hand, and "
                "gives way if they do not. Try again then."
            )
        self._changes.tell(found.room or found)
        return found

    async def strike(self, room_id: str) -> None:
        """Do what is due. Under the room's lock, a second server that comes for the same deadline finds nothing."""

        def work(tx: Transaction) -> Room | None:
            room, now = self._rooms.get(tx, room_id, lock=True), self._clock()
            if room and not room.people and room.due <= now:
                self._rooms.delete(tx, room_id)
                return None
            return room and self._store(tx, room, room.at(now, uptime.read(tx, now).since, self._bots.move))

        room = await self.write_with_bots(work)
        return self._changes.tell(room) if room else self._changes.tell_gone(room_id)

    async def write_with_bots(self, work: Work[T]) -> T:
        """For any work in which a room may play on. It runs again if the bots first need their table of moves."""
        return await self._bots.retry_with_strategy(lambda: self._database.write(work))

    def after_any_outage(self, tx: Transaction, room: Room) -> Room:
        """As the timekeeper will store it in a moment, if one has just ended."""
        return room.after_outage(uptime.read(tx, self._clock()).since)

    def act(
        self, tx: Transaction, saved: SavedGame, action: Action, bets: Sequence[Bet], *, automatic: bool
    ) -> SavedGame:
        """The transaction holds the room's lock, as for `leave`."""
        assert saved.room
        room, now = self._if_overdue(tx, saved.room), self._clock()
        after = room.act(saved.seat, action, bets, now, self._bots.move, automatic=automatic)
        if saved.owner and action == "deal":
            self._rooms.note_play(tx, saved.id, now)
        return SavedGame.in_room(self._store(tx, room, after), saved.seat)

    def leave(self, tx: Transaction, saved: SavedGame) -> Room:
        assert saved.room
        room = self._if_overdue(tx, saved.room)
        return self._store(tx, room, room.leave(saved.seat, self._clock(), self._bots.move))

    def _if_overdue(self, tx: Transaction, room: Room) -> Room:
        """A move may come before the timekeeper, and must not deal others out because of an outage."""
        overdue = room.deadline is not None and room.deadline <= self._clock()
        return self.after_any_outage(tx, room) if overdue else room

    def _find(self, tx: Transaction, room_id: str, *, lock: bool = False) -> Room:
        if not ID.fullmatch(room_id):
            raise NotFound("That is no room's id. An id is the 22 letters and digits after room= in a link.")
        if not (room := self._rooms.get(tx, room_id, lock=lock)):
            raise NotFound("There is no such room: it may have stood empty for a day. Make one with POST /rooms.")
        return room

    def _store(self, tx: Transaction, before: Room, after: Room) -> Room:
        now = self._clock()
        if after.ended_round_since(before):
            assert after.game.round
            played = [SavedGame.in_room(after, seat) for seat in after.people if after.game.round.boxes_of(seat)]
            for saved in sorted(played, key=lambda saved: saved.owner or ""):
                enter_round(tx, saved, now, self._database.kept_rounds)
        room = after.without_leavers(now)
        if freed := [person.game for seat, person in after.people.items() if seat not in room.people]:
            self._rooms.delete_seats(tx, freed)
        self._rooms.save(tx, room)
        return room
