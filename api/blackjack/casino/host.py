"""A host's commands for managing players. Each is one transaction, so servers can keep running."""

import time

from blackjack.casino.accounts import delete_player, replace_password
from blackjack.casino.deleting import finish_deletions
from blackjack.ids import new_id
from blackjack.players.names import InvalidName, checked_name, checked_new_name, name_key
from blackjack.players.passwords import hash_password
from blackjack.players.player import Account, Player, Record
from blackjack.sessions.seating import with_player_renamed
from blackjack.storage import accounts, records
from blackjack.storage.database import Database
from blackjack.storage.rooms import Rooms
from blackjack.storage.sessions import Sessions
from blackjack.storage.transaction import Transaction
from blackjack.use_cases.errors import NotFound


class Host:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def players(self) -> list[Record]:
        everyone = await self._database.read(lambda tx: records.all_records(tx, records.Board(), 0), lengthy=True)
        return sorted(everyone, key=lambda record: record.name.casefold())

    async def find(self, name: str) -> Player:
        return (await self._database.read(lambda tx: _named(tx, name))).player

    async def add(self, name: str, password: str) -> Player:
        player, hashed = Player(new_id(), checked_new_name(name)), hash_password(password)

        def work(tx: Transaction) -> None:
            _refuse_if_taken(tx, player)
            accounts.add(tx, player, hashed)

        await self._database.write(work)
        return player

    async def reset_password(self, player: Player, password: str) -> None:
        """This also signs them out everywhere, and lifts any lockout after failed sign-ins."""
        hashed = hash_password(password)
        await self._database.write(lambda tx: replace_password(tx, _locked(tx, player), hashed))

    async def rename(self, player: Player, name: str) -> Player:
        renamed = player._replace(name=checked_new_name(name))

        def work(tx: Transaction) -> None:
            rooms = Rooms()
            for room in rooms.lock_with_player(tx, player.id, wait=True):
                rooms.save(tx, with_player_renamed(room, player.id, renamed.name))
            _locked(tx, player)
            _refuse_if_taken(tx, renamed)
            accounts.rename(tx, renamed)

        await self._database.write(work)
        return renamed

    async def remove(self, player: Player) -> None:
        await self._database.write(lambda tx: delete_player(tx, Sessions(), player.id, time.time()))
        await finish_deletions(self._database)


def _named(tx: Transaction, name: str) -> Account:
    if not (account := accounts.named(tx, checked_name(name))):
        raise NotFound(f"There is no player named {name!r}.")
    return account


def _locked(tx: Transaction, player: Player) -> Account:
    if not (account := accounts.lock(tx, player.id)):
        raise NotFound(f"The player {player.name!r} has just been removed.")
    return account


def _refuse_if_taken(tx: Transaction, player: Player) -> None:
    if (other := accounts.with_key(tx, name_key(player.name))) and other.player.id != player.id:
        raise InvalidName(f"there is a player named {other.player.name!r} already")
