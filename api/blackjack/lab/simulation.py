"""Runs a simulation. Its rounds are split into blocks with their own seeds, so the result is independent of threads."""

import hashlib
import math
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Lock

import numpy as np

from blackjack.game.money import ONE_CHIP
from blackjack.lab.lookup_arrays import lookup_arrays_for
from blackjack.lab.plan import AtCount, Plan, SimulationResult
from blackjack.lab.plays import IndexPlay
from blackjack.lab.ramps import best_ramp, bets_at
from blackjack.lab.rounds import Tallies, play_rounds
from blackjack.odds.hands import Floats

_BATCHES, _MIN_BATCHES = 256, 32
_MIN_BLOCK, _MAX_BLOCK = 2**12, 2**17
"""In rounds. A block starts a new shoe and stops mid-shoe, so it must span many shoes, yet take only milliseconds."""
_NO_LOG = np.zeros((0, 1), np.int64)


class Simulation:
    def __init__(self, plan: Plan, plays: tuple[IndexPlay, ...]) -> None:
        self._plan, self._plays = plan, plays
        self._arrays = lookup_arrays_for(plan.rules, plan.system, plan.estimate, plays)
        self._block = min(max(math.ceil(plan.rounds / _BATCHES), _MIN_BLOCK), _MAX_BLOCK)
        self._started = 0
        # Integers give the same sum in any order, unlike floats.
        self._batches: Tallies = np.zeros((_BATCHES, len(self._arrays.levels), 3), np.int64)
        self._lock = Lock()

    @property
    def finished(self) -> bool:
        return self._started * self._block >= self._plan.rounds

    def run(self, seconds: float, threads: int) -> SimulationResult:
        """Simulate for about `seconds` more, and return the results so far. All its threads end before it returns."""
        stop = time.monotonic() + seconds
        with ThreadPoolExecutor(threads, "simulation") as pool:
            for running in [pool.submit(self._play_until, stop) for _ in range(threads)]:
                running.result()
        return self._findings()

    def _play_until(self, stop: float) -> None:
        while (block := self._take_block()) is not None:
            seed = hashlib.sha256(f"{block}:{self._plan.seed}".encode()).digest()[:8]
            rounds, tallies = min(self._block, self._plan.rounds - block * self._block), np.zeros_like(self._batches[0])
            play_rounds(self._arrays, self._plan.others, rounds, np.uint64(int.from_bytes(seed)), tallies, _NO_LOG)
            with self._lock:
                self._batches[block % _BATCHES] += tallies
            if time.monotonic() >= stop:
                return

    def _take_block(self) -> int | None:
        with self._lock:
            if self.finished:
                return None
            self._started += 1
            return self._started - 1

    def _findings(self) -> SimulationResult:
        tallies = self._batches.sum(axis=0)
        seen = np.flatnonzero(tallies[:, 0])
        counts, rounds, unit = seen - len(tallies) // 2, int(tallies[:, 0].sum()), ONE_CHIP.tenths
        shares, wins, squares = (tallies[seen] / [rounds, rounds * unit, rounds * unit**2]).T
        ramp = self._plan.bets
        ramp = best_ramp(counts, wins, squares, ramp) if isinstance(ramp, int) else ramp
        bets = bets_at(ramp, counts)
        ev = float(bets @ wins)
        sd = _standard_deviation(float(bets**2 @ squares), ev)
        by_count = [
            AtCount(count, share, win / share, _standard_deviation(square / share, win / share))
            for count, share, win, square in zip(
                *(column.tolist() for column in (counts, shares, wins, squares)), strict=True
            )
        ]
        error = self._standard_error(self._batches[:, seen, 1] @ bets / unit, ev) or sd / math.sqrt(rounds)
        average_bet = float(bets @ tallies[seen, 0]) / rounds
        return SimulationResult(self._plan, rounds, ramp, self._plays, ev, error, sd, average_bet, by_count)

    def _standard_error(self, won: Floats, ev: float) -> float | None:
        """The standard error from batch means, since rounds of one shoe are correlated. None with too few batches."""
        rounds = self._batches[:, :, 0].sum(axis=1)
        if (batches := np.count_nonzero(rounds)) < _MIN_BATCHES:
            return None
        return math.sqrt(((won - ev * rounds) ** 2).sum() * batches / (batches - 1)) / int(rounds.sum())


def _standard_deviation(mean_square: float, mean: float) -> float:
    return math.sqrt(max(mean_square - mean**2, 0.0))
