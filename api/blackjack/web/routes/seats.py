"""What only a seat in a room can do: change its bet, and send reactions. None of these is an action."""

from typing import Annotated

from fastapi import Body, Request, Response

from blackjack.contract.games import State
from blackjack.contract.rooms import Reactions
from blackjack.inputs.games import Deal
from blackjack.inputs.rooms import ReactionRequest
from blackjack.use_cases.play import bet_errors
from blackjack.views import rooms as views
from blackjack.web.openapi.route_options import IF_MATCH, GameId, documented
from blackjack.web.request import context, headers, strict
from blackjack.web.routes.state import STATE_REPLY, state_reply

router = strict.router("Rooms")

_PROBLEMS = ("not_found", "action_not_allowed", "too_many_requests")
_BET = documented(*_PROBLEMS, "version_mismatch", token="if_owned", replies={200: STATE_REPLY}, parameters=[IF_MATCH])


@router.put("/games/{id}/bet", response_model=State, **_BET)
async def change_bet(request: Request, game_id: GameId, body: Annotated[Deal, Body(default_factory=Deal)]) -> Response:
    """Replaces the seat's bet, with any side bets, until the cards are dealt."""
    caller, precondition = await context.caller(request), headers.precondition(request)
    context.rounds_limit(request, caller).spend(request)
    with bet_errors(body):
        saved = await context.casino(request).play.change_bet(caller, game_id, body.bets(), precondition)
    return state_reply(request, caller, saved)


@router.delete("/games/{id}/bet", response_model=State, **_BET)
async def take_back_bet(request: Request, game_id: GameId) -> Response:
    """Takes back the seat's bet, until the cards are dealt. The seat may then bet again."""
    caller, precondition = await context.caller(request), headers.precondition(request)
    saved = await context.casino(request).play.change_bet(caller, game_id, None, precondition)
    return state_reply(request, caller, saved)


@router.get("/reactions", **documented())
async def list_reactions() -> Reactions:
    """The reactions that a seat can send."""
    return Reactions(list(views.REACTIONS.values()))


@router.post(
    "/games/{id}/react", response_model=State, **documented(*_PROBLEMS, token="if_owned", replies={200: STATE_REPLY})
)
async def react(request: Request, game_id: GameId, body: ReactionRequest) -> Response:
    """Shows a reaction to everyone in the room, as one of its `notices`. A seat may send one every two seconds."""
    caller = await context.caller(request)
    return state_reply(request, caller, await context.casino(request).play.react(caller, game_id, body.reaction))
