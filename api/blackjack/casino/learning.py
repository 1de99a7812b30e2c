"""Saves each player's learning progress, up to a limit. The server does not interpret it."""

import json
from collections.abc import Mapping
from typing import Any

from blackjack.casino.lists import ListQueue
from blackjack.casino.store import lock_account
from blackjack.contract.players import Learning
from blackjack.players.player import Player
from blackjack.storage import learning
from blackjack.storage.database import Database
from blackjack.storage.transaction import Transaction
from blackjack.use_cases.errors import TooLarge

MAX_BYTES = 2 * 1024 * 1024
MAX_ENTRIES = 5000


class SavedLearning:
    def __init__(self, database: Database, lists: ListQueue) -> None:
        self._database, self._lists = database, lists

    async def summary(self, player: Player) -> Learning:
        return _reply(player, await self._lists.read(lambda tx: learning.sizes(tx, player.id)), {})

    async def read(self, player: Player) -> Learning:
        stored = await self._lists.read(lambda tx: learning.values(tx, player.id))
        sizes = {key: learning.size_of(key, text) for key, text in stored.items()}
        return _reply(player, sizes, {key: json.loads(text) for key, text in stored.items()})

    async def change(self, player: Player, changes: Mapping[str, object]) -> tuple[Learning, int]:
        """Makes all the changes or none. A value of None removes its key. Also returns the growth, in bytes."""
        added = {key: _compact(value) for key, value in changes.items() if value is not None}

        def work(tx: Transaction) -> tuple[Learning, int]:
            lock_account(tx, player.id)
            before = learning.sizes(tx, player.id)
            after = {key: size for key, size in before.items() if key not in changes}
            after |= {key: learning.size_of(key, text) for key, text in added.items()}
            _refuse_if_over_limit(after)
            learning.remove(tx, player.id, before.keys() & changes.keys())
            learning.add(tx, player.id, added)
            return _reply(player, after, {}), sum(after.values()) - sum(before.values())

        return await self._database.write(work)


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _refuse_if_over_limit(sizes: Mapping[str, int]) -> None:
    if (size := sum(sizes.values())) > MAX_BYTES or len(sizes) > MAX_ENTRIES:
        raise TooLarge(
            f"A player may save {MAX_BYTES:,} bytes in {MAX_ENTRIES:,} entries, and this would make {size:,} bytes in "
            f"{len(sizes):,}. Nothing was changed. Remove some entries by setting them to null."
        )


def _reply(player: Player, sizes: Mapping[str, int], entries: dict[str, Any]) -> Learning:
    return Learning(player.id, sorted(sizes), entries, sum(sizes.values()), MAX_BYTES)
