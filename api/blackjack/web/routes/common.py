"""What the routes of games, actions and rooms share: a set-up from a body, and a state as a reply."""

from typing import Any

import orjson
from fastapi import Request, Response

from blackjack.casino.set_up import SetUp
from blackjack.contract.games import State
from blackjack.game.cards import check_copies
from blackjack.inputs.base import field_errors
from blackjack.inputs.games import WithShoe
from blackjack.plain_text import state_text
from blackjack.players.player import Player
from blackjack.storage.saved import SavedGame
from blackjack.views import games as views
from blackjack.web import following
from blackjack.web.openapi.route_options import OR_TEXT, reply_header
from blackjack.web.request import context, headers

STATE_REPLY: dict[str, Any] = {
    "description": f"The game. {OR_TEXT}",
    "headers": {"ETag": reply_header("The game's version, for `If-Match`.")},
}


def state_reply(request: Request, caller: Player | None, saved: SavedGame, status: int = 200) -> Response:
    state, sent = state_of(request, caller, saved), following.tagged(saved.version)
    if headers.wants_text(request):
        return Response(state_text(state), status, sent, "text/plain")
    return Response(orjson.dumps(state), status, sent, "application/json")


def set_up(asked: WithShoe) -> SetUp:
    rules = asked.chosen_rules()
    with field_errors("cards"):
        check_copies(asked.cards, rules.decks)
    return SetUp(asked.table, rules, asked.seed, asked.cards)


def state_of(request: Request, caller: Player | None, saved: SavedGame) -> State:
    return views.state(saved, caller, context.faces(request), context.now(request))
