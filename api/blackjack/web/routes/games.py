"""Creating, reading, following, listing and quitting games."""

from contextlib import suppress
from typing import Annotated

from fastapi import Body, Request, Response

from blackjack.contract.games import GamePage, State
from blackjack.inputs.games import NewGame
from blackjack.players.player import Player
from blackjack.sessions.saved import SavedGame, Session
from blackjack.storage.errors import DatabaseUnavailable
from blackjack.use_cases.errors import Unauthorized
from blackjack.use_cases.play import set_up
from blackjack.web import following
from blackjack.web.errors.curl_hints import curl
from blackjack.web.openapi.route_options import IF_MATCH, GameId, documented, reply_header
from blackjack.web.request import context, headers, paging, strict
from blackjack.web.routes.state import STATE_REPLY, state_of, state_reply

router = strict.router("Games")

_CREATED = STATE_REPLY | {"headers": STATE_REPLY["headers"] | {"Location": reply_header("The game's path.")}}


@router.post(
    "/games",
    status_code=201,
    response_model=State,
    **documented("not_found", "seat_taken", "too_many_requests", token="if_owned", replies={201: _CREATED}),
)
async def create_game(request: Request, body: Annotated[NewGame, Body(default_factory=NewGame)]) -> Response:
    """Starts a solo game, or sits down in a room.

    With a token the game is that player's. Without one, anyone who has its id can play it.
    """
    request.state.creations.spend(request)
    body.check_room_fields()
    casino = context.casino(request)
    if body.room is None:
        chosen, caller = set_up(body), await context.caller(request)
        saved = await casino.play.start(caller, chosen, body.chosen_bankroll(chosen.rules))
    else:
        caller, room = await context.caller(request), await casino.rooms.get(body.room)
        seat, nickname = body.chosen_seat(len(room.game.seats)), body.chosen_nickname(signed_in=bool(caller))
        bankroll = None if room.tournament else body.chosen_bankroll(room.game.rules)
        saved = await casino.rooms.sit(caller, room.id, seat, bankroll, body.idempotency_key, nickname)
    reply = state_reply(request, caller, saved, 201)
    reply.headers["location"] = f"{request.scope['root_path']}/games/{saved.id}"
    return reply


@router.get("/games", **documented(token="always"))
async def list_games(
    request: Request, limit: paging.Limit = paging.DEFAULT_LIMIT, before: paging.Before = None
) -> GamePage:
    """The player's games and seats, last played first."""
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
    caller, saved = await _load(request, game_id)
    if wait and following.unchanged(request, saved.session):
        await following.wait_for_change(request, saved.session, caller, wait)
        caller, saved = await _load(request, game_id)
    return following.unchanged(request, saved.session) or state_reply(request, caller, saved)


@router.get(
    "/games/{id}/stream",
    response_class=Response,
    **documented("not_found", "too_many_requests", token="if_owned", replies={200: following.STREAM}),
)
async def stream_game(request: Request, game_id: GameId) -> Response:
    """The state as server-sent events. A slow reader skips versions.

    It ends when the game or the token does, or when someone else claims the game.
    """
    caller, saved = await _load(request, game_id)

    async def render(latest: Session) -> State | None:
        nonlocal caller
        if not latest.game.shared:  # a room holds its players' names itself
            with suppress(DatabaseUnavailable, Unauthorized):  # a revoked token ends the stream anyway
                caller = await context.caller(request)  # the player may have been renamed
        own = SavedGame.find(latest, game_id)
        return state_of(request, caller, own) if own and own.is_open_to(caller and caller.id) else None

    return following.Stream(request, saved.session, caller, render)


async def _load(request: Request, game_id: str) -> tuple[Player | None, SavedGame]:
    caller = await context.caller(request)
    return caller, await context.casino(request).play.get(caller, game_id)


@router.post(
    "/games/{id}/claim",
    response_model=State,
    **documented(
        "not_found",
        "seat_taken",
        "version_mismatch",
        "too_many_requests",
        token="always",
        replies={200: STATE_REPLY},
        parameters=[IF_MATCH],
    ),
)
async def claim_game(request: Request, game_id: GameId) -> Response:
    """Makes a guest's game or seat yours, as it stands. Only the rounds dealt from now on count in your record."""
    player = await context.player(request)
    saved = await context.casino(request).play.claim(player, game_id, headers.precondition(request))
    return state_reply(request, player, saved)


@router.delete(
    "/games/{id}",
    status_code=204,
    **documented("not_found", "version_mismatch", token="if_owned", parameters=[IF_MATCH]),
)
async def quit_game(request: Request, game_id: GameId) -> None:
    """Deletes the game, or leaves the room. An open ranked round, or a room's, is played out by staying."""
    await context.casino(request).play.quit(await context.caller(request), game_id, headers.precondition(request))
