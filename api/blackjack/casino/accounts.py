"""Signing in and out, passwords and records."""

import asyncio
import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NoReturn

from blackjack.casino.changes import Changes
from blackjack.casino.clock import DAY, Clock
from blackjack.casino.ledger import lock_account
from blackjack.casino.queue import FairQueue
from blackjack.casino.refusals import BadToken, Forbidden, NotFound, TooMany, Unauthorized
from blackjack.ids import new_id
from blackjack.players.names import checked_new_name
from blackjack.players.passwords import hash_password, password_matches
from blackjack.players.player import Account, Failures, Player, Record
from blackjack.players.tokens import digest, new_token
from blackjack.settings import Policy
from blackjack.storage import accounts, records, rounds
from blackjack.storage.database import Database, T
from blackjack.storage.errors import OutOfReach
from blackjack.storage.games import Games
from blackjack.storage.rooms import Rooms
from blackjack.storage.transaction import Transaction

_MINUTE = 60
_SHALLOW = 1000
"""A page of high scores takes time for each player above it."""
_USE_NOTED_EVERY = 0.001
"""A token's use is written down once in this share of its life, not with every request."""


class Accounts:
    def __init__(
        self, database: Database, games: Games, rooms: Rooms, changes: Changes, policy: Policy, clock: Clock
    ) -> None:
        self._rooms, self._changes = rooms, changes
        self._database, self._games, self._policy, self._clock = database, games, policy, clock
        self._hashing = FairQueue("sign-ins", places=32)
        self._long_reads = FairQueue("long lists", places=32)

    async def identify(self, token: str) -> Player:
        hashed, now, life = digest(token), self._clock(), self._policy.idle_token_days * DAY
        found = await self._database.read(lambda tx: accounts.holder(tx, hashed))
        if not found or now - found[1] > life:
            raise BadToken
        if now - found[1] > life * _USE_NOTED_EVERY:
            with suppress(OutOfReach):  # a full disk need not stop a read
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

        def read(tx: Transaction) -> tuple[Account, Failures]:
            account, failures = accounts.with_id(tx, caller.id), accounts.token_failures(tx, own)
            if not (account and failures):
                raise BadToken
            self._refuse_if_locked_out(failures)
            return account, failures

        account, _ = await self._database.read(read)
        right = await self._is_password(account, old_password)
        hashed = await self._hashing.run(hash_password, password) if right else None

        def change(tx: Transaction) -> None:
            known = _lock_unchanged(tx, account)
            _, failures = read(tx)
            if right:
                accounts.save(tx, known._replace(password=hashed, failures=Failures()))
                accounts.end_tokens(tx, caller.id, but=own)
            else:
                accounts.save_token_failures(tx, own, self._one_more(failures))

        await self._database.write(change)
        if not right:
            _refuse_password(account, old_password, "old_password")
        self._changes.end_where(lambda watch: watch.player == caller.id and watch.token != own)

    async def sign_out(self, token: str) -> None:
        own = digest(token)
        await self._database.write(lambda tx: accounts.end_token(tx, own))
        self._changes.end_where(lambda watch: watch.token == own)

    async def forget(self, caller: Player) -> None:
        await self._database.write(lambda tx: delete_player(tx, self._games, self._rooms, caller.id), lengthy=True)
        self._changes.end_where(lambda watch: watch.player == caller.id)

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
            return await self._database.read(page), total
        async with self._long_reads.turn():
            return await self._database.read(page, lengthy=True), total

    async def export_high_scores(self, board: records.Board, offset: int, write: Callable[[Iterator[Record]], T]) -> T:
        """Hands the whole board to `write`, on a thread. It is read in one statement, and so from one moment."""
        async with self._long_reads.turn():
            found = await self._database.read(lambda tx: records.whole_board(tx, board, offset), lengthy=True)
            return await asyncio.to_thread(write, found)

    async def end_idle_tokens(self) -> None:
        since = self._clock() - self._policy.idle_token_days * DAY
        await self._database.write(lambda tx: accounts.end_idle_tokens(tx, since), lengthy=True)

    async def _register(self, name: str, password: str | None, token: str) -> Record | None:
        player = Player(new_id(), checked_new_name(name))
        if not self._policy.new_players:
            raise Forbidden("This server takes no new players. Check the name, or ask the server's host to add it.")
        if not (password or self._policy.open_names):
            raise Unauthorized("Every name on this server needs a password. Choose one, and send it with the name.")
        hashed = await self._hashing.run(hash_password, password) if password else None

        def work(tx: Transaction) -> Record | None:
            if accounts.named(tx, name):
                return None
            accounts.add(tx, player, hashed)
            return self._admit(tx, player, token)

        return await self._database.write(work)

    async def _admit_known(self, account: Account, password: str | None, token: str) -> Record:
        if not (account.password or self._policy.open_names):
            raise Unauthorized("This name has no password, and this server needs one. Choose another name.")
        self._refuse_if_locked_out(account.failures)
        right = await self._is_password(account, password)

        def work(tx: Transaction) -> Record | None:
            known = _lock_unchanged(tx, account)
            # Checked again under the lock, so guesses sent all at once learn no more than guesses in turn.
            self._refuse_if_locked_out(known.failures)
            if right:
                return self._admit(tx, known.player, token)
            accounts.save(tx, known._replace(failures=self._one_more(known.failures)))
            return None

        return await self._database.write(work) or _refuse_password(account, password, "password")

    def _admit(self, tx: Transaction, player: Player, token: str) -> Record:
        accounts.add_token(tx, player.id, digest(token), self._clock())
        record = records.of(tx, player.id)
        assert record
        return record

    async def _is_password(self, account: Account, typed: str | None) -> bool:
        if account.password and typed:
            return await self._hashing.run(password_matches, account.password, typed)
        return not (account.password or typed)

    def _one_more(self, failures: Failures) -> Failures:
        now = self._clock()
        return Failures(1, now) if now - failures.since >= _MINUTE else Failures(failures.number + 1, failures.since)

    def _refuse_if_locked_out(self, failures: Failures) -> None:
        wait = math.ceil(failures.since + _MINUTE - self._clock())
        if wait > 0 and failures.number >= self._policy.max_failed_sign_ins:
            raise TooMany(f"Too many wrong passwords for this name. Try again in {wait} seconds.", wait)


def delete_player(tx: Transaction, games: Games, rooms: Rooms, player_id: str) -> None:
    games.lock_owned_by(tx, player_id, wait=True)
    rooms.lock_with_player(tx, player_id, wait=True)
    lock_account(tx, player_id)
    owned = games.lock_owned_by(tx, player_id, wait=False)  # with any that were made meanwhile
    for room in rooms.lock_with_player(tx, player_id, wait=False):
        rooms.save(tx, room.forgetting(player_id))
    rounds.delete_of_player(tx, player_id)  # the slow part, done before any lock that other players need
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
