"""Starting, playing and leaving games. A seat in a room is found as any game is, and plays as its room says."""

import heapq
from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from blackjack.casino.changes import Changes
from blackjack.casino.clock import Clock
from blackjack.casino.ledger import enter_round, lock_account, settle
from blackjack.casino.lists import ListQueue
from blackjack.casino.quotas import Quotas, stored_address
from blackjack.casino.refusals import Forbidden, NotFound, Unauthorized, VersionMismatch
from blackjack.casino.rooms import RoomPlay
from blackjack.casino.set_up import SetUp
from blackjack.game.actions import Action
from blackjack.game.bets import ONE_BOX, Bet
from blackjack.game.seat import SOLO
from blackjack.ids import ID, new_id
from blackjack.players.player import Player
from blackjack.room import Room
from blackjack.storage import accounts
from blackjack.storage.database import Database
from blackjack.storage.games import Games, Recency
from blackjack.storage.rooms import Rooms
from blackjack.storage.saved import SavedGame
from blackjack.storage.transaction import Transaction

Versions = Collection[int] | Literal["*"]


class Precondition(NamedTuple):
    """The versions of a game on which an action may be done, and those on which it may not."""

    match: Versions = "*"
    none_match: Versions = ()

    def holds_for(self, saved: SavedGame) -> bool:
        if self.none_match == "*" or saved.version in self.none_match:
            return False
        # What others do in a room is no reason to refuse this seat's move.
        own_since = saved.room.people[saved.seat].acted_in if saved.room else saved.version
        return self.match == "*" or any(own_since <= version <= saved.version for version in self.match)


ANY_VERSION = Precondition()


class Play:
    def __init__(
        self,
        database: Database,
        games: Games,
        rooms: Rooms,
        room_play: RoomPlay,
        changes: Changes,
        quotas: Quotas,
        lists: ListQueue,
        clock: Clock,
    ) -> None:
        self._database, self._games, self._rooms, self._room_play = database, games, rooms, room_play
        self._changes, self._quotas, self._lists, self._clock = changes, quotas, lists, clock

    async def start(self, caller: Player | None, set_up: SetUp, bankroll: int | None = None) -> SavedGame:
        owner, game = caller and caller.id, set_up.game(bankroll)
        saved = SavedGame(new_id(), set_up.table, owner, set_up.arranged, set_up.stacked, game)
        address = stored_address("player" if caller else "guest")

        def work(tx: Transaction) -> SavedGame:
            if caller:
                self._quotas.make_room_for_player(tx, caller.id, self._room_play.leave)
            self._games.add(tx, saved, self._clock(), address)
            self._quotas.admit_game(tx, saved.id, address)
            return saved

        return await self._room_play.write_with_bots(work)

    async def look(self, caller: Player | None, game_id: str) -> SavedGame:
        def work(tx: Transaction) -> SavedGame:
            saved = self.find(tx, caller, game_id)
            return saved._replace(room=self._room_play.after_any_outage(tx, saved.room)) if saved.room else saved

        return await self._database.read(work)

    async def act(
        self,
        caller: Player | None,
        game_id: str,
        action: Action,
        bets: Sequence[Bet] = ONE_BOX,
        precondition: Precondition = ANY_VERSION,
        *,
        automatic: bool = False,
    ) -> SavedGame:
        def work(tx: Transaction) -> SavedGame:
            before = self._claim(tx, caller, game_id, precondition)
            if before.room:
                return self._room_play.act(tx, before, action, bets, automatic=automatic)
            after = before.holding(before.game.act(SOLO, action, bets, automatic=automatic))
            if action in ("new", "restart"):
                self._settle(tx, before)
            elif action == "deal" and before.ranked_for:
                self._leave_last_game(tx, before.ranked_for, game_id)
            self._games.save(tx, after, self._clock())
            if after.game.round and after.game.round.finished:
                enter_round(tx, after, self._clock(), self._database.kept_rounds)
            return after

        saved = await self._room_play.write_with_bots(work)
        self._changes.tell(saved.room or saved)
        return saved

    async def quit(self, caller: Player | None, game_id: str, precondition: Precondition = ANY_VERSION) -> None:
        def work(tx: Transaction) -> Room | None:
            saved = self._claim(tx, caller, game_id, precondition)
            if saved.room:
                return self._room_play.leave(tx, saved)
            self.delete(tx, saved)
            return None

        room = await self._room_play.write_with_bots(work)
        return self._changes.tell(room) if room else self._changes.tell_gone(game_id)

    async def games_of(self, caller: Player, before: Recency | None, limit: int) -> list[tuple[Recency, SavedGame]]:
        def work(tx: Transaction) -> list[tuple[Recency, SavedGame]]:
            seats = self._rooms.seats_of(tx, caller.id, before, limit)
            alone = self._games.owned_by(tx, caller.id, before, limit)
            return heapq.nlargest(limit, [*seats, *alone], key=lambda game: game[0])

        return await self._lists.read(work)

    def find(self, tx: Transaction, caller: Player | None, game_id: str, *, lock: bool = False) -> SavedGame:
        """The game, if the caller may have it."""
        fetch = self._games.lock if lock else self._games.get
        saved = (fetch(tx, game_id) or self._rooms.seat(tx, game_id, lock=lock)) if ID.fullmatch(game_id) else None
        if not saved:
            raise NotFound("There is no such game: it may have been quit, or left idle. Make one with POST /games.")
        if saved.owner and not caller:
            raise Unauthorized("This game has an owner. Send their token: Authorization: Bearer <token>.")
        if saved.owner and caller and saved.owner != caller.id:
            raise Forbidden("This game is another player's. Send its owner's token, or make a game of your own.")
        return saved

    def delete(self, tx: Transaction, saved: SavedGame) -> None:
        self._settle(tx, saved)
        self._games.delete(tx, [saved.id])

    def _claim(self, tx: Transaction, caller: Player | None, game_id: str, precondition: Precondition) -> SavedGame:
        saved = self.find(tx, caller, game_id, lock=True)
        if not precondition.holds_for(saved):
            raise VersionMismatch(saved.game.version)
        return saved

    def _leave_last_game(self, tx: Transaction, player_id: str, dealt_in: str) -> None:
        account = lock_account(tx, player_id)
        if account.last_dealt == dealt_in:
            return
        left = self._games.lock_or_conflict(tx, account.last_dealt) if account.last_dealt else None
        if left and (settled := self._settle(tx, left)):
            self._games.save(tx, settled, None)
        accounts.save(tx, account._replace(last_dealt=dealt_in))

    def _settle(self, tx: Transaction, saved: SavedGame) -> SavedGame | None:
        return settle(tx, saved, self._clock(), self._database.kept_rounds)
