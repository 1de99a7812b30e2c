"""Reviews, the count and practice."""

from typing import Annotated

from fastapi import Path, Query, Request

from blackjack.coach.count import count_of
from blackjack.coach.practice import Kind
from blackjack.contract.learning import Count, Practice, Review, RoundReview
from blackjack.game.counting import HI_LO, DeckEstimate
from blackjack.game.tables import DEFAULT_TABLE, TABLES
from blackjack.inputs.base import ANY_CASE, blaming
from blackjack.inputs.counts import read_system
from blackjack.inputs.tables import TableName
from blackjack.web.openapi.route_options import GameId, documented
from blackjack.web.request import context, paging, strict
from blackjack.web.views import learning as views

router = strict.router("Learning")

RoundNumber = Annotated[int, Path(alias="round", description="The round's number in its game.")]
_OF_A_GAME = documented("not_found", "too_many_requests", token="if_owned")


@router.get("/games/{id}/rounds/{round}/review", **_OF_A_GAME)
async def review_round(request: Request, game_id: GameId, number: RoundNumber) -> RoundReview:
    """Each decision of a finished round, with the odds as they were then."""
    request.state.analyses.spend(request)
    review = await context.casino(request).history.review_round(await context.caller(request), game_id, number)
    return views.round_review(review, context.faces(request))


@router.get("/games/{id}/review", **_OF_A_GAME)
async def review_game(request: Request, game_id: GameId) -> Review:
    """The game's last 200 rounds: mistakes, their cost, and luck beside skill."""
    request.state.analyses.spend(request)
    reviews = await context.casino(request).history.review_game(await context.caller(request), game_id)
    return views.summary(reviews, context.faces(request))


@router.get("/me/rounds/{id}/{round}/review", **documented("not_found", "too_many_requests", token="always"))
async def review_my_round(request: Request, game_id: GameId, number: RoundNumber) -> RoundReview:
    """One of one's ranked rounds, also after its game has gone."""
    request.state.analyses.spend(request)
    review = await context.casino(request).history.review_ranked_round(await context.player(request), game_id, number)
    return views.round_review(review, context.faces(request))


@router.get("/me/review", **documented("too_many_requests", token="always"))
async def review_me(request: Request) -> Review:
    """One's last 200 ranked rounds, from any game."""
    request.state.analyses.spend(request)
    reviews = await context.casino(request).history.review_player(await context.player(request))
    return views.summary(reviews, context.faces(request))


@router.get("/games/{id}/count", **documented("not_found", token="if_owned"))
async def get_count(
    request: Request,
    game_id: GameId,
    count: Annotated[
        str, Query(description='A name from `GET /counts`, or tags as JSON: `{"A": -1, "2": 1, …}`.')
    ] = HI_LO.name,
    deck_estimate: Annotated[
        DeckEstimate, ANY_CASE, Query(description="How closely the decks left are judged.")
    ] = "exact",
) -> Count:
    """The count, and the ranks seen and unseen."""
    with blaming("count"):
        system = read_system(count)
    saved = await context.casino(request).play.look(await context.caller(request), game_id)
    return views.count(count_of(saved.game, system, deck_estimate))


@router.get("/practice", **documented("too_many_requests", "unavailable"))
async def get_practice(
    request: Request,
    table: Annotated[TableName, Query(description="Whose rules to answer by.")] = DEFAULT_TABLE,
    kind: Annotated[Kind, ANY_CASE, Query(description="`close`: the two best moves nearly tie.")] = "any",
    limit: paging.Limit = paging.DEFAULT_LIMIT,
    seed: Annotated[str | None, Query(max_length=200, description="The same seed gives the same questions.")] = None,
) -> Practice:
    """Opening hands from a full shoe, each with its answer."""
    request.state.analyses.spend(request)
    questions = await context.casino(request).analyst.practice(TABLES[table].rules, kind, limit, seed)
    return Practice([views.question(question, context.faces(request)) for question in questions])
