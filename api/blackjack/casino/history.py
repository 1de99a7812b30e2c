"""Finding past rounds."""

from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial

from blackjack.casino.lists import ListQueue
from blackjack.casino.play import Play
from blackjack.game.rules import Rules
from blackjack.ids import ID
from blackjack.players.player import Player
from blackjack.storage import accounts, rounds
from blackjack.storage.database import Database
from blackjack.storage.rounds import RoundRow
from blackjack.storage.transaction import Transaction
from blackjack.use_cases.errors import BadToken, NotFound, RoundNotFound
from blackjack.use_cases.reviews import REVIEWED_ROUNDS

Pager = Callable[[int | None, int], Awaitable[list[RoundRow]]]
"""Takes a position and a limit, and returns the rounds before that position, newest first."""

_SEARCHED_ROUNDS = 1000
_EXPORT_BATCH = 100


class History:
    def __init__(self, database: Database, play: Play, lists: ListQueue) -> None:
        self._database, self._play, self._lists = database, play, lists

    async def of_game(
        self, caller: Player | None, game_id: str, before: int | None, limit: int, *, since_new: bool = False
    ) -> list[RoundRow]:
        def work(tx: Transaction) -> list[RoundRow]:
            game = self._play.find(tx, caller, game_id).game
            rows = rounds.of_game(tx, game_id, before, limit, after=game.rounds_before if since_new else 0)
            self._play.find(tx, caller, game_id)  # raises if it was deleted meanwhile, leaving a partial list
            return rows

        return await self._lists.read(work)

    async def of_player(
        self, caller: Player, before: int | None, limit: int, *, custom: bool = False
    ) -> list[RoundRow]:
        def work(tx: Transaction) -> list[RoundRow]:
            rows = rounds.of_player(tx, caller.id, before, limit, custom=custom)
            if not accounts.with_id(tx, caller.id):  # deleted meanwhile, so the list may be partial
                raise BadToken
            return rows

        return await self._lists.read(work)

    async def round_of_game(self, caller: Player | None, game_id: str, number: int) -> RoundRow:
        def work(tx: Transaction) -> RoundRow | None:
            self._play.find(tx, caller, game_id)
            return rounds.find(tx, game_id, number)

        if not ((row := await self._database.read(work)) and any(rounds.readable([row]))):
            raise RoundNotFound(number)
        return row

    async def round_of_player(self, caller: Player, game_id: str, number: int) -> RoundRow:
        find = partial(rounds.find, game_id=game_id, number=number, kept_for=caller.id)
        if not (ID.fullmatch(game_id) and (row := await self._database.read(find)) and any(rounds.readable([row]))):
            raise NotFound("You have no such round. GET /me/rounds?custom=true lists them.")
        return row

    async def with_same_rules(self, caller: Player | None, game_id: str) -> list[RoundRow]:
        """The latest rounds under this game's rules, ignoring stakes, from it and its owner's other games."""
        saved = await self._play.get(caller, game_id)
        own = await self.of_game(caller, game_id, None, REVIEWED_ROUNDS)
        owners = await self.of_player(caller, None, _SEARCHED_ROUNDS, custom=True) if caller and saved.owner else []
        others = _played_by(saved.game.rules, [row for row in owners if row.game != game_id])
        return sorted(own + others, key=lambda row: row.finished_at, reverse=True)[:REVIEWED_ROUNDS]


async def pages_of(pager: Pager) -> AsyncIterator[list[RoundRow]]:
    before = None
    while rows := await pager(before, _EXPORT_BATCH):
        yield rows
        before = rows[-1].position


def _played_by(rules: Rules, rows: list[RoundRow]) -> list[RoundRow]:
    return [row for row, saved in rounds.readable(rows) if saved.rules.without_stakes == rules.without_stakes]
