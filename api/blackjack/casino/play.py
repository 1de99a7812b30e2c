"""Starting, playing and quitting games on the server. A seat in a room is a game like any other."""

import math
from collections.abc import Callable, Collection, Sequence
from typing import Literal, NamedTuple

from blackjack.casino.lists import ListQueue
from blackjack.casino.quotas import Quotas, stored_address
from blackjack.casino.store import DatabaseStore, Writer, allow_for_outage, lock_account
from blackjack.game.actions import Action
from blackjack.game.bets import ONE_BOX, Bet
from blackjack.players.player import Player
from blackjack.sessions import seating
from blackjack.sessions.notices import REACTION_SECONDS
from blackjack.sessions.room import Room
from blackjack.sessions.saved import SavedGame, Session
from blackjack.sessions.set_up import SetUp
from blackjack.storage import accounts
from blackjack.storage.pages import Recency
from blackjack.storage.transaction import Transaction
from blackjack.use_cases import play
from blackjack.use_cases.errors import (
    Forbidden,
    GameNotFound,
    NotInRoom,
    RateLimited,
    SeatLost,
    Unauthorized,
    VersionMismatch,
)

Versions = Collection[int] | Literal["*"]


class Precondition(NamedTuple):
    """The versions named by `If-Match` and `If-None-Match`."""

    match: Versions = "*"
    none_match: Versions = ()

    def holds_for(self, saved: SavedGame) -> bool:
        current = saved.game.version
        if self.none_match == "*" or current in self.none_match:
            return False
        # Accept any version since this seat last acted, so that other seats' actions do not invalidate its move.
        return self.match == "*" or any(saved.person.acted_in <= version <= current for version in self.match)


ANY_VERSION = Precondition()


class Play:
    def __init__(self, writer: Writer, quotas: Quotas, lists: ListQueue) -> None:
        self._writer, self._sessions, self._quotas, self._lists = writer, writer.sessions, quotas, lists

    async def start(self, caller: Player | None, set_up: SetUp, bankroll: int | None = None) -> SavedGame:
        solo = set_up.solo(caller and caller.id, bankroll)
        address = stored_address("player" if caller else "guest")

        def work(store: DatabaseStore) -> None:
            if caller:
                self._quotas.evict_for_player(store, caller.id)
            self._sessions.games.add(store.tx, solo, store.now(), address)
            self._quotas.admit_game(store.tx, solo.id, address)

        await self._writer.write(work)
        return SavedGame(solo)

    async def get(self, caller: Player | None, game_id: str) -> SavedGame:
        def work(tx: Transaction) -> SavedGame:
            saved = self.find(tx, caller, game_id)
            return saved._replace(session=allow_for_outage(tx, saved.session, self._writer.clock()))

        return await self._writer.database.read(work)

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
        def work(store: DatabaseStore) -> SavedGame:
            saved = store.resume(self._lock(store.tx, caller, game_id, precondition))
            if action == "deal" and caller and saved.ranked and not saved.game.shared:
                self._settle_previous_game(store, caller.id, game_id)
            return play.act(store, saved, action, bets, automatic=automatic)

        return await self._writer.write(work)

    async def change_bet(
        self, caller: Player | None, game_id: str, bets: Sequence[Bet] | None, precondition: Precondition = ANY_VERSION
    ) -> SavedGame:
        """None takes the bet back."""
        return await self._in_room(
            caller, game_id, precondition, lambda room, seat, now: room.with_bet_changed(seat, bets, now)
        )

    async def react(self, caller: Player | None, game_id: str, reaction: str) -> SavedGame:
        def step(room: Room, seat: int, now: float) -> Room:
            if (wait := room.people[seat].reacted_at + REACTION_SECONDS - now) > 0:
                raise RateLimited(f"A seat may send one reaction every {REACTION_SECONDS} seconds.", math.ceil(wait))
            return room.with_reaction(seat, reaction, now)

        return await self._in_room(caller, game_id, ANY_VERSION, step)

    async def claim(self, caller: Player, game_id: str, precondition: Precondition = ANY_VERSION) -> SavedGame:
        """Transfer a guest's game or seat to the caller. If they already own it, nothing changes."""
        address = stored_address("player")

        def work(store: DatabaseStore) -> SavedGame:
            saved = store.resume(self._lock(store.tx, caller, game_id, precondition))
            if saved.owner:
                return saved
            self._quotas.evict_for_player(store, caller.id)
            if isinstance(saved.session, Room):
                session: Session = store.save(seating.claimed(saved.session, saved.seat, caller.id, caller.name))
                self._sessions.rooms.set_owner(store.tx, game_id, caller.id, store.now())
            else:
                session = store.save(saved.session.claimed(caller.id))
                self._sessions.games.set_owner(store.tx, game_id, caller.id, store.now(), address)
                self._quotas.admit_for_address(store.tx, game_id, address)
            return SavedGame(session, saved.seat)

        claimed = await self._writer.write(work)
        # Claiming a solo game keeps its version, so the streams that have lost access must be ended here.
        self._writer.changes.end_where(lambda stream: stream.latest.id == game_id and stream.player != caller.id)
        return claimed

    async def quit(self, caller: Player | None, game_id: str, precondition: Precondition = ANY_VERSION) -> None:
        await self._writer.write(lambda store: store.leave(self._lock(store.tx, caller, game_id, precondition)))

    async def games_of(self, caller: Player, before: Recency | None, limit: int) -> list[tuple[Recency, SavedGame]]:
        return await self._lists.read(lambda tx: self._sessions.owned_by(tx, caller.id, before, limit))

    def find(self, tx: Transaction, caller: Player | None, game_id: str, *, lock: bool = False) -> SavedGame:
        """Raises unless the game exists and the caller may use it."""
        if not (saved := self._sessions.find(tx, game_id, lock=lock)):
            raise SeatLost(reason) if (reason := self._sessions.why_lost(tx, game_id)) else GameNotFound
        if saved.is_open_to(caller and caller.id):
            return saved
        if not caller:
            raise Unauthorized("This game has an owner. Send their token: Authorization: Bearer <token>.")
        raise Forbidden("This game is another player's. Send its owner's token, or make a game of your own.")

    async def _in_room(
        self, caller: Player | None, game_id: str, precondition: Precondition, step: Callable[[Room, int, float], Room]
    ) -> SavedGame:
        def work(store: DatabaseStore) -> SavedGame:
            room, seat = store.resume(self._lock(store.tx, caller, game_id, precondition))
            if not isinstance(room, Room):
                raise NotInRoom(room.game.allowed_actions(seat))
            return SavedGame(store.save(step(room, seat, store.now())), seat)

        return await self._writer.write(work)

    def _lock(self, tx: Transaction, caller: Player | None, game_id: str, precondition: Precondition) -> SavedGame:
        saved = self.find(tx, caller, game_id, lock=True)
        if not precondition.holds_for(saved):
            raise VersionMismatch(saved.game.version)
        return saved

    def _settle_previous_game(self, store: DatabaseStore, player_id: str, game_id: str) -> None:
        """Allow a player only one open ranked solo round, so that they cannot abandon bad hands."""
        account = lock_account(store.tx, player_id)
        if account.last_dealt == game_id:
            return
        if account.last_dealt and (previous := self._sessions.games.lock_or_conflict(store.tx, account.last_dealt)):
            play.settle(store, SavedGame(previous))
        accounts.save(store.tx, account._replace(last_dealt=game_id))
