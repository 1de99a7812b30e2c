"""Making, reading, listing and quitting games."""

from typing import Annotated, Any

import orjson
from fastapi import Body, Request, Response

from blackjack.casino.refusals import Unauthorized
from blackjack.contract.games import GamePage, State
from blackjack.game.cards import CardError
from blackjack.inputs.base import Invalid
from blackjack.inputs.games import NewGame
from blackjack.plain_text import state_text
from blackjack.players.player import Player
from blackjack.storage.saved import SavedGame
from blackjack.web.errors.curl_hints import curl
from blackjack.web.openapi.route_options import IF_MATCH, OR_TEXT, GameId, documented, reply_header
from blackjack.web.request import context, headers, paging, strict
from blackjack.web.views import games as views

router = strict.router("Games")

STATE_REPLY: dict[str, Any] = {
    "description": f"The game. {OR_TEXT}",
    "headers": {"ETag": reply_header("The game's version, for `If-Match`.")},
}
_MADE = STATE_REPLY | {"headers": STATE_REPLY["headers"] | {"Location": reply_header("The game's path.")}}


def state_reply(request: Request, caller: Player | None, saved: SavedGame, status: int = 200) -> Response:
    state = views.state(saved, caller, context.faces(request))
    sent = {"etag": f'"{state.version}"', "cache-control": "no-store"}
    if headers.wants_text(request):
        return Response(state_text(state), status, sent, "text/plain")
    return Response(orjson.dumps(state), status, sent, "application/json")


@router.post(
    "/games",
    status_code=201,
    response_model=State,
    **documented("too_many_requests", token="if_owned", replies={201: _MADE}),
)
async def create_game(request: Request, asked: Annotated[NewGame, Body(default_factory=NewGame)]) -> Response:
    """With a token the game is that player's. Without, it is open to whoever has its id."""
    request.state.creations.spend(request)
    rules, caller = asked.chosen_rules(), await context.caller(request)
    bankroll = asked.chosen_bankroll(rules)
    try:
        saved = await context.casino(request).play.start(caller, asked.table, rules, asked.seed, asked.cards, bankroll)
    except CardError as error:
        raise Invalid.field("cards", str(error)) from error
    reply = state_reply(request, caller, saved, 201)
    reply.headers["location"] = f"{request.scope['root_path']}/games/{saved.id}"
    return reply


@router.get("/games", **documented(token="always"))
async def list_games(
    request: Request, limit: paging.Limit = paging.DEFAULT_LIMIT, before: paging.Before = None
) -> GamePage:
    """One's own games, last played first."""
    if not (player := await context.caller(request)):
        raise Unauthorized(f"Listing your games needs your token. To make a game, send: {curl(request, 'POST', [])}")
    found = await context.casino(request).play.games_of(player, paging.GAMES.read(before), limit + 1)
    page, more = paging.GAMES.page(found, limit, lambda game: game[0])
    return GamePage([views.state(saved, player, context.faces(request)) for _, saved in page], more)


@router.get(
    "/games/{id}", response_model=State, **documented("not_found", token="if_owned", replies={200: STATE_REPLY})
)
async def get_game(request: Request, game_id: GameId) -> Response:
    """The state, with the events of its last action."""
    caller = await context.caller(request)
    return state_reply(request, caller, await context.casino(request).play.look(caller, game_id))


@router.delete(
    "/games/{id}",
    status_code=204,
    **documented("not_found", "version_mismatch", token="if_owned", parameters=[IF_MATCH]),
)
async def quit_game(request: Request, game_id: GameId) -> None:
    """Deletes the game. An open ranked round is settled first, as if the player had declined and stayed."""
    await context.casino(request).play.quit(await context.caller(request), game_id, headers.versions(request))
