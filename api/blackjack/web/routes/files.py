"""Turns the text of a user's file into JSON."""

from collections.abc import Callable
from typing import TypeVar

from fastapi import Request

from blackjack.contract.files import ChartFile, GameList, PlayFile
from blackjack.inputs.files import FileRequest
from blackjack.web.openapi.route_options import documented
from blackjack.web.request import context, strict

T = TypeVar("T")

router = strict.router("Lab")

_PROBLEMS = ("too_many_requests", "unavailable")


@router.post("/files/games", **documented(*_PROBLEMS))
async def read_games(request: Request, body: FileRequest) -> GameList:
    """A CSV list of up to 500 games. A row that cannot be read is listed in `problems`, and the rest are read."""
    return await _queued(request, body.games)


@router.post("/files/indices", **documented(*_PROBLEMS))
async def read_indices(request: Request, body: FileRequest) -> PlayFile:
    """Up to 200 index plays, from CSV or JSON."""
    return await _queued(request, body.indices)


@router.post("/files/chart", **documented(*_PROBLEMS))
async def read_chart(request: Request, body: FileRequest) -> ChartFile:
    """A strategy chart, from a CSV grid or JSON."""
    return await _queued(request, body.chart)


async def _queued(request: Request, read: Callable[[], T]) -> T:
    request.state.analyses.spend(request)
    return await context.casino(request).analyses.run(read)
