"""The lab: effects of removal, index plays and simulations."""

import re
from collections.abc import Iterable, Iterator
from typing import TypeVar

from blackjack import lab
from blackjack.coach import TAUGHT_PLAYS
from blackjack.contract import lab as reply
from blackjack.game.cards import VALUES, value_name
from blackjack.game.counting import System
from blackjack.game.rules import Rules
from blackjack.inputs.base import InvalidInput
from blackjack.lab.plan import Plan, SimulationResult
from blackjack.lab.plays import IndexPlay
from blackjack.lab.removal import removal as effects_of_removal
from blackjack.use_cases.cells import missing_cells

T = TypeVar("T")

_SLICE_SECONDS = 0.2


def removal(rules: Rules) -> reply.Removal:
    result = effects_of_removal(rules)
    correlations = [reply.Correlation(name, *both) for name, both in result.correlations.items()]
    return reply.Removal(by_rank(result.effects), correlations)


def indices(rules: Rules, system: System, limit: int) -> reply.IndexPlays:
    return reply.IndexPlays([play_view(play) for play in lab.index_plays(rules.without_stakes, system)[:limit]])


def default_plays(rules: Rules, system: System) -> tuple[IndexPlay, ...]:
    """The index plays that the standard `counting` teaches."""
    return lab.index_plays(rules.without_stakes, system)[:TAUGHT_PLAYS]


def simulate(plan: Plan, threads: int) -> Iterator[reply.Simulation]:
    """Yields the results so far after each short slice of work. To stop early, stop iterating."""
    cells = [] if isinstance(plan.plays, int) else [play.cell for play in plan.plays]
    if missing := missing_cells(plan.rules, cells, "indices", main=True):
        raise InvalidInput(list(missing.values()))
    simulation = lab.prepare(plan)
    while not simulation.finished:
        yield _simulation_view(simulation.run(_SLICE_SECONDS, threads))


def play_view(play: IndexPlay) -> reply.IndexPlay:
    return reply.IndexPlay(
        *play.cell,
        move=play.move,
        instead_of=play.instead_of,
        when=play.when,
        index=play.index,
        gain=play.gain,
        if_allowed=list(play.if_allowed),
        unless_allowed=list(play.unless_allowed),
        condition=play.condition,
    )


def _simulation_view(found: SimulationResult) -> reply.Simulation:
    seed = found.plan.seed
    return reply.Simulation(
        rounds=found.rounds,
        seed=int(seed) if re.fullmatch("0|-?[1-9][0-9]{0,14}", seed) else seed,
        bets={str(count): units for count, units in found.bets.items()},
        indices=list(map(play_view, found.plays)),
        ev=found.ev,
        error=found.error,
        sd=found.sd,
        average_bet=found.average_bet,
        edge=found.edge,
        score=found.score,
        n0=found.n0,
        risk_of_ruin=found.risk_of_ruin,
        counts=[reply.AtCount(row.count, row.share, row.ev, row.sd) for row in found.counts],
    )


def by_rank(of_values: Iterable[T]) -> dict[str, T]:
    return dict(zip(map(value_name, VALUES), of_values, strict=True))
