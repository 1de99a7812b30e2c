"""The count, and hands to practise on."""

from typing import Annotated

from fastapi import Body, Query, Request

from blackjack.coach import PracticeKind
from blackjack.coach.practice import Lesson
from blackjack.contract.learning import Cells, Count, Practice
from blackjack.game.counting import DeckEstimate, System
from blackjack.game.tables import DEFAULT_TABLE, TABLES
from blackjack.inputs.base import ANY_CASE
from blackjack.inputs.games import MAX_SEED_LENGTH
from blackjack.inputs.practice import PracticeRequest
from blackjack.inputs.tables import TableName
from blackjack.use_cases import practice
from blackjack.web.openapi.route_options import GameId, documented
from blackjack.web.request import context, paging, strict
from blackjack.web.request.grading import GradingQuery, SystemQuery

router = strict.router("Learning")


@router.get("/games/{id}/count", **documented("not_found", token="if_owned"))
async def get_count(
    request: Request,
    game_id: GameId,
    system: SystemQuery,
    deck_estimate: Annotated[
        DeckEstimate, ANY_CASE, Query(description="How precisely the remaining decks are estimated.")
    ] = "exact",
) -> Count:
    """The count, and the ranks seen and unseen."""
    saved = await context.casino(request).play.get(await context.caller(request), game_id)
    return practice.count(saved.game, system, deck_estimate)


@router.get("/games/{id}/mistakes", **documented("not_found", "too_many_requests", token="if_owned"))
async def list_mistakes(request: Request, game_id: GameId, grading: GradingQuery) -> Practice:
    """Mistakes from the last 200 rounds under this game's rules, also in its owner's other games. Costliest first."""
    request.state.analyses.spend(request)
    casino = context.casino(request)
    rows = await casino.history.with_same_rules(await context.caller(request), game_id)
    graded = await casino.coaching.grade(rows, grading)
    return await casino.analyses.run(practice.past_mistakes, graded, grading, context.faces(request))


@router.get("/practice", **documented("too_many_requests", "unavailable"))
async def get_practice(
    request: Request,
    grading: GradingQuery,
    table: Annotated[TableName, Query(description="The table whose rules apply.")] = DEFAULT_TABLE,
    kind: Annotated[PracticeKind, ANY_CASE, Query(description="As in `POST /practice`.")] = "any",
    limit: paging.Limit = paging.DEFAULT_LIMIT,
    seed: Annotated[
        str | None, Query(max_length=MAX_SEED_LENGTH, description="The same seed gives the same questions.")
    ] = None,
) -> Practice:
    """Hands from a full shoe at a named table, each with its answer."""
    return await _practice(
        request, Lesson(TABLES[table].rules, kind, None, grading.standard), grading.system, limit, seed
    )


@router.post("/practice", **documented("too_many_requests", "unavailable"))
async def make_practice(
    request: Request, body: Annotated[PracticeRequest, Body(default_factory=PracticeRequest)]
) -> Practice:
    """Hands from a full shoe under any rules, each with its answer. The list is empty if no hand fits."""
    return await _practice(request, body.lesson(), body.count, body.limit, body.seed)


@router.get("/practice/cells", **documented())
async def list_practice_cells(
    dealer_cards_exposed: Annotated[bool, Query(description="Whether the table has that rule.")] = False,
) -> Cells:
    """The cells that `POST /practice` takes."""
    return practice.cells(dealer_cards_exposed=dealer_cards_exposed)


async def _practice(request: Request, lesson: Lesson, system: System, limit: int, seed: str | None) -> Practice:
    request.state.analyses.spend(request)
    casino = context.casino(request)
    if lesson.kind == "indices":
        await casino.laboratory.prepare_index_plays(lesson.rules, system)
    return await casino.analyses.run(practice.questions, lesson, system, limit, seed, context.faces(request))
