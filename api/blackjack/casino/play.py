"""Starting, playing and leaving games."""

import logging
import secrets
from collections.abc import Container, Sequence
from contextlib import suppress
from functools import partial

from blackjack.casino.clock import DAY, Clock
from blackjack.casino.refusals import BadToken, Forbidden, Full, NotFound, Unauthorized, VersionMismatch
from blackjack.game.actions import Action
from blackjack.game.bets import ONE_BOX, Bet
from blackjack.game.cards import Card
from blackjack.game.game import Game
from blackjack.game.rules import Rules
from blackjack.game.seat import SOLO, Scores
from blackjack.game.shuffle import SECRET_BYTES, secret_from_seed
from blackjack.game.tables import TABLES
from blackjack.game.view import round_view
from blackjack.ids import ID, new_id
from blackjack.players.player import Account, Player
from blackjack.settings import Policy
from blackjack.storage import accounts, records, rounds
from blackjack.storage.database import Database
from blackjack.storage.errors import Damaged, UnknownRule
from blackjack.storage.games import Games, Place
from blackjack.storage.saved import SavedGame
from blackjack.storage.transaction import Transaction

Versions = Container[int] | None
"""The versions of a game on which an action may be done. None allows any."""

_DELETED_AT_A_TIME = 50
_QUICKLY_DELETED_ROUNDS = 500
_NEARLY_FULL = 0.9
_log = logging.getLogger("blackjack")


class Play:
    def __init__(self, database: Database, games: Games, policy: Policy, clock: Clock) -> None:
        self._database, self._games, self._policy, self._clock = database, games, policy, clock

    async def start(
        self,
        caller: Player | None,
        table: str,
        rules: Rules,
        seed: str | None = None,
        cards: tuple[Card, ...] = (),
        bankroll: int | None = None,
    ) -> SavedGame:
        secret = secrets.token_bytes(SECRET_BYTES) if seed is None else secret_from_seed(seed)
        arranged = seed is not None or bool(cards) or rules != TABLES[table].rules
        saved = SavedGame(
            new_id(), table, caller and caller.id, arranged, Game.start(rules, secret, cards, bankroll=bankroll)
        )

        def work(tx: Transaction) -> SavedGame:
            if caller:
                lock_account(tx, caller.id)
                for game_id in self._games.ids_owned_by(tx, caller.id)[self._policy.max_player_games - 1 :]:
                    if oldest := self._games.lock_or_conflict(tx, game_id):
                        self._delete(tx, oldest)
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
    ) -> SavedGame:
        def work(tx: Transaction) -> SavedGame:
            before = self._claim(tx, caller, game_id, versions)
            after = before.holding(before.game.act(SOLO, action, bets))
            if action in ("new", "restart"):
                self._settle(tx, before)
            elif action == "deal" and before.ranked_for:
                self._leave_last_game(tx, before.ranked_for, game_id)
            self._games.save(tx, after, self._clock())
            self._enter_finished_round(tx, after)
            return after

        return await self._database.write(work)

    async def quit(self, caller: Player | None, game_id: str, versions: Versions = None) -> None:
        def work(tx: Transaction) -> None:
            self._delete(tx, self._claim(tx, caller, game_id, versions))

        rounds_played = (await self.look(caller, game_id)).game.round_number
        await self._database.write(work, lengthy=rounds_played > _QUICKLY_DELETED_ROUNDS)

    async def games_of(self, caller: Player, before: Place | None, limit: int) -> list[tuple[Place, SavedGame]]:
        return await self._database.read(lambda tx: self._games.owned_by(tx, caller.id, before, limit))

    async def delete_idle_games(self) -> None:
        since = self._clock() - self._policy.idle_game_days * DAY
        idle = await self._database.read(partial(self._games.idle_ids, since=since), lengthy=True)
        for start in range(0, len(idle), _DELETED_AT_A_TIME):
            some = idle[start : start + _DELETED_AT_A_TIME]
            await self._database.write(partial(self._games.delete_if_idle, game_ids=some, since=since), lengthy=True)
        await self._make_room(since)

    async def _make_room(self, since: float) -> None:
        """A player's idle game is kept for as long as there is room. In a server that is nearly full, it goes too."""
        too_many = await self._database.read(self._games.count) - int(_NEARLY_FULL * self._policy.max_games)
        if too_many <= 0:
            return

        def delete(tx: Transaction, game_id: str) -> bool:
            if saved := self._games.lock_if_idle(tx, game_id, since):
                self._delete(tx, saved)
            return bool(saved)

        deleted = 0
        for game_id in await self._database.read(partial(self._games.longest_idle, since=since), lengthy=True):
            if deleted == too_many:
                break
            with suppress(UnknownRule, Damaged):  # it cannot be settled, so it stays
                deleted += await self._database.write(partial(delete, game_id=game_id), lengthy=True)
        if deleted:
            _log.warning("The server is nearly full, so %d idle games of players were deleted.", deleted)

    def find(self, tx: Transaction, caller: Player | None, game_id: str, *, lock: bool = False) -> SavedGame:
        """The game, if the caller may have it."""
        fetch = self._games.lock if lock else self._games.get
        saved = fetch(tx, game_id) if ID.fullmatch(game_id) else None
        if not saved:
            raise NotFound("There is no such game: it may have been quit, or left idle. Make one with POST /games.")
        if saved.owner and not caller:
            raise Unauthorized("This game has an owner. Send their token: Authorization: Bearer <token>.")
        if saved.owner and caller and saved.owner != caller.id:
            raise Forbidden("This game is another player's. Send its owner's token, or make a game of your own.")
        return saved

    def _claim(self, tx: Transaction, caller: Player | None, game_id: str, versions: Versions) -> SavedGame:
        saved = self.find(tx, caller, game_id, lock=True)
        if versions is not None and saved.game.version not in versions:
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

    def _delete(self, tx: Transaction, saved: SavedGame) -> None:
        self._settle(tx, saved)
        self._games.delete(tx, [saved.id])

    def _settle(self, tx: Transaction, saved: SavedGame) -> SavedGame | None:
        """No one walks away from a bad hand: an open ranked round is played out, and counts."""
        if not (saved.ranked and saved.game.open_round):
            return None
        settled = saved.holding(saved.game.walk_away(SOLO))
        self._enter_finished_round(tx, settled)
        return settled

    def _enter_finished_round(self, tx: Transaction, saved: SavedGame) -> None:
        """If this version ends a round, it goes into the history and, if it is ranked, into its player's record."""
        round_ = saved.game.round
        if not (round_ and round_.finished):
            return
        rounds.add(tx, saved, SOLO, self._clock(), self._database.kept_rounds)
        if saved.ranked_for:
            own = round_view(round_, SOLO)
            records.add(tx, saved.ranked_for, saved.table, Scores().after(own.boxes.values()), own.net)


def lock_account(tx: Transaction, player_id: str) -> Account:
    if not (account := accounts.lock(tx, player_id)):
        raise BadToken
    return account
