"""Signing in and out, passwords and records."""

import math
from collections.abc import Callable
from contextlib import suppress

from blackjack.casino.clock import DAY, Clock
from blackjack.casino.play import lock_account
from blackjack.casino.queue import WorkQueue
from blackjack.casino.refusals import BadToken, NotFound, TooMany, Unauthorized
from blackjack.ids import new_id
from blackjack.players.names import name_key
from blackjack.players.passwords import hash_password, password_matches
from blackjack.players.player import Account, Player, Record
from blackjack.players.tokens import digest, new_token
from blackjack.settings import Policy
from blackjack.storage import accounts, records, rounds
from blackjack.storage.database import Database, T
from blackjack.storage.errors import OutOfReach
from blackjack.storage.games import Games
from blackjack.storage.transaction import Transaction

_MINUTE = 60
_SHALLOW = 1000
"""A page of high scores takes time for each player above it."""
_USE_NOTED_EVERY = 0.001
"""A token's use is written down once in this share of its life, not with every request."""


class Accounts:
    def __init__(self, database: Database, games: Games, policy: Policy, clock: Clock) -> None:
        self._database, self._games, self._policy, self._clock = database, games, policy, clock
        self._hashing = WorkQueue("sign-ins", places=32)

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
        while not (account := await self._account_named(name)):
            if record := await self._register(name, password, token):
                return record, token, True
        if not (account.password or self._policy.open_names):
            raise Unauthorized("This name has no password, and this server needs one. Choose another name.")
        record = await self._with_password(
            account, password, "password", lambda tx, known: self._admit(tx, known.player, token)
        )
        return record, token, False

    async def set_password(self, caller: Player, token: str, password: str, old_password: str | None) -> None:
        account = await self._account_named(caller.name)
        if not account or account.player != caller:
            raise BadToken
        hashed = await self._hashing.run(hash_password, password)

        def change(tx: Transaction, known: Account) -> None:
            accounts.save(tx, known._replace(password=hashed))
            accounts.end_tokens(tx, caller, but=digest(token))

        await self._with_password(account, old_password, "old_password", change)

    async def sign_out(self, token: str) -> None:
        await self._database.write(lambda tx: accounts.end_token(tx, digest(token)))

    async def forget(self, caller: Player) -> None:
        def work(tx: Transaction) -> None:
            self._games.lock_owned_by(tx, caller.id, wait=True)
            lock_account(tx, caller)
            games = self._games.lock_owned_by(tx, caller.id, wait=False)  # with any that were made meanwhile
            rounds.delete_ranked(tx, caller.id)  # the slow part, done before any lock that other players need
            self._games.delete(tx, games)
            accounts.remove(tx, caller)

        await self._database.write(work, lengthy=True)

    async def record_of(self, name: str) -> Record:
        def work(tx: Transaction) -> Record | None:
            account = accounts.named(tx, name_key(name))
            return account and records.of(tx, account.player.id)

        if "\0" in name or not (record := await self._database.read(work)):
            raise NotFound("There is no player of this name. GET /players lists them.")
        return record

    async def high_scores(
        self, table: str | None, sort: records.Sort, limit: int, offset: int
    ) -> tuple[list[Record], int]:
        deep = offset + limit > _SHALLOW
        return await self._database.read(lambda tx: records.high_scores(tx, table, sort, limit, offset), lengthy=deep)

    async def end_idle_tokens(self) -> None:
        since = self._clock() - self._policy.idle_token_days * DAY
        await self._database.write(lambda tx: accounts.end_idle_tokens(tx, since), lengthy=True)

    async def _account_named(self, name: str) -> Account | None:
        return await self._database.read(lambda tx: accounts.named(tx, name_key(name)))

    async def _register(self, name: str, password: str | None, token: str) -> Record | None:
        if not (password or self._policy.open_names):
            raise Unauthorized("Every name on this server needs a password. Choose one, and send it with the name.")
        player, hashed = Player(new_id(), name), password and await self._hashing.run(hash_password, password)

        def work(tx: Transaction) -> Record | None:
            if accounts.named(tx, name_key(name)):
                return None
            accounts.add(tx, player, name_key(name), hashed or None)
            return self._admit(tx, player, token)

        return await self._database.write(work)

    def _admit(self, tx: Transaction, player: Player, token: str) -> Record:
        accounts.add_token(tx, player, digest(token), self._clock())
        record = records.of(tx, player.id)
        assert record
        return record

    async def _with_password(
        self, account: Account, password: str | None, field: str, then: Callable[[Transaction, Account], T]
    ) -> T:
        """Do `then` if the password is right, and count a failure if not."""
        self._refuse_if_locked_out(account)
        if account.password and password:
            right = await self._hashing.run(password_matches, account.password, password)
        else:
            right = not (account.password or password)

        def work(tx: Transaction) -> tuple[T] | None:
            known = accounts.lock(tx, account.player)
            if not known or known.password != account.password:
                raise Unauthorized("This name or its password has just changed. Try again.")
            # Checked again under the lock, so guesses sent all at once learn no more than guesses in turn.
            self._refuse_if_locked_out(known)
            if right:
                return (then(tx, known),)
            if self._clock() - known.failing_since >= _MINUTE:
                known = known._replace(failures=0, failing_since=self._clock())
            accounts.save(tx, known._replace(failures=known.failures + 1))
            return None

        if done := await self._database.write(work):
            return done[0]
        if not account.password:
            raise Unauthorized(f"This name has no password, so leave the {field} out.")
        raise Unauthorized(
            f"That {field} is wrong." if password else f"This name is protected, so its {field} is needed."
        )

    def _refuse_if_locked_out(self, account: Account) -> None:
        wait = math.ceil(account.failing_since + _MINUTE - self._clock())
        if wait > 0 and account.failures >= self._policy.max_failed_sign_ins:
            raise TooMany(f"Too many failed sign-ins for this name. Try again in {wait} seconds.", wait)
