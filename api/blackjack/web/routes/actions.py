"""The actions. Each has its own path."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Annotated

from fastapi import Body, Request, Response

from blackjack.contract.games import State
from blackjack.game.actions import Action
from blackjack.game.bets import ONE_BOX, Bet
from blackjack.inputs.games import Deal, PassiveMove
from blackjack.use_cases.play import bet_errors
from blackjack.web.openapi.route_options import IF_MATCH, GameId, documented
from blackjack.web.request import context, headers, strict
from blackjack.web.routes.state import STATE_REPLY, state_reply

router = strict.router("Actions")

_OTHER_ACTIONS: dict[str, tuple[Action, str]] = {
    "hit": ("hit", "Takes a card."),
    "stay": ("stay", "Ends the hand."),
    "stand": ("stay", "Another name for `stay`."),
    "double": ("double", "Doubles the stake, takes one card and ends the hand."),
    "split": ("split", "Makes two hands of a pair."),
    "surrender": ("surrender", "Gives up the hand for half the bet."),
    "insure": ("insure", "Stakes half the bet, at two to one, that the dealer has a blackjack."),
    "decline": ("decline", "Declines early surrender or insurance, whichever is on offer."),
    "shuffle": ("shuffle", "Clears the table and shuffles all the cards. Scores and balance stay."),
    "new": ("new", "Clears the table, zeroes scores and balance, refills any bankroll, and starts a fresh shoe."),
    "restart": ("restart", "As `new`, but the same cards come again. The game is unranked until the next `new`."),
}


async def _act(
    request: Request, game_id: str, action: Action, bets: Sequence[Bet] = ONE_BOX, *, automatic: bool = False
) -> Response:
    caller, precondition = await context.caller(request), headers.precondition(request)
    rounds = context.rounds_limit(request, caller)
    if action == "deal":
        rounds.check(request)
    saved = await context.casino(request).play.act(caller, game_id, action, bets, precondition, automatic=automatic)
    if action == "deal":  # a refused deal does not count
        rounds.add(request, 1)
    return state_reply(request, caller, saved)


async def _deal(request: Request, game_id: GameId, body: Annotated[Deal, Body(default_factory=Deal)]) -> Response:
    with bet_errors(body):
        return await _act(request, game_id, "deal", body.bets())


def _endpoint(action: Action) -> Callable[..., Awaitable[Response]]:
    async def act(request: Request, game_id: GameId) -> Response:
        return await _act(request, game_id, action)

    async def act_passively(
        request: Request, game_id: GameId, body: Annotated[PassiveMove, Body(default_factory=PassiveMove)]
    ) -> Response:
        return await _act(request, game_id, action, automatic=body.automatic)

    return act_passively if action in ("stay", "decline") else act


def _add(name: str, endpoint: Callable[..., Awaitable[Response]], description: str, *own_problems: str) -> None:
    problems = ("not_found", "action_not_allowed", "version_mismatch", *own_problems)
    options = documented(*problems, token="if_owned", replies={200: STATE_REPLY}, parameters=[IF_MATCH])
    router.post(f"/games/{{id}}/{name}", name=name, description=description, response_model=State, **options)(endpoint)


_add(
    "deal",
    _deal,
    "Starts a round on one box or several, after a shuffle if one is due. In a room it places the bet.",
    "too_many_requests",
)
for _name, (_action, _description) in _OTHER_ACTIONS.items():
    _add(_name, _endpoint(_action), _description)
