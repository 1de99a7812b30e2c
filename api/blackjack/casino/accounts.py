"""Signing in and out, passwords, records and high scores."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple, NoReturn

from blackjack.casino.caller import CALLER, LOCAL
from blackjack.casino.changes import Changes
from blackjack.casino.clock import DAY, Clock
from blackjack.casino.deleting import finish_deletions
from blackjack.casino.lists import ListQueue
from blackjack.casino.password_attempts import PasswordAttempts
from blackjack.casino.queue import FairQueue
from blackjack.casino.quotas import stored_address
from blackjack.casino.store import lock_account
from blackjack.ids import new_id
from blackjack.players.names import checked_new_name
from blackjack.players.passwords import hash_password, password_matches
from blackjack.players.player import Account, Player, Record
from blackjack.players.tokens import digest, new_token
from blackjack.sessions.seating import without_player
from blackjack.settings import Policy
from blackjack.storage import accounts, departures, failures, records
from blackjack.storage.database import Database, T
from blackjack.storage.errors import DatabaseUnavailable
from blackjack.storage.sessions import Sessions
from blackjack.storage.transaction import Transaction
from blackjack.use_cases.errors import BadToken, Forbidden, NotFound, Unauthorized

_DELETION_WAIT = 10
"""Seconds that the reply waits for a deleted player's rounds to be removed. The rest are removed in the background."""
_MAX_QUICK_ROWS = 1000
"""A page of high scores takes time for each player above it, so a deeper page counts as a long read."""
_RECORD_USE_EVERY = 0.001
"""A token's last use is updated only after this share of its lifetime, not on every request."""


class SignedIn(NamedTuple):
    record: Record
    token: str
    new: bool
    """Whether this sign-in created the name."""
    player_id: str


class Accounts:
    def __init__(
        self, database: Database, sessions: Sessions, changes: Changes, lists: ListQueue, policy: Policy, clock: Clock
    ) -> None:
        self._changes, self._lists = changes, lists
        self._database, self._sessions, self._policy, self._clock = database, sessions, policy, clock
        self._attempts = PasswordAttempts(policy.max_failed_sign_ins, clock)
        self._hashing = FairQueue("sign-ins", capacity=32)
        self._long_reads = FairQueue("long lists", capacity=32)

    async def identify(self, token: str) -> Player:
        hashed, now, lifetime = digest(token), self._clock(), self._policy.idle_token_days * DAY
        found = await self._database.read(lambda tx: accounts.token_owner(tx, hashed))
        if not found or now - found.used_at > lifetime:
            raise BadToken
        if now - found.used_at > lifetime * _RECORD_USE_EVERY:
            with suppress(DatabaseUnavailable):  # a full disk need not stop a read
                await self._database.write(lambda tx: accounts.use_token(tx, hashed, now))
        return found.player

    async def sign_in(self, name: str, password: str | None) -> SignedIn:
        token = new_token()
        # If two people register a name at once, the second finds it taken, and retries as a sign-in.
        while not (account := await self._database.read(lambda tx: accounts.named(tx, name))):
            player = Player(new_id(), checked_new_name(name))
            if record := await self._register(player, password, token):
                return SignedIn(record, token, True, player.id)
        return SignedIn(await self._sign_in_existing(account, password, token), token, False, account.player.id)

    async def set_password(self, caller: Player, token: str, password: str, old_password: str | None) -> None:
        """Wrong guesses count only against this token, so nobody else can stop its holder from changing it."""
        own = digest(token)

        def read(tx: Transaction) -> Account:
            if not ((account := accounts.with_id(tx, caller.id)) and accounts.token_owner(tx, own)):
                raise BadToken
            self._attempts.refuse_if_too_many(tx, caller.id, own)
            return account

        account = await self._database.read(read)
        correct = await self._is_password(account, old_password)
        hashed = await self._hashing.run(hash_password, password) if correct else None

        def change(tx: Transaction) -> None:
            known = _lock_unchanged(tx, account)
            read(tx)
            if correct:
                replace_password(tx, known, hashed, keep_token=own)
            else:
                self._attempts.count_wrong(tx, caller.id, own)

        await self._database.write(change)
        if not correct:
            _refuse_password(account, old_password, "old_password")
        self._changes.end_where(lambda stream: stream.player == caller.id and stream.token != own)

    async def sign_out(self, token: str) -> None:
        own = digest(token)
        await self._database.write(lambda tx: accounts.revoke_token(tx, own))
        self._changes.end_where(lambda stream: stream.token == own)

    async def delete(self, caller: Player) -> None:
        await self._database.write(lambda tx: delete_player(tx, self._sessions, caller.id, self._clock()))
        self._changes.end_where(lambda stream: stream.player == caller.id)
        with suppress(DatabaseUnavailable, TimeoutError):  # the player is deleted, and any server can finish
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

        total, others = await self._database.read(
            lambda tx: (records.count(tx, board), records.excluded_count(tx, board))
        )
        if offset >= total:
            return [], total
        if offset + limit + others <= _MAX_QUICK_ROWS:
            return await self._lists.read(page), total
        async with self._long_reads.turn():
            return await self._database.read(page, lengthy=True), total

    async def export_high_scores(self, board: records.Board, offset: int, write: Callable[[Iterator[Record]], T]) -> T:
        """Pass the whole board to `write`, on a thread. One statement reads it, so it is consistent."""
        async with self._long_reads.turn():
            found = await self._database.read(lambda tx: records.all_records(tx, board, offset), lengthy=True)
            return await asyncio.to_thread(write, found)

    async def _register(self, player: Player, password: str | None, token: str) -> Record | None:
        if not self._policy.new_players:
            raise Forbidden("This server accepts no new players. Check the name, or ask the server's host to add it.")
        if not (password or self._names_are_open()):
            raise Unauthorized("Every name on this server needs a password. Choose one, and send it with the name.")
        hashed = await self._hashing.run(hash_password, password) if password else None

        def work(tx: Transaction) -> Record | None:
            if accounts.named(tx, player.name):
                return None
            accounts.add(tx, player, hashed)
            return self._issue_token(tx, player, token)

        return await self._database.write(work)

    async def _sign_in_existing(self, account: Account, password: str | None, token: str) -> Record:
        if not (account.password or self._names_are_open()):
            raise Unauthorized(
                "This name has no password, and this server needs one. Choose another name or, if it is yours, "
                "ask the server's host to give it a password."
            )
        player_id, source = account.player.id, stored_address() or LOCAL
        await self._database.read(lambda tx: self._attempts.refuse_if_too_many(tx, player_id, source))
        correct = await self._is_password(account, password)

        def work(tx: Transaction) -> Record | None:
            known = _lock_unchanged(tx, account)
            # Checked again under the lock, so that concurrent guesses cannot exceed the limit.
            self._attempts.refuse_if_too_many(tx, player_id, source)
            if correct:
                return self._issue_token(tx, known.player, token)
            self._attempts.count_wrong(tx, player_id, source)
            return None

        return await self._database.write(work) or _refuse_password(account, password, "password")

    def _names_are_open(self) -> bool:
        if self._policy.open_names is None:
            return bool((caller := CALLER.get()) and caller.is_direct)
        return self._policy.open_names

    def _issue_token(self, tx: Transaction, player: Player, token: str) -> Record:
        accounts.add_token(tx, player.id, digest(token), self._clock())
        record = records.of(tx, player.id)
        assert record
        return record

    async def _is_password(self, account: Account, typed: str | None) -> bool:
        if account.password and typed:
            return await self._hashing.run(password_matches, account.password, typed)
        return not (account.password or typed)


def replace_password(tx: Transaction, account: Account, hashed: str | None, keep_token: str | None = None) -> None:
    """This also revokes the player's tokens, and lifts any lockout after wrong guesses."""
    accounts.save(tx, account._replace(password=hashed))
    accounts.revoke_tokens(tx, account.player.id, but=keep_token)
    failures.forget(tx, account.player.id)


def delete_player(tx: Transaction, sessions: Sessions, player_id: str, now: float) -> None:
    """Most of a long history is left for `finish_deletions`."""
    games, rooms = sessions.games, sessions.rooms
    games.lock_owned_by(tx, player_id, wait=True)
    rooms.lock_with_player(tx, player_id, wait=True)
    lock_account(tx, player_id)
    owned = games.lock_owned_by(tx, player_id, wait=False)  # including any created meanwhile
    for room in rooms.lock_with_player(tx, player_id, wait=False):
        rooms.save(tx, without_player(room, player_id, now))
    departures.forget_player(tx, player_id)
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
