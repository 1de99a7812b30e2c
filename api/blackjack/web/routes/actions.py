"""The actions, each at a path of its own."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Annotated

from fastapi import Body, Request, Response

from blackjack.contract.games import State
from blackjack.game.actions import Action
from blackjack.game.bets import ONE_BOX, Bet, BetError
from blackjack.inputs.base import Invalid
from blackjack.inputs.games import Deal, PassiveMove
from blackjack.web.openapi.route_options import IF_MATCH, GameId, documented
from blackjack.web.request import context, headers, strict
from blackjack.web.routes.common import STATE_REPLY, state_reply

router = strict.router("Actions")

_BESIDES_DEAL: dict[str, tuple[Action, str]] = {
    "hit": ("hit", "Takes a card."),
    "stay": ("stay", "Ends the hand."),
    "stand": ("stay", "Another name for `stay`."),
    "double": ("double", "Doubles the stake, takes one card and ends the hand."),
    "split": ("split", "Makes two hands of a pair."),
    "surrender": ("surrender", "Gives up the hand for half the bet."),
    "insure": ("insure", "Stakes half the bet, at two to one, that the dealer has a blackjack."),
    "decline": ("decline", "Plays on without an early surrender, or without insurance: whichever the phase asks."),
    "shuffle": ("shuffle", "Clears the table and shuffles all the cards. Scores and balance stay."),
    "new": ("new", "Clears the table, zeroes scores and balance, fills any bankroll again, and starts a fresh shoe."),
    "restart": ("restart", "As `new`, but the same cards come again. The game is unranked until the next `new`."),
}


async def _act(
    request: Request, game_id: str, action: Action, bets: Sequence[Bet] = ONE_BOX, *, automatic: bool = False
) -> Response:
    caller, precondition = await context.caller(request), headers.precondition(request)
    rounds = request.state.player_rounds if caller else request.state.guest_rounds
    if action == "deal":
        rounds.check(request)
    saved = await context.casino(request).play.act(caller, game_id, action, bets, precondition, automatic=automatic)
    if action == "deal":  # only one that was not refused counts
        rounds.add(request, 1)
    return state_reply(request, caller, saved)


async def _deal(request: Request, game_id: GameId, asked: Annotated[Deal, Body(default_factory=Deal)]) -> Response:
    try:
        return await _act(request, game_id, "deal", asked.bets())
    except BetError as error:
        raise Invalid.field(asked.field_of(error), str(error)) from error


def _endpoint(action: Action) -> Callable[..., Awaitable[Response]]:
    async def act(request: Request, game_id: GameId) -> Response:
        return await _act(request, game_id, action)

    async def act_passively(
        request: Request, game_id: GameId, asked: Annotated[PassiveMove, Body(default_factory=PassiveMove)]
    ) -> Response:
        return await _act(request, game_id, action, automatic=asked.automatic)

    return act_passively if action in ("stay", "decline") else act


def _add(name: str, endpoint: Callable[..., Awaitable[Response]], description: str, *own_problems: str) -> None:
    problems = ("not_found", "action_not_allowed", "version_mismatch", *own_problems)
    options = documented(*problems, token="if_owned", replies={200: STATE_REPLY}, parameters=[IF_MATCH])
    router.post(f"/games/{{id}}/{name}", name=name, description=description, response_model=State, **options)(endpoint)


_add(
    "deal",
    _deal,
    "Starts a round on one box or several, after a shuffle if one is due. In a room it puts the bet down.",
    "too_many_requests",
)
for _name, (_action, _description) in _BESIDES_DEAL.items():
    _add(_name, _endpoint(_action), _description)
