"""The lab: counts, effects of removal, index plays, simulations and plans."""

import math
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, suppress
from typing import Annotated

import orjson
from fastapi import Body, Query, Request, Response
from fastapi.sse import EventSourceResponse, format_sse_event
from starlette.types import Receive, Scope, Send

from blackjack.casino.laboratory import INDICES_COST, UseCase
from blackjack.contract.lab import CountSystems, IndexPlays, Plan, Removal, Simulation
from blackjack.inputs.lab import IndexRequest, PlanRequest, RemovalRequest, SimulationRequest
from blackjack.use_cases import catalogue, lab
from blackjack.use_cases.errors import CallerDisconnected, ServerBusy
from blackjack.web.following import STREAM_HEADERS
from blackjack.web.openapi.route_options import documented
from blackjack.web.request import context, headers, strict

router = strict.router("Lab")

# Costs against an address's limit of analyses a minute.
_REMOVAL_COST, _ROUNDS_PER_ANALYSIS = 10, 1_000_000
_PROBLEMS = ("too_many_requests", "unavailable")
_OR_STREAM = {
    200: {"description": "The results. With `Accept: text/event-stream`, those so far are sent several times a second."}
}


@router.get("/counts", **documented())
async def list_counts(
    spanish_decks: Annotated[bool, Query(description="Whether the decks have no 10s.")] = False,
) -> CountSystems:
    """The named counts, with their tags."""
    return catalogue.counts(spanish_decks=spanish_decks)


@router.post("/analysis/removal", **documented(*_PROBLEMS))
async def analyse_removal(
    request: Request, body: Annotated[RemovalRequest, Body(default_factory=RemovalRequest)]
) -> Removal:
    """The effect on a round's value of removing one card of each rank, and each count's correlation with those."""
    request.state.analyses.spend(request, _REMOVAL_COST)
    return await context.casino(request).laboratory.queue.run(lab.removal, body.chosen_table(), body.chosen_rules())


@router.post("/analysis/indices", **documented(*_PROBLEMS))
async def analyse_indices(
    request: Request, body: Annotated[IndexRequest, Body(default_factory=IndexRequest)]
) -> IndexPlays:
    """The counts at which another move beats basic strategy's, computed for these rules and this count."""
    rules = body.chosen_rules()
    await context.casino(request).laboratory.prepare_index_plays(rules, body.count)
    return lab.indices(body.chosen_table(), rules, body.count, body.limit)


@router.post("/simulations", response_model=Simulation, **documented(*_PROBLEMS, replies=_OR_STREAM))
async def simulate(
    request: Request, body: Annotated[SimulationRequest, Body(default_factory=SimulationRequest)]
) -> Simulation | Response:
    """Simulates play with a count, index plays and bets. It stops if the caller disconnects."""
    return await _run(request, lab.simulate, body)


@router.post("/plans", response_model=Plan, **documented(*_PROBLEMS, replies=_OR_STREAM))
async def plan(request: Request, body: PlanRequest) -> Simulation | Response:
    """Chooses the bets for a bankroll, and gives their win an hour and risk. It stops if the caller disconnects."""
    return await _run(request, lab.plan, body)


async def _run(request: Request, use_case: UseCase, body: SimulationRequest | PlanRequest) -> Simulation | Response:
    casino = context.casino(request)
    request.state.analyses.spend(request)  # for reading the body's files, which may be refused
    experiment = await casino.analyses.run(body.experiment, casino.laboratory.max_rounds)
    request.state.analyses.spend(request, INDICES_COST - 1 + math.ceil(experiment.rounds / _ROUNDS_PER_ANALYSIS))
    progress = casino.laboratory.run(use_case, experiment)
    result = await anext(progress)  # a refusal comes here, before any of a stream is sent
    if headers.wants_stream(request):
        return _Progress(result, progress)
    async for later in progress:
        result = later
    return result


class _Progress(EventSourceResponse):
    """Frees the simulation's slot at once. Starlette would leave an interrupted stream to the garbage collector."""

    def __init__(self, first: Simulation, progress: AsyncGenerator[Simulation]) -> None:
        super().__init__(_messages(first, progress), headers=STREAM_HEADERS)
        self._progress = progress

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with aclosing(self._progress):
            await super().__call__(scope, receive, send)


async def _messages(first: Simulation, progress: AsyncIterator[Simulation]) -> AsyncIterator[bytes]:
    """An interrupted simulation just ends, with fewer rounds than were requested."""
    yield _message(first)
    with suppress(CallerDisconnected, ServerBusy):
        async for result in progress:
            yield _message(result)


def _message(result: Simulation) -> bytes:
    return format_sse_event(data_str=orjson.dumps(result).decode(), id=str(result.rounds))
