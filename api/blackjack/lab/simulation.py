"""Runs a simulation. Bets that it chooses are fitted to rounds of their own, so the results do not flatter them."""

import math
from functools import cached_property

from blackjack.lab import sizing
from blackjack.lab.blocks import Blocks, Sample
from blackjack.lab.experiment import AtCount, Budget, Experiment, Ramp, SimulationResult
from blackjack.lab.lookup_arrays import lookup_arrays_for
from blackjack.lab.plays import IndexPlay
from blackjack.lab.ramps import Curve, best_ramp, bets_at
from blackjack.lab.smoothing import smoothed
from blackjack.lab.verdict import verdict_on
from blackjack.odds import BasicStrategy

_MIN_FITTING, _MAX_FITTING = 1_000_000, 20_000_000
_SPREAD_FITTING = 0.2
"""A spread is fitted to this share of the requested rounds. A plan uses the full number, to size each edge."""


class Simulation:
    def __init__(self, experiment: Experiment, strategy: BasicStrategy, plays: tuple[IndexPlay, ...]) -> None:
        arrays = lookup_arrays_for(
            experiment.rules.without_stakes, experiment.system, experiment.estimate, plays, strategy
        )
        self._experiment, self._plays = experiment, plays
        self._unused = tuple(plays[number] for number in arrays.unused_plays)
        self._fitting = Blocks(experiment, arrays, _fitting_rounds(experiment), "fitting")
        self._judging = Blocks(experiment, arrays, experiment.rounds)

    @property
    def finished(self) -> bool:
        return self._judging.finished

    def run(self, seconds: float, threads: int) -> SimulationResult | None:
        """Simulate for about `seconds` more, and return the results so far. There are none until bets are fitted."""
        if not self._fitting.finished:
            self._fitting.play(seconds, threads)
            if not self._fitting.finished:
                return None
        self._judging.play(seconds, threads)
        sample, bets = self._judging.sample(), self._experiment.bets
        if isinstance(bets, Budget):
            return self._planned(sample, bets)
        return self._result(sample, best_ramp(self._curve, bets) if isinstance(bets, int) else bets)

    @cached_property
    def _fitted(self) -> Sample:
        return self._fitting.sample()

    @cached_property
    def _curve(self) -> Curve:
        sample = self._fitted
        by_count = sample.rounds.sum(axis=0), sample.wins.sum(axis=0), sample.squares.sum(axis=0)
        return smoothed(sample.counts, bets_at(self._experiment.boxes, sample.counts), *by_count)

    def _planned(self, sample: Sample, budget: Budget) -> SimulationResult:
        if budget.risk is None:
            result = self._result(sample, sizing.kelly_ramp(self._curve, budget))
        else:
            wins, squares = (sums.sum(axis=0) / sample.rounds.sum() for sums in (sample.wins, sample.squares))
            judged = Curve(sample.counts, wins, squares)
            result = self._result(sample, sizing.ramp_for_risk(self._curve, judged, budget))
        return result._replace(verdict=verdict_on(result, budget, self._curve, [self._fitted, sample]))

    def _result(self, sample: Sample, ramp: Ramp) -> SimulationResult:
        bets, boxes = bets_at(ramp, sample.counts), bets_at(self._experiment.boxes, sample.counts)
        rounds, total = sample.rounds.sum(axis=0), int(sample.rounds.sum())
        columns = sample.counts, rounds / total, sample.wins.sum(axis=0) / rounds, sample.squares.sum(axis=0) / rounds
        ev, error = sample.mean_and_error(bets)
        return SimulationResult(
            experiment=self._experiment,
            rounds=total,
            bets=ramp,
            ev=ev,
            error=error,
            sd=sample.sd(bets),
            average_bet=float(bets * boxes @ rounds) / total,
            counts=[
                AtCount(count, share, mean, math.sqrt(max(square - mean**2, 0.0)))
                for count, share, mean, square in zip(*(column.tolist() for column in columns), strict=True)
            ],
            table_changes=sample.table_changes / total,
            plays=self._plays,
            unused=self._unused,
        )


def _fitting_rounds(experiment: Experiment) -> int:
    if not isinstance(experiment.bets, int | Budget):
        return 0
    share = 1 if isinstance(experiment.bets, Budget) else _SPREAD_FITTING
    return min(max(round(share * experiment.rounds), _MIN_FITTING), _MAX_FITTING)
