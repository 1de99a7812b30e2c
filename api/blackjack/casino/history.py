"""Past rounds, and their reviews."""

from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial

from pydantic import TypeAdapter, ValidationError

from blackjack.casino.analyst import Analyst
from blackjack.casino.play import Play
from blackjack.casino.refusals import NotFound
from blackjack.coach.review import RoundReview, review_round
from blackjack.ids import ID
from blackjack.players.player import Player
from blackjack.storage import rounds
from blackjack.storage.database import Database
from blackjack.storage.errors import OutOfReach
from blackjack.storage.rounds import RoundRow
from blackjack.storage.transaction import Transaction

REVIEWED_ROUNDS = 200
_EXPORTED_AT_A_TIME = 100
_REVIEW = TypeAdapter(RoundReview)


class History:
    def __init__(self, database: Database, play: Play, analyst: Analyst) -> None:
        self._database, self._play, self._analyst = database, play, analyst

    async def of_game(self, caller: Player | None, game_id: str, before: int | None, limit: int) -> list[RoundRow]:
        def work(tx: Transaction) -> list[RoundRow]:
            self._play.find(tx, caller, game_id)
            return rounds.of_game(tx, game_id, before, limit)

        return await self._database.read(work)

    async def of_player(self, caller: Player, before: int | None, limit: int) -> list[RoundRow]:
        return await self._database.read(lambda tx: rounds.of_player(tx, caller.id, before, limit))

    async def all_of_player(self, caller: Player) -> AsyncIterator[list[RoundRow]]:
        before = None
        while rows := await self.of_player(caller, before, _EXPORTED_AT_A_TIME):
            yield rows
            before = rows[-1].place

    async def review_game(self, caller: Player | None, game_id: str) -> list[RoundReview]:
        return await self._reviews(await self.of_game(caller, game_id, None, REVIEWED_ROUNDS))

    async def review_player(self, caller: Player) -> list[RoundReview]:
        return await self._reviews(await self.of_player(caller, None, REVIEWED_ROUNDS))

    async def review_round(self, caller: Player | None, game_id: str, number: int) -> RoundReview:
        def work(tx: Transaction) -> RoundRow | None:
            self._play.find(tx, caller, game_id)
            return rounds.find(tx, game_id, number)

        if not (row := await self._database.read(work)):
            raise NotFound(f"This game has no finished round {number}. GET /games/{{id}}/rounds lists them.")
        return (await self._reviews([row]))[0]

    async def review_ranked_round(self, caller: Player, game_id: str, number: int) -> RoundReview:
        find = partial(rounds.find, game_id=game_id, number=number, ranked_for=caller.id)
        if not (ID.fullmatch(game_id) and (row := await self._database.read(find))):
            raise NotFound("You have no such ranked round. GET /me/rounds lists them.")
        return (await self._reviews([row]))[0]

    async def _reviews(self, rows: list[RoundRow]) -> list[RoundReview]:
        done = {row.place: review for row in rows if (review := _stored_review(row))}
        if fresh := [row for row in rows if row.place not in done]:
            fresh = await self._analyst.studies.run(_reviewed, fresh)
            with suppress(OutOfReach):  # they will be worked out again, then
                await self._database.write(partial(rounds.keep_reviews, rows=fresh))
        done |= {row.place: review for row in fresh if (review := _stored_review(row))}
        return [done[row.place] for row in rows]


def _stored_review(row: RoundRow) -> RoundReview | None:
    """One that an earlier release made may lack a field, and is worked out again."""
    try:
        return _REVIEW.validate_json(row.review) if row.review else None
    except ValidationError:
        return None


def _reviewed(rows: list[RoundRow]) -> list[RoundRow]:
    return [row._replace(review=_REVIEW.dump_json(_review(row)).decode()) for row in rows]


def _review(row: RoundRow) -> RoundReview:
    saved = row.load()
    return review_round(saved.game, saved.number, saved.table, saved.rules, saved.round, saved.seat)
