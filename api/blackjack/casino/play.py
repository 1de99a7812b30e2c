"""Starting, playing and leaving games. A seat in a room is found as any game is, and plays as its room says."""

import heapq
import logging
from collections.abc import Collection, Sequence

from blackjack.casino.changes import Changes
from blackjack.casino.clock import Clock
from blackjack.casino.ledger import enter_round, lock_account
from blackjack.casino.refusals import Forbidden, Full, NotFound, Unauthorized, VersionMismatch
from blackjack.casino.rooms import RoomPlay
from blackjack.casino.set_up import SetUp
from blackjack.game.actions import Action
from blackjack.game.bets import ONE_BOX, Bet
from blackjack.game.seat import SOLO
from blackjack.ids import ID, new_id
from blackjack.players.player import Player
from blackjack.room import Room
from blackjack.settings import Policy
from blackjack.storage import accounts
from blackjack.storage.database import Database
from blackjack.storage.games import Games, Recency
from blackjack.storage.rooms import Rooms
from blackjack.storage.saved import SavedGame
from blackjack.storage.transaction import Transaction

Versions = Collection[int] | None
"""The versions of a game on which an action may be done. None allows any."""

_QUICKLY_DELETED_ROUNDS = 500
_log = logging.getLogger("blackjack")


class Play:
    def __init__(
        self,
        database: Database,
        games: Games,
        rooms: Rooms,
        room_play: RoomPlay,
        changes: Changes,
        policy: Policy,
        clock: Clock,
    ) -> None:
        self._database, self._games, self._rooms, self._room_play = database, games, rooms, room_play
        self._changes, self._policy, self._clock = changes, policy, clock

    async def start(self, caller: Player | None, set_up: SetUp, bankroll: int | None = None) -> SavedGame:
        owner, game = caller and caller.id, set_up.game(bankroll)
        saved = SavedGame(new_id(), set_up.table, owner, set_up.arranged, set_up.stacked, game)

        def work(tx: Transaction) -> SavedGame:
            if caller:
                lock_account(tx, caller.id)
                for game_id in self._games.ids_owned_by(tx, caller.id)[self._policy.max_player_games - 1 :]:
                    if oldest := self._games.lock_or_conflict(tx, game_id):
                        self.delete(tx, oldest)
            if self._games.add(tx, saved, self._clock()) > self._policy.max_games:
                _log.warning("New games are refused: --max-games is %d, and is reached.", self._policy.max_games)
                raise Full("This server holds as many games as it may. Go on with a game, or try later.", seconds=60)
            return saved

        owned = await self._database.read(lambda tx: self._games.ids_owned_by(tx, caller.id)) if caller else ()
        at_limit = len(owned) >= self._policy.max_player_games  # an old game will go, with all its rounds
        return await self._database.write(work, lengthy=at_limit)

    async def look(self, caller: Player | None, game_id: str) -> SavedGame:
        return await self._database.read(lambda tx: self.find(tx, caller, game_id))

    async def act(
        self,
        caller: Player | None,
        game_id: str,
        action: Action,
        bets: Sequence[Bet] = ONE_BOX,
        versions: Versions = None,
        *,
        automatic: bool = False,
    ) -> SavedGame:
        def work(tx: Transaction) -> SavedGame:
            before = self._claim(tx, caller, game_id, versions)
            if before.room:
                return self._room_play.act(tx, before, action, bets, automatic=automatic)
            after = before.holding(before.game.act(SOLO, action, bets, automatic=automatic))
            if action in ("new", "restart"):
                self._settle(tx, before)
            elif action == "deal" and before.ranked_for:
                self._leave_last_game(tx, before.ranked_for, game_id)
            self._games.save(tx, after, self._clock())
            self._enter_finished_round(tx, after)
            return after

        saved = await self._room_play.write_with_bots(work)
        self._changes.tell(saved.room or saved)
        return saved

    async def quit(self, caller: Player | None, game_id: str, versions: Versions = None) -> None:
        def work(tx: Transaction) -> Room | None:
            saved = self._claim(tx, caller, game_id, versions)
            if saved.room:
                return self._room_play.leave(tx, saved)
            self.delete(tx, saved)
            return None

        rounds_played = (await self.look(caller, game_id)).game.round_number
        room = await self._room_play.write_with_bots(work, lengthy=rounds_played > _QUICKLY_DELETED_ROUNDS)
        return self._changes.tell(room) if room else self._changes.tell_gone(game_id)

    async def games_of(self, caller: Player, before: Recency | None, limit: int) -> list[tuple[Recency, SavedGame]]:
        def work(tx: Transaction) -> list[tuple[Recency, SavedGame]]:
            seats = [seat for seat in self._rooms.seats_of(tx, caller.id) if not before or seat[0] < before]
            alone = self._games.owned_by(tx, caller.id, before, limit)
            return heapq.nlargest(limit, [*seats, *alone], key=lambda game: game[0])

        return await self._database.read(work)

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

    def _claim(self, tx: Transaction, caller: Player | None, game_id: str, versions: Versions) -> SavedGame:
        saved = self.find(tx, caller, game_id, lock=True)
        # What others do in a room is no reason to refuse this seat's move.
        own_since = saved.room.people[saved.seat].acted_in if saved.room else saved.version
        if versions is not None and not any(own_since <= version <= saved.version for version in versions):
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
        """No one walks away from a bad hand: an open ranked round is played out, and counts."""
        if not (saved.ranked and saved.game.open_round):
            return None
        settled = saved.holding(saved.game.walk_away())
        self._enter_finished_round(tx, settled)
        return settled

    def _enter_finished_round(self, tx: Transaction, saved: SavedGame) -> None:
        if saved.game.round and saved.game.round.finished:
            enter_round(tx, saved, self._clock(), self._database.kept_rounds)
