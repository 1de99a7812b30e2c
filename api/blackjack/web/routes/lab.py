"""The lab: counts, effects of removal, index plays and simulations."""

import math
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, suppress
from typing import Annotated

import orjson
from fastapi import Body, Request, Response
from fastapi.sse import EventSourceResponse, format_sse_event
from starlette.types import Receive, Scope, Send

from blackjack.casino.laboratory import INDICES_COST
from blackjack.casino.refusals import CallerLeft, Full
from blackjack.contract.lab import CountSystems, IndexPlays, Removal, Simulation
from blackjack.game.counting import SYSTEMS
from blackjack.inputs.lab import IndexRequest, RemovalRequest, SimulationRequest
from blackjack.lab.plan import Findings
from blackjack.views import lab as views
from blackjack.web.following import STREAM_HEADERS
from blackjack.web.openapi.route_options import documented
from blackjack.web.request import context, headers, strict

router = strict.router("Lab")

# What each takes from an address's analyses for the minute.
_REMOVAL_COST, _ROUNDS_FOR_ONE = 10, 1_000_000
_PROBLEMS = ("too_many_requests", "unavailable")
_OR_STREAM = "With `Accept: text/event-stream` it comes several times a second, for the rounds so far."


@router.get("/counts", **documented())
async def list_counts() -> CountSystems:
    """The named counts, with their tags."""
    return CountSystems([views.system(system) for system in SYSTEMS.values()])


@router.post("/analysis/removal", **documented(*_PROBLEMS))
async def analyse_removal(
    request: Request, asked: Annotated[RemovalRequest, Body(default_factory=RemovalRequest)]
) -> Removal:
    """What taking a card of each rank from the shoe does to a round's value, and how well each count follows that."""
    request.state.analyses.spend(request, _REMOVAL_COST)
    return views.removal(await context.casino(request).laboratory.removal(asked.chosen_rules()))


@router.post("/analysis/indices", **documented(*_PROBLEMS))
async def analyse_indices(
    request: Request, asked: Annotated[IndexRequest, Body(default_factory=IndexRequest)]
) -> IndexPlays:
    """The counts at which another move beats basic strategy's, worked out for these rules and this count."""
    plays = await context.casino(request).laboratory.index_plays(asked.chosen_rules(), asked.count)
    return IndexPlays([views.play(play) for play in plays[: asked.limit]])


@router.post(
    "/simulations",
    response_model=Simulation,
    **documented(*_PROBLEMS, replies={200: {"description": f"What was found. {_OR_STREAM}"}}),
)
async def simulate(
    request: Request, asked: Annotated[SimulationRequest, Body(default_factory=SimulationRequest)]
) -> Simulation | Response:
    """Plays so many rounds with a count, index plays and bets. It stops if its caller leaves."""
    laboratory = context.casino(request).laboratory
    plan = asked.plan(laboratory.most_rounds)
    request.state.analyses.spend(request, INDICES_COST + math.ceil(plan.rounds / _ROUNDS_FOR_ONE))
    progress = laboratory.simulate(plan)
    found = await anext(progress)  # a refusal comes here, before any of a stream is sent
    if headers.wants_stream(request):
        return _Progress(found, progress)
    async for later in progress:
        found = later
    return views.simulation(found)


class _Progress(EventSourceResponse):
    """Frees the simulation's place at once. Starlette leaves a stream that is cut off to the garbage collector."""

    def __init__(self, first: Findings, progress: AsyncGenerator[Findings]) -> None:
        super().__init__(_messages(first, progress), headers=STREAM_HEADERS)
        self._progress = progress

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with aclosing(self._progress):
            await super().__call__(scope, receive, send)


async def _messages(first: Findings, progress: AsyncIterator[Findings]) -> AsyncIterator[bytes]:
    """One that is cut short just ends, with fewer rounds than were asked for."""
    yield _message(first)
    with suppress(CallerLeft, Full):
        async for found in progress:
            yield _message(found)


def _message(found: Findings) -> bytes:
    return format_sse_event(data_str=orjson.dumps(views.simulation(found)).decode(), id=str(found.rounds))
