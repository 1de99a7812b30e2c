"""Reviews of past moves: one round, the last 200, and progress over time."""

from typing import Annotated

from fastapi import Path, Query, Request

from blackjack.coach.grading import Grading
from blackjack.contract.learning import Progress, Review, RoundReview
from blackjack.storage.rounds import RoundRow
from blackjack.use_cases import reviews
from blackjack.views import learning as views
from blackjack.views.learning import Graded
from blackjack.web.openapi.route_options import GameId, documented
from blackjack.web.request import context, paging, strict
from blackjack.web.request.grading import GradingQuery

router = strict.router("Learning")

RoundNumber = Annotated[int, Path(alias="round", description="The round's number in its game.")]
_GAME_ROUTE = documented("not_found", "too_many_requests", token="if_owned")
_MAX_DAYS = 36_600


@router.get("/games/{id}/decisions", **_GAME_ROUTE)
async def list_decisions(request: Request, game_id: GameId, grading: GradingQuery) -> RoundReview:
    """The player's decisions so far in the round on the table, finished or not."""
    casino = context.casino(request)
    saved = await casino.play.get(await context.caller(request), game_id)
    grader = await casino.coaching.grader(grading, saved.game.rules)
    return await casino.hints.run(reviews.current_round, saved, grader, context.faces(request))


@router.get("/games/{id}/rounds/{round}/review", **_GAME_ROUTE)
async def review_round(request: Request, game_id: GameId, number: RoundNumber, grading: GradingQuery) -> RoundReview:
    """Each decision of a finished round, with the odds as they were then."""
    row = await context.casino(request).history.round_of_game(await context.caller(request), game_id, number)
    [graded] = await _graded(request, [row], grading)
    return views.round_review(graded, context.faces(request))


@router.get("/games/{id}/review", **_GAME_ROUTE)
async def review_game(
    request: Request, game_id: GameId, grading: GradingQuery, since_new: paging.SinceNew = False
) -> Review:
    """The game's last 200 rounds: mistakes, their cost, and luck versus skill."""
    history, caller = context.casino(request).history, await context.caller(request)
    rows = await history.of_game(caller, game_id, None, reviews.REVIEWED_ROUNDS, since_new=since_new)
    return views.summary(await _graded(request, rows, grading), context.faces(request))


@router.get("/me/rounds/{id}/{round}/review", **documented("not_found", "too_many_requests", token="always"))
async def review_my_round(request: Request, game_id: GameId, number: RoundNumber, grading: GradingQuery) -> RoundReview:
    """One of the player's rounds, even if its game has been deleted."""
    row = await context.casino(request).history.round_of_player(await context.player(request), game_id, number)
    [graded] = await _graded(request, [row], grading)
    return views.round_review(graded, context.faces(request))


@router.get("/me/review", **documented("too_many_requests", token="always"))
async def review_me(request: Request, grading: GradingQuery, custom: paging.Custom = False) -> Review:
    """The player's last 200 ranked rounds, from any game."""
    history, player = context.casino(request).history, await context.player(request)
    rows = await history.of_player(player, None, reviews.REVIEWED_ROUNDS, custom=custom)
    return views.summary(await _graded(request, rows, grading), context.faces(request))


@router.get("/me/progress", **documented("too_many_requests", token="always"))
async def get_progress(
    request: Request,
    grading: GradingQuery,
    days: Annotated[
        int | None, Query(ge=1, le=_MAX_DAYS, description="The last days up to today. The default is all.")
    ] = None,
) -> Progress:
    """The player's mistakes by day and by cell of the chart, over all rounds with shuffled cards."""
    request.state.analyses.spend(request)
    return views.progress(await context.casino(request).progress.of(await context.player(request), grading, days))


async def _graded(request: Request, rows: list[RoundRow], grading: Grading) -> list[Graded]:
    request.state.analyses.spend(request)
    return await context.casino(request).coaching.grade(rows, grading)
