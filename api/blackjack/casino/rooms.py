"""Opening rooms, and playing in them. A room is locked first, and then its players in the order of their ids."""

import logging
from collections.abc import Sequence

from blackjack.casino.bots import Bots
from blackjack.casino.changes import Changes
from blackjack.casino.clock import Clock
from blackjack.casino.ledger import enter_round, lock_account
from blackjack.casino.refusals import Full, NotFound
from blackjack.casino.set_up import SetUp
from blackjack.game.actions import Action
from blackjack.game.bets import Bet
from blackjack.ids import ID, id_from, new_id
from blackjack.players.player import Player
from blackjack.room import Person, Room
from blackjack.settings import Policy
from blackjack.storage.database import Database, T, Work
from blackjack.storage.games import Recency
from blackjack.storage.rooms import Rooms
from blackjack.storage.saved import SavedGame
from blackjack.storage.transaction import Transaction

_log = logging.getLogger("blackjack")


class RoomPlay:
    def __init__(
        self, database: Database, rooms: Rooms, bots: Bots, changes: Changes, policy: Policy, clock: Clock
    ) -> None:
        self._database, self._rooms, self._bots, self._changes = database, rooms, bots, changes
        self._policy, self._clock = policy, clock

    async def open(self, set_up: SetUp, seats: int, bots: int, turn_seconds: int, *, listed: bool = False) -> Room:
        game, now = set_up.game().shared_by(seats), self._clock()
        room = Room(new_id(), set_up.table, set_up.arranged, set_up.stacked, listed, turn_seconds, bots, game, {}, now)
        if bots:
            await self._bots.prepare(set_up.rules)

        def work(tx: Transaction) -> None:
            if self._rooms.add(tx, room, now) > self._policy.max_rooms:
                _log.warning("New rooms are refused: --max-rooms is %d, and is reached.", self._policy.max_rooms)
                raise Full("This server holds as many rooms as it may. Join one, or try later.", seconds=60)

        await self._database.write(work)
        return room

    async def look(self, room_id: str) -> Room:
        return await self._database.read(lambda tx: self._find(tx, room_id))

    async def listed(self, before: Recency | None, limit: int) -> list[tuple[Recency, Room]]:
        return await self._database.read(lambda tx: self._rooms.listed(tx, before, limit))

    async def sit(
        self,
        caller: Player | None,
        room_id: str,
        wanted: int | None = None,
        bankroll: int | None = None,
        key: str | None = None,
    ) -> SavedGame:
        """With a `key`, the seat's id follows from it, so that asking again finds the seat and takes no other."""
        owner = caller and caller.id
        person = Person(id_from(f"{room_id} {owner} {key}") if key else new_id(), owner, caller and caller.name)

        def work(tx: Transaction) -> SavedGame:
            room, now = self._find(tx, room_id, lock=True), self._clock()
            if taken := SavedGame.with_id_in(room, person.game):
                return taken
            seat = room.seat_for(wanted, person, now)
            if seat in room.people:
                room = self.leave(tx, SavedGame.in_room(room, seat))
            if caller:
                lock_account(tx, caller.id)
            self._rooms.add_seat(tx, room.id, person, now)
            return SavedGame.in_room(self._store(tx, room, room.with_newcomer(seat, person, bankroll, now)), seat)

        saved = await self.write_with_bots(work)
        self._changes.tell(saved.room or saved)
        return saved

    async def strike(self, room_id: str) -> None:
        """Do what is due. Under the room's lock, a second server that comes for the same deadline finds nothing."""

        def work(tx: Transaction) -> Room | None:
            room, now = self._rooms.get(tx, room_id, lock=True), self._clock()
            if room and not room.people and room.due <= now:
                self._rooms.delete(tx, room_id)
                return None
            return room and self._store(tx, room, room.at(now, self._bots.move))

        room = await self.write_with_bots(work)
        return self._changes.tell(room) if room else self._changes.tell_gone(room_id)

    async def write_with_bots(self, work: Work[T], *, lengthy: bool = False) -> T:
        """For any work in which a room may play on. It runs again if the bots first need their table of moves."""
        return await self._bots.attending(lambda: self._database.write(work, lengthy=lengthy))

    def act(
        self, tx: Transaction, saved: SavedGame, action: Action, bets: Sequence[Bet], *, automatic: bool
    ) -> SavedGame:
        """The transaction holds the room's lock, as for `leave`."""
        room, now = saved.room, self._clock()
        assert room
        after = room.act(saved.seat, action, bets, now, self._bots.move, automatic=automatic)
        if saved.owner and action == "deal":
            self._rooms.note_play(tx, saved.id, now)
        return SavedGame.in_room(self._store(tx, room, after), saved.seat)

    def leave(self, tx: Transaction, saved: SavedGame) -> Room:
        assert saved.room
        return self._store(tx, saved.room, saved.room.leave(saved.seat, self._clock(), self._bots.move))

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
