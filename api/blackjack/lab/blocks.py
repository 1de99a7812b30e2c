"""Plays an experiment's rounds in blocks with their own seeds, so that the result is independent of threads."""

import hashlib
import math
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Lock
from typing import NamedTuple

import numpy as np

from blackjack.game.money import ONE_CHIP
from blackjack.lab.experiment import Experiment
from blackjack.lab.lookup_arrays import LookupArrays
from blackjack.lab.ramps import bets_at
from blackjack.lab.rounds import Seating, Tallies, play_rounds
from blackjack.odds.hands import Floats, Integers

_BATCHES, _MIN_BATCHES = 256, 32
_MIN_BLOCK, _MAX_BLOCK = 2**12, 2**17
"""In rounds. A block starts a new shoe and stops mid-shoe, so it must span many shoes, yet take only milliseconds."""
_NO_LOG = np.zeros((0, 1), np.int64)


class Sample(NamedTuple):
    """The rounds so far, by batch and by the counts that came up, for a bet of 1 on each box."""

    counts: Integers
    rounds: Integers
    wins: Floats
    squares: Floats
    table_changes: int

    def mean_and_error(self, bets: Floats) -> tuple[float, float]:
        """The error comes from the batches, since rounds of one shoe are correlated, unless there are too few."""
        won, rounds = self.wins @ bets, self.rounds.sum(axis=1)
        total, batches = int(rounds.sum()), np.count_nonzero(rounds)
        mean = float(won.sum()) / total
        if batches < _MIN_BATCHES:
            return mean, self.sd(bets) / math.sqrt(total)
        return mean, math.sqrt(((won - mean * rounds) ** 2).sum() * batches / (batches - 1)) / total

    def sd(self, bets: Floats) -> float:
        total = self.rounds.sum()
        return math.sqrt(max((self.squares @ bets**2).sum() / total - ((self.wins @ bets).sum() / total) ** 2, 0.0))


def seating_for(experiment: Experiment, arrays: LookupArrays) -> Seating:
    highest = len(arrays.levels) // 2
    boxes = bets_at(experiment.boxes, np.arange(-highest, highest + 1)).astype(np.uint8)
    leave_below = 0 if experiment.leave_below is None else max(experiment.leave_below + highest, 0)
    return Seating(experiment.others, boxes, leave_below)


class Blocks:
    def __init__(self, experiment: Experiment, arrays: LookupArrays, rounds: int, series: str = "") -> None:
        """Each `series` has cards of its own from the same seed."""
        self._arrays, self._seating = arrays, seating_for(experiment, arrays)
        self._rounds, self._seed = rounds, f"{series}:{experiment.seed}"
        self._block = min(max(math.ceil(rounds / _BATCHES), _MIN_BLOCK), _MAX_BLOCK)
        self._started = self._table_changes = 0
        # Integers give the same sum in any order, unlike floats.
        self._batches: Tallies = np.zeros((_BATCHES, len(arrays.levels), 3), np.int64)
        self._lock = Lock()

    @property
    def finished(self) -> bool:
        return self._started * self._block >= self._rounds

    def play(self, seconds: float, threads: int) -> None:
        """Play for about `seconds` more. All its threads end before it returns."""
        stop = time.monotonic() + seconds
        with ThreadPoolExecutor(threads, "simulation") as pool:
            for running in [pool.submit(self._play_until, stop) for _ in range(threads)]:
                running.result()

    def sample(self) -> Sample:
        seen, unit = np.flatnonzero(self._batches[:, :, 0].sum(axis=0)), ONE_CHIP.tenths
        rounds, wins, squares = np.moveaxis(self._batches[:, seen], -1, 0)
        return Sample(seen - len(self._arrays.levels) // 2, rounds, wins / unit, squares / unit**2, self._table_changes)

    def _play_until(self, stop: float) -> None:
        while (block := self._take_block()) is not None:
            seed = np.uint64(int.from_bytes(hashlib.sha256(f"{block}{self._seed}".encode()).digest()[:8]))
            rounds, tallies = min(self._block, self._rounds - block * self._block), np.zeros_like(self._batches[0])
            table_changes = play_rounds(self._arrays, self._seating, rounds, seed, tallies, _NO_LOG)
            with self._lock:
                self._batches[block % _BATCHES] += tallies
                self._table_changes += table_changes
            if time.monotonic() >= stop:
                return

    def _take_block(self) -> int | None:
        with self._lock:
            if self.finished:
                return None
            self._started += 1
            return self._started - 1
