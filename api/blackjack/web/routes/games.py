"""Making, reading, following, listing and quitting games."""

from contextlib import suppress
from typing import Annotated

from fastapi import Body, Request, Response

from blackjack.casino.changes import Followed
from blackjack.casino.refusals import Unauthorized
from blackjack.contract.games import GamePage, State
from blackjack.inputs.games import NewGame
from blackjack.players.player import Player
from blackjack.room import Room
from blackjack.storage.errors import DatabaseUnavailable
from blackjack.storage.saved import SavedGame
from blackjack.web import following
from blackjack.web.errors.curl_hints import curl
from blackjack.web.openapi.route_options import IF_MATCH, GameId, documented, reply_header
from blackjack.web.request import context, headers, paging, strict
from blackjack.web.routes.common import STATE_REPLY, set_up, state_of, state_reply

router = strict.router("Games")

_MADE = STATE_REPLY | {"headers": STATE_REPLY["headers"] | {"Location": reply_header("The game's path.")}}


@router.post(
    "/games",
    status_code=201,
    response_model=State,
    **documented("not_found", "seat_taken", "too_many_requests", token="if_owned", replies={201: _MADE}),
)
async def create_game(request: Request, asked: Annotated[NewGame, Body(default_factory=NewGame)]) -> Response:
    """Starts a game alone, or sits down in a room.

    With a token the game is that player's. Without, it is open to whoever has its id.
    """
    request.state.creations.spend(request)
    asked.check_place()
    casino = context.casino(request)
    if asked.room is None:
        chosen, caller = set_up(asked), await context.caller(request)
        saved = await casino.play.start(caller, chosen, asked.chosen_bankroll(chosen.rules))
    else:
        caller, game = await context.caller(request), (await casino.rooms.look(asked.room)).game
        seat, bankroll = asked.chosen_seat(len(game.seats)), asked.chosen_bankroll(game.rules)
        saved = await casino.rooms.sit(caller, asked.room, seat, bankroll, asked.idempotency_key)
    reply = state_reply(request, caller, saved, 201)
    reply.headers["location"] = f"{request.scope['root_path']}/games/{saved.id}"
    return reply


@router.get("/games", **documented(token="always"))
async def list_games(
    request: Request, limit: paging.Limit = paging.DEFAULT_LIMIT, before: paging.Before = None
) -> GamePage:
    """One's own games and seats, last played first."""
    if not (player := await context.caller(request)):
        raise Unauthorized(f"Listing your games needs your token. To make a game, send: {curl(request, 'POST', [])}")
    found = await context.casino(request).play.games_of(player, paging.GAMES.read(before), limit + 1)
    page, more = paging.GAMES.page(found, limit, lambda game: game[0])
    return GamePage([state_of(request, player, saved) for _, saved in page], more)


@router.get(
    "/games/{id}",
    response_model=State,
    **documented(
        "not_found",
        "too_many_requests",
        token="if_owned",
        replies={200: STATE_REPLY, 304: following.UNCHANGED},
        parameters=[following.IF_NONE_MATCH],
    ),
)
async def get_game(request: Request, game_id: GameId, wait: following.Wait = 0) -> Response:
    """The state, with the events of its last action. With `If-None-Match` and `wait`, as soon as it has changed."""
    caller, saved = await _look(request, game_id)
    if wait and following.unchanged(request, saved):
        await following.wait_for_change(request, saved.room or saved, caller, wait)
        caller, saved = await _look(request, game_id)
    return following.unchanged(request, saved) or state_reply(request, caller, saved)


@router.get(
    "/games/{id}/stream",
    response_class=Response,
    **documented("not_found", "too_many_requests", token="if_owned", replies={200: following.STREAM}),
)
async def stream_game(request: Request, game_id: GameId) -> Response:
    """The state as server-sent events. A slow reader skips versions. It ends with the game, or with the token."""
    caller, saved = await _look(request, game_id)

    async def show(latest: Followed) -> State | None:
        nonlocal caller
        if isinstance(latest, Room):
            own = SavedGame.with_id_in(latest, game_id)
            return own and state_of(request, caller, own)
        with suppress(DatabaseUnavailable, Unauthorized):  # the stream ends with its token by itself
            caller = await context.caller(request)  # who may have been renamed
        return state_of(request, caller, latest)

    return following.Stream(request, saved.room or saved, caller, show)


async def _look(request: Request, game_id: str) -> tuple[Player | None, SavedGame]:
    caller = await context.caller(request)
    return caller, await context.casino(request).play.look(caller, game_id)


@router.delete(
    "/games/{id}",
    status_code=204,
    **documented("not_found", "version_mismatch", token="if_owned", parameters=[IF_MATCH]),
)
async def quit_game(request: Request, game_id: GameId) -> None:
    """Deletes the game, or leaves the room. An open round that is ranked, or is a room's, is declined and stayed on."""
    await context.casino(request).play.quit(await context.caller(request), game_id, headers.precondition(request))
