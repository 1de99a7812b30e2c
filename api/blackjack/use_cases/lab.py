"""The lab: effects of removal, index plays, simulations and plans."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from blackjack import lab
from blackjack.coach import TAUGHT_PLAYS
from blackjack.contract import lab as reply
from blackjack.game.counting import System
from blackjack.game.rule_string import rule_string
from blackjack.game.rules import Rules
from blackjack.inputs.base import InvalidInput
from blackjack.lab.experiment import Experiment, SimulationResult
from blackjack.lab.plays import IndexPlay
from blackjack.lab.removal import removal as effects_of_removal
from blackjack.use_cases.cells import missing_cells
from blackjack.views.lab import by_rank, plan_view, play_view, simulation_view

T = TypeVar("T")

_SLICE_SECONDS = 0.2


def removal(table: str, rules: Rules) -> reply.Removal:
    result = effects_of_removal(rules.without_stakes)
    return reply.Removal(
        by_rank(result.effects),
        [reply.Correlation(name, *both) for name, both in result.correlations.items()],
        [reply.SideBetRemoval(name, ev, dict(effects)) for name, ev, effects in result.side_bets],
        table=table,
        rule_string=rule_string(rules),
    )


def indices(table: str, rules: Rules, system: System, limit: int) -> reply.IndexPlays:
    plays = lab.index_plays(rules.without_stakes, system)[:limit]
    return reply.IndexPlays(list(map(play_view, plays)), table=table, rule_string=rule_string(rules))


def default_plays(rules: Rules, system: System) -> tuple[IndexPlay, ...]:
    """The index plays that the standard `counting` teaches."""
    return lab.index_plays(rules.without_stakes, system)[:TAUGHT_PLAYS]


def simulate(experiment: Experiment, threads: int) -> Iterator[reply.Simulation | None]:
    """Yields the results so far after each short slice of work, or None while the bets are being fitted.

    To stop early, stop iterating.
    """
    return _slices(experiment, threads, simulation_view)


def plan(experiment: Experiment, threads: int) -> Iterator[reply.Plan | None]:
    """Like `simulate`, for an experiment with a budget."""
    return _slices(experiment, threads, plan_view)


def _slices(experiment: Experiment, threads: int, view: Callable[[SimulationResult], T]) -> Iterator[T | None]:
    cells = [play.cell for play in experiment.plays] if isinstance(experiment.plays, tuple) else []
    if missing := missing_cells(experiment.rules.without_stakes, cells, "indices", main=True):
        # Many plays may share a missing row or column, so each message is reported only for the first.
        first_with_message = {error["message"]: error for error in reversed(missing.values())}
        raise InvalidInput(list(first_with_message.values()))
    simulation = lab.prepare(experiment)
    while not simulation.finished:
        result = simulation.run(_SLICE_SECONDS, threads)
        yield view(result) if result else None
