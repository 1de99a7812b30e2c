"""Signing in, records, saved learning progress and the high scores."""

import asyncio
from functools import partial
from typing import Annotated, Any

from fastapi import Path, Query, Request, Response

from blackjack.contract.players import HighScores, Learning, Record, SignIn
from blackjack.inputs.base import ANY_CASE, InvalidInput
from blackjack.inputs.players import Credentials, LearningChange, PasswordChange
from blackjack.inputs.tables import TableName
from blackjack.players.names import InvalidName
from blackjack.storage.records import Board, Sort
from blackjack.views import csv_files
from blackjack.views import players as views
from blackjack.web.downloads import Download
from blackjack.web.openapi.route_options import OR_CSV, documented
from blackjack.web.request import context, paging, strict

router = strict.router("Players")

_SORTS = "`wins`: most wins, then fewest losses. `balance`: most chips. `win_rate`: needs 100 hands or more."
_SIGNED_IN: dict[int, dict[str, Any]] = {
    200: {"description": "A known name."},
    201: {"description": "A new name.", "model": SignIn},
}


@router.post("/players", **documented("unauthorized", "too_many_requests", "unavailable", replies=_SIGNED_IN))
async def sign_in(request: Request, response: Response, body: Credentials) -> SignIn:
    """Gives a token for a known name, or starts a new name at 0–0."""
    request.state.creations.spend(request)
    try:
        signed_in = await context.casino(request).accounts.sign_in(body.name, body.password)
    except InvalidName as error:
        raise InvalidInput.field("name", str(error)) from error
    response.status_code = 201 if signed_in.new else 200
    return SignIn(views.record(signed_in.record), signed_in.token, signed_in.player_id)


@router.get(
    "/players",
    response_model=HighScores,
    **documented("too_many_requests", "unavailable", replies={200: {"description": f"A page. {OR_CSV}"}}),
)
async def list_high_scores(
    request: Request,
    table: Annotated[TableName | None, Query(description="Count only this table's hands.")] = None,
    sort: Annotated[Sort, ANY_CASE, Query(description=_SORTS)] = "wins",
    played: Annotated[bool, Query(description="Leave out those who have not played.")] = False,
    limit: paging.Limit = paging.DEFAULT_LIMIT,
    offset: Annotated[int, Query(ge=0, le=10**9, description="How many to skip.")] = 0,
    format: paging.Format = "json",
) -> HighScores | Response:
    """Players by their ranked hands. With `table`, only those who have played there.

    The CSV file has all of them, unless `limit` is given.
    """
    accounts, board = context.casino(request).accounts, Board(table, sort, played)
    if format == "csv" and "limit" not in request.query_params:
        request.state.analyses.spend(request)
        return Download(
            request,
            "high-scores",
            lambda file: accounts.export_high_scores(board, offset, partial(csv_files.write_records, file)),
        )
    found, total = await accounts.high_scores(board, limit, offset)
    if format == "csv":
        return Download(request, "high-scores", lambda file: asyncio.to_thread(csv_files.write_records, file, found))
    return HighScores([views.record(record) for record in found], total)


@router.get("/players/{name}", **documented("not_found", "unavailable"))
async def get_player(request: Request, name: Annotated[str, Path(description="In any letter case.")]) -> Record:
    """A player's record."""
    return views.record(await context.casino(request).accounts.record_of(name))


@router.get("/me", **documented("not_found", token="always"))
async def get_me(request: Request) -> Record:
    """The signed-in player's record."""
    return views.record(await context.casino(request).accounts.own_record(await context.player(request)))


@router.delete("/me", status_code=204, **documented(token="always"))
async def delete_me(request: Request) -> None:
    """Deletes the player, with all their games, history and learning progress."""
    await context.casino(request).accounts.delete(await context.player(request))


@router.get("/me/learning", **documented(token="always"))
async def get_learning(
    request: Request, values: Annotated[bool, Query(description="With `false`, only the keys are listed.")] = True
) -> Learning:
    """The learning progress that has been saved for the player."""
    saved, player = context.casino(request).learning, await context.player(request)
    return await (saved.read(player) if values else saved.summary(player))


@router.patch("/me/learning", **documented("too_many_requests", token="always"))
async def change_learning(request: Request, body: LearningChange) -> Learning:
    """Saves and removes entries, all or none. A player may save 2 MiB in 5,000 entries: more is `too_large`."""
    # Anyone can register more names, so the limit per player needs a limit per address too.
    request.state.learning.check(request)
    saved, growth = await context.casino(request).learning.change(await context.player(request), body.entries)
    request.state.learning.add(request, max(growth, 0) / 2**20)
    return saved


@router.put("/me/password", status_code=204, **documented("too_many_requests", token="always"))
async def set_password(request: Request, body: PasswordChange) -> None:
    """Sets or changes the password, and revokes the player's other tokens."""
    request.state.creations.spend(request)
    player, token = await context.player(request), context.token(request)
    await context.casino(request).accounts.set_password(player, token, body.password, body.old_password)


@router.delete("/me/token", status_code=204, **documented(token="always"))
async def sign_out(request: Request) -> None:
    """Revokes the token that this request is sent with."""
    await context.player(request)
    await context.casino(request).accounts.sign_out(context.token(request))
