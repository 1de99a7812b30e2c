"""Signing in and out, passwords and records."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NoReturn

from blackjack.casino.caller import CALLER, LOCAL
from blackjack.casino.changes import Changes
from blackjack.casino.clock import DAY, Clock
from blackjack.casino.deleting import finish_deletions
from blackjack.casino.guesses import Guesses
from blackjack.casino.ledger import lock_account
from blackjack.casino.lists import ListQueue
from blackjack.casino.queue import FairQueue
from blackjack.casino.quotas import stored_address
from blackjack.casino.refusals import BadToken, Forbidden, NotFound, Unauthorized
from blackjack.ids import new_id
from blackjack.players.names import checked_new_name
from blackjack.players.passwords import hash_password, password_matches
from blackjack.players.player import Account, Player, Record
from blackjack.players.tokens import digest, new_token
from blackjack.settings import Policy
from blackjack.storage import accounts, failures, records
from blackjack.storage.database import Database, T
from blackjack.storage.errors import DatabaseUnavailable
from blackjack.storage.games import Games
from blackjack.storage.rooms import Rooms
from blackjack.storage.transaction import Transaction

_DELETION_WAIT = 10
"""Seconds for which a reply waits until a deleted player's rounds have all gone. Any more then go after it."""
_SHALLOW = 1000
"""A page of high scores takes time for each player above it."""
_USE_NOTED_EVERY = 0.001
"""A token's use is written down once in this share of its life, not with every request."""


class Accounts:
    def __init__(
        self,
        database: Database,
        games: Games,
        rooms: Rooms,
        changes: Changes,
        lists: ListQueue,
        policy: Policy,
        clock: Clock,
    ) -> None:
        self._rooms, self._changes, self._lists = rooms, changes, lists
        self._database, self._games, self._policy, self._clock = database, games, policy, clock
        self._guesses = Guesses(policy.max_failed_sign_ins, clock)
        self._hashing = FairQueue("sign-ins", places=32)
        self._long_reads = FairQueue("long lists", places=32)

    async def identify(self, token: str) -> Player:
        hashed, now, life = digest(token), self._clock(), self._policy.idle_token_days * DAY
        found = await self._database.read(lambda tx: accounts.holder(tx, hashed))
        if not found or now - found[1] > life:
            raise BadToken
        if now - found[1] > life * _USE_NOTED_EVERY:
            with suppress(DatabaseUnavailable):  # a full disk need not stop a read
                await self._database.write(lambda tx: accounts.use_token(tx, hashed, now))
        return found[0]

    async def sign_in(self, name: str, password: str | None) -> tuple[Record, str, bool]:
        """The player's record, a new token, and whether the name is new."""
        token = new_token()
        # Of two people who take a new name at once, the second finds it taken, and goes round again.
        while not (account := await self._database.read(lambda tx: accounts.named(tx, name))):
            if record := await self._register(name, password, token):
                return record, token, True
        return await self._admit_known(account, password, token), token, False

    async def set_password(self, caller: Player, token: str, password: str, old_password: str | None) -> None:
        """Wrong guesses count against this token alone, so no one else can keep its holder from changing it."""
        own = digest(token)

        def read(tx: Transaction) -> Account:
            if not ((account := accounts.with_id(tx, caller.id)) and accounts.holder(tx, own)):
                raise BadToken
            self._guesses.refuse_if_too_many(tx, caller.id, own)
            return account

        account = await self._database.read(read)
        right = await self._is_password(account, old_password)
        hashed = await self._hashing.run(hash_password, password) if right else None

        def change(tx: Transaction) -> None:
            known = _lock_unchanged(tx, account)
            read(tx)
            if right:
                replace_password(tx, known, hashed, keep_token=own)
            else:
                self._guesses.count_wrong(tx, caller.id, own)

        await self._database.write(change)
        if not right:
            _refuse_password(account, old_password, "old_password")
        self._changes.end_where(lambda watch: watch.player == caller.id and watch.token != own)

    async def sign_out(self, token: str) -> None:
        own = digest(token)
        await self._database.write(lambda tx: accounts.end_token(tx, own))
        self._changes.end_where(lambda watch: watch.token == own)

    async def forget(self, caller: Player) -> None:
        await self._database.write(lambda tx: delete_player(tx, self._games, self._rooms, caller.id, self._clock()))
        self._changes.end_where(lambda watch: watch.player == caller.id)
        with suppress(DatabaseUnavailable, TimeoutError):  # the player is gone, and any server does the rest
            await asyncio.wait_for(finish_deletions(self._database, only=caller.id), _DELETION_WAIT)

    async def own_record(self, caller: Player) -> Record:
        if not (record := await self._database.read(lambda tx: records.of(tx, caller.id))):
            raise BadToken
        return record

    async def record_of(self, name: str) -> Record:
        def work(tx: Transaction) -> Record | None:
            account = accounts.named(tx, name)
            return account and records.of(tx, account.player.id)

        if "\0" in name or not (record := await self._database.read(work)):
            raise NotFound("There is no player of this name. GET /players lists them.")
        return record

    async def high_scores(self, board: records.Board, limit: int, offset: int) -> tuple[list[Record], int]:
        """A page of the board, and how many players are on it."""

        def page(tx: Transaction) -> list[Record]:
            return records.page(tx, board, limit, offset)

        total, others = await self._database.read(lambda tx: (records.count(tx, board), records.passed_over(tx, board)))
        if offset >= total:
            return [], total
        if offset + limit + others <= _SHALLOW:
            return await self._lists.read(page), total
        async with self._long_reads.turn():
            return await self._database.read(page, lengthy=True), total

    async def export_high_scores(self, board: records.Board, offset: int, write: Callable[[Iterator[Record]], T]) -> T:
        """Hands the whole board to `write`, on a thread. It is read in one statement, and so from one moment."""
        async with self._long_reads.turn():
            found = await self._database.read(lambda tx: records.whole_board(tx, board, offset), lengthy=True)
            return await asyncio.to_thread(write, found)

    async def _register(self, name: str, password: str | None, token: str) -> Record | None:
        player = Player(new_id(), checked_new_name(name))
        if not self._policy.new_players:
            raise Forbidden("This server takes no new players. Check the name, or ask the server's host to add it.")
        if not (password or self._names_are_open()):
            raise Unauthorized("Every name on this server needs a password. Choose one, and send it with the name.")
        hashed = await self._hashing.run(hash_password, password) if password else None

        def work(tx: Transaction) -> Record | None:
            if accounts.named(tx, name):
                return None
            accounts.add(tx, player, hashed)
            return self._admit(tx, player, token)

        return await self._database.write(work)

    async def _admit_known(self, account: Account, password: str | None, token: str) -> Record:
        if not (account.password or self._names_are_open()):
            raise Unauthorized(
                "This name has no password, and this server needs one. Choose another name or, if it is yours, "
                "ask the server's host to give it a password."
            )
        player_id, source = account.player.id, stored_address() or LOCAL
        await self._database.read(lambda tx: self._guesses.refuse_if_too_many(tx, player_id, source))
        right = await self._is_password(account, password)

        def work(tx: Transaction) -> Record | None:
            known = _lock_unchanged(tx, account)
            # Checked again under the lock, so guesses sent all at once learn no more than guesses in turn.
            self._guesses.refuse_if_too_many(tx, player_id, source)
            if right:
                return self._admit(tx, known.player, token)
            self._guesses.count_wrong(tx, player_id, source)
            return None

        return await self._database.write(work) or _refuse_password(account, password, "password")

    def _names_are_open(self) -> bool:
        if self._policy.open_names is None:
            return bool((caller := CALLER.get()) and caller.is_direct)
        return self._policy.open_names

    def _admit(self, tx: Transaction, player: Player, token: str) -> Record:
        accounts.add_token(tx, player.id, digest(token), self._clock())
        record = records.of(tx, player.id)
        assert record
        return record

    async def _is_password(self, account: Account, typed: str | None) -> bool:
        if account.password and typed:
            return await self._hashing.run(password_matches, account.password, typed)
        return not (account.password or typed)


def replace_password(tx: Transaction, account: Account, hashed: str | None, keep_token: str | None = None) -> None:
    """It ends the player's tokens, and any wait after wrong guesses."""
    accounts.save(tx, account._replace(password=hashed))
    accounts.end_tokens(tx, account.player.id, but=keep_token)
    failures.forget(tx, account.player.id)


def delete_player(tx: Transaction, games: Games, rooms: Rooms, player_id: str, now: float) -> None:
    """Of a long history, most is left for `finish_deletions`."""
    games.lock_owned_by(tx, player_id, wait=True)
    rooms.lock_with_player(tx, player_id, wait=True)
    lock_account(tx, player_id)
    owned = games.lock_owned_by(tx, player_id, wait=False)  # with any that were made meanwhile
    for room in rooms.lock_with_player(tx, player_id, wait=False):
        rooms.save(tx, room.forgetting(player_id, now))
    games.delete(tx, owned)
    accounts.remove(tx, player_id)


def _lock_unchanged(tx: Transaction, account: Account) -> Account:
    known = accounts.lock(tx, account.player.id)
    if not known or known.password != account.password:
        raise Unauthorized("This name or its password has just changed. Try again.")
    return known


def _refuse_password(account: Account, typed: str | None, field: str) -> NoReturn:
    if not account.password:
        raise Unauthorized(f"This name has no password, so leave the {field} out.")
    raise Unauthorized(f"That {field} is wrong." if typed else f"This name is protected, so its {field} is needed.")
