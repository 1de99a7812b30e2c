"""A game's state as an HTTP response."""

from typing import Any

import orjson
from fastapi import Request, Response

from blackjack.contract.games import State
from blackjack.plain_text import state_text
from blackjack.players.player import Player
from blackjack.sessions.saved import SavedGame
from blackjack.views import games as views
from blackjack.web import following
from blackjack.web.openapi.route_options import OR_TEXT, reply_header
from blackjack.web.request import context, headers

STATE_REPLY: dict[str, Any] = {
    "description": f"The game. {OR_TEXT}",
    "headers": {"ETag": reply_header("The game's version, for `If-Match`.")},
}


def state_reply(request: Request, caller: Player | None, saved: SavedGame, status: int = 200) -> Response:
    state, sent = state_of(request, caller, saved), following.version_headers(saved.game.version)
    if headers.wants_text(request):
        return Response(state_text(state), status, sent, "text/plain")
    return Response(orjson.dumps(state), status, sent, "application/json")


def state_of(request: Request, caller: Player | None, saved: SavedGame) -> State:
    return views.state(saved, caller, context.faces(request), context.now(request))
