"""Finished rounds: a game's, and a player's."""

import asyncio
from functools import partial
from typing import IO, Any

from fastapi import Request, Response

from blackjack.casino.history import Pager, pages_of
from blackjack.coach.grading import Grading
from blackjack.contract.learning import Round, RoundPage
from blackjack.storage.rounds import RoundRow, readable
from blackjack.use_cases.errors import RetryLater
from blackjack.views import csv_files
from blackjack.views import learning as views
from blackjack.web.downloads import Download
from blackjack.web.openapi.route_options import OR_CSV, GameId, documented
from blackjack.web.request import context, paging, strict
from blackjack.web.request.grading import GradingQuery

router = strict.router("Learning")

_ROUNDS_PER_ANALYSIS = 1000
"""This many rounds in a CSV file count as one more analysis."""
_OR_CSV: dict[int, dict[str, Any]] = {200: {"description": f"A page. {OR_CSV}"}}


@router.get(
    "/games/{id}/rounds",
    response_model=RoundPage,
    **documented("not_found", "too_many_requests", token="if_owned", replies=_OR_CSV),
)
async def list_rounds(
    request: Request,
    game_id: GameId,
    grading: GradingQuery,
    limit: paging.Limit = paging.DEFAULT_LIMIT,
    before: paging.Before = None,
    format: paging.Format = "json",
    since_new: paging.SinceNew = False,
) -> RoundPage | Response:
    """The game's finished rounds, newest first, and with `standard` their mistakes. The CSV file has all of them."""
    pager = partial(
        context.casino(request).history.of_game, await context.caller(request), game_id, since_new=since_new
    )
    return await _page_or_file(request, pager, paging.GAME_ROUNDS, grading, limit, before, format)


@router.get("/me/rounds", response_model=RoundPage, **documented("too_many_requests", token="always", replies=_OR_CSV))
async def list_my_rounds(
    request: Request,
    grading: GradingQuery,
    limit: paging.Limit = paging.DEFAULT_LIMIT,
    before: paging.Before = None,
    format: paging.Format = "json",
    custom: paging.Custom = False,
) -> RoundPage | Response:
    """The player's ranked rounds, in the same form as a game's. They outlive their game."""
    pager = partial(context.casino(request).history.of_player, await context.player(request), custom=custom)
    return await _page_or_file(request, pager, paging.PLAYER_ROUNDS, grading, limit, before, format)


async def _page_or_file(
    request: Request,
    pager: Pager,
    cursors: paging.Cursors[int],
    requested: Grading,
    limit: int,
    before: str | None,
    format: str,
) -> RoundPage | Response:
    position, grading = cursors.read(before), requested if "standard" in request.query_params else None
    if grading or format == "csv":
        request.state.analyses.spend(request)
    if format == "csv":
        return Download(request, "rounds", partial(_write_csv, request, pager, grading))
    rows, more = cursors.page(await pager(position, limit + 1), limit, lambda row: row.position)
    return RoundPage(await _replies(request, rows, grading), more)


async def _replies(request: Request, rows: list[RoundRow], grading: Grading | None) -> list[Round]:
    faces = context.faces(request)
    if not grading:
        return [views.finished_round(saved, faces) for _, saved in readable(rows)]
    return [views.graded_round(one, faces) for one in await context.casino(request).coaching.grade(rows, grading)]


async def _csv_lines(request: Request, rows: list[RoundRow], grading: Grading | None) -> str:
    """A long file may take more analyses than a minute allows, so it waits instead of being refused."""
    if not grading:
        return csv_files.of_rounds(await _replies(request, rows, None))
    while True:
        try:
            graded = await context.casino(request).coaching.grade(rows, grading)
            return csv_files.of_graded_rounds(graded, context.faces(request))
        except RetryLater as refusal:
            await asyncio.sleep(refusal.seconds)


async def _write_csv(request: Request, pager: Pager, grading: Grading | None, file: IO[bytes]) -> None:
    file.write(csv_files.round_header(graded=bool(grading)).encode())
    async for rows in pages_of(pager):
        request.state.analyses.add(request, len(rows) / _ROUNDS_PER_ANALYSIS)
        file.write((await _csv_lines(request, rows, grading)).encode())
