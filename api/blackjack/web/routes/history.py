"""Finished rounds: a game's, and a player's."""

import asyncio
from collections.abc import AsyncIterator

from fastapi import Request, Response
from fastapi.responses import StreamingResponse

from blackjack.contract.learning import RoundPage
from blackjack.players.player import Player
from blackjack.storage.rounds import RoundRow
from blackjack.web.openapi.route_options import OR_CSV, GameId, documented
from blackjack.web.request import context, paging, strict
from blackjack.web.views import csv_files
from blackjack.web.views import learning as views

router = strict.router("Learning")


@router.get("/games/{id}/rounds", **documented("not_found", token="if_owned"))
async def list_rounds(
    request: Request, game_id: GameId, limit: paging.Limit = paging.DEFAULT_LIMIT, before: paging.Before = None
) -> RoundPage:
    """The game's finished rounds, newest first."""
    cursors, caller = paging.ROUNDS_OF_GAME, await context.caller(request)
    found = await context.casino(request).history.of_game(caller, game_id, cursors.read(before), limit + 1)
    return _page(request, cursors, found, limit)


@router.get(
    "/me/rounds",
    response_model=RoundPage,
    **documented(token="always", replies={200: {"description": f"A page. {OR_CSV}"}}),
)
async def list_my_rounds(
    request: Request,
    limit: paging.Limit = paging.DEFAULT_LIMIT,
    before: paging.Before = None,
    format: paging.Format = "json",
) -> RoundPage | Response:
    """One's ranked rounds, newest first. They outlive their game. The CSV file has all of them."""
    cursors, player = paging.ROUNDS_OF_PLAYER, await context.player(request)
    place = cursors.read(before)
    if format == "csv":
        return StreamingResponse(_sheet(request, player), media_type="text/csv", headers=csv_files.download("rounds"))
    return _page(request, cursors, await context.casino(request).history.of_player(player, place, limit + 1), limit)


def _page(request: Request, cursors: paging.Cursors[int], found: list[RoundRow], limit: int) -> RoundPage:
    rows, more = cursors.page(found, limit, lambda row: row.place)
    return RoundPage([views.finished_round(row.load(), context.faces(request)) for row in rows], more)


async def _sheet(request: Request, player: Player) -> AsyncIterator[str]:
    yield csv_files.MARK + csv_files.lines([csv_files.ROUND_HEADER])
    async for rows in context.casino(request).history.all_of_player(player):
        yield csv_files.lines(csv_files.round_row(row.load()) for row in rows)
        await asyncio.sleep(0)  # other people's moves go between the pages
