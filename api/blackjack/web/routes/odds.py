"""Exact odds: of the current decision, of any hand, of a whole shoe and of its side bets."""

from typing import Annotated

from fastapi import Body, Request, Response
from fastapi.responses import PlainTextResponse

from blackjack.contract.odds import GameOdds, Odds, Outlook, ShoeOdds, SideBetAnalysis
from blackjack.game.situation import Situation
from blackjack.inputs.analysis import HandRequest, ShoeRequest, SideBetRequest
from blackjack.plain_text import odds_text
from blackjack.use_cases import analysis
from blackjack.web.openapi.route_options import OR_TEXT, GameId, documented
from blackjack.web.request import context, headers, strict
from blackjack.web.request.grading import GradingQuery

router = strict.router("Odds")

_OR_TEXT = {200: {"description": f"The odds. {OR_TEXT}"}}
_OWN_CHART_COST = 20
"""In analyses, since each changed row of the chart takes a pass over the shoe."""


@router.get(
    "/games/{id}/odds",
    response_model=GameOdds,
    **documented("not_found", "no_decision", "too_many_requests", token="if_owned", replies=_OR_TEXT),
)
async def get_odds(request: Request, game_id: GameId, grading: GradingQuery) -> Odds | Response:
    """The value of each move and the dealer's chances, from the cards shown so far. `best` is the hint."""
    casino = context.casino(request)
    saved = await casino.play.get(await context.caller(request), game_id)
    situation = analysis.current_decision(saved)
    grader = await casino.coaching.grader(grading, situation.rules)
    odds = await casino.hints.run(analysis.hand_in_game, situation, grader, saved.game.version)
    return _json_or_text(request, situation, odds)


@router.get("/games/{id}/outlook", **documented("not_found", "too_many_requests", "unavailable", token="if_owned"))
async def get_outlook(request: Request, game_id: GameId) -> Outlook:
    """The value of a round, the chart and the side bets' odds, for the game's own shoe."""
    request.state.analyses.spend(request)
    casino = context.casino(request)
    game = (await casino.play.get(await context.caller(request), game_id)).game
    return await casino.analyses.run(analysis.outlook, game)


@router.post("/analysis/hand", response_model=Odds, **documented("too_many_requests", "unavailable", replies=_OR_TEXT))
async def analyse_hand(request: Request, body: HandRequest) -> Odds | Response:
    """The odds of any hand, at any table, from any shoe."""
    request.state.analyses.spend(request)
    situation = body.situation()
    return _json_or_text(request, situation, await context.casino(request).hints.run(analysis.hand, situation))


@router.post("/analysis/shoe", **documented("too_many_requests", "unavailable"))
async def analyse_shoe(request: Request, body: Annotated[ShoeRequest, Body(default_factory=ShoeRequest)]) -> ShoeOdds:
    """The value of the next round, and a strategy chart. It needs 26 unseen cards, and ignores a shoe that runs out."""
    casino = context.casino(request)
    queue, cost = (casino.analyses, 1) if body.chart is None else (casino.laboratory.queue, _OWN_CHART_COST)
    request.state.analyses.spend(request, cost)
    return await queue.run(lambda: analysis.shoe(*body.shoe(), body.own_chart()))


@router.post("/analysis/side-bets", **documented("too_many_requests", "unavailable"))
async def analyse_side_bets(
    request: Request, body: Annotated[SideBetRequest, Body(default_factory=SideBetRequest)]
) -> SideBetAnalysis:
    """The value of each side bet on the next round, and the chance of each result. It needs 26 unseen cards."""
    request.state.analyses.spend(request)
    return await context.casino(request).analyses.run(analysis.side_bets, *body.shoe())


def _json_or_text(request: Request, situation: Situation, odds: Odds) -> Odds | Response:
    return PlainTextResponse(odds_text(odds, situation.rules.charlie_cards)) if headers.wants_text(request) else odds
