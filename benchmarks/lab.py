"""The lab's speed: CPU time on one core, and how the simulator scales to all cores."""

import math
import time
from dataclasses import replace
from functools import partial
from statistics import median

from benchmarks.odds import RULES, VARIANTS, median_of, milliseconds, whole_shoe_milliseconds
from blackjack import lab
from blackjack.game.counting import HI_LO
from blackjack.game.game import Game
from blackjack.game.seat import SOLO
from blackjack.game.situation import situation_in
from blackjack.game.tables import TABLES
from blackjack.lab.experiment import Experiment
from blackjack.odds import basic_strategy

ROUNDS, ENGINE_ROUNDS, REPEATS = 20_000_000, 5000, 5
USUAL = Experiment("vegas-strip", RULES, ROUNDS, "1", plays=18, bets={0: 1, 2: 4, 3: 8, 4: 12})


def play_with_engine() -> None:
    game, strategy = Game.start(RULES, b"benchmark"), basic_strategy(RULES)
    for _ in range(ENGINE_ROUNDS):
        game = game.act(SOLO, "deal")
        while round_ := game.open_round:
            game = game.act(SOLO, strategy.move(situation_in(RULES, round_)))


def simulation_milliseconds(experiment: Experiment) -> float:
    return milliseconds(partial(lab.prepare(experiment).run, math.inf, 1))


def cost_of(experiment: Experiment) -> float:
    """Its time as a multiple of the usual simulation's, measured in turns."""
    return median(simulation_milliseconds(experiment) / simulation_milliseconds(USUAL) for _ in range(REPEATS))


def rounds_per_second(threads: int) -> float:
    """In wall-clock time, run in slices as the command runs it."""
    simulation, start = lab.prepare(USUAL._replace(rounds=threads * ROUNDS)), time.perf_counter()
    while not simulation.finished:
        simulation.run(0.2, threads)
    return threads * ROUNDS / (time.perf_counter() - start)


def main() -> None:
    rates, ratios = [], []
    for _ in range(REPEATS):
        rates.append(ROUNDS / simulation_milliseconds(USUAL))
        ratios.append(rates[-1] / (ENGINE_ROUNDS / milliseconds(play_with_engine)))
    rate, ratio = median(rates) / 1e3, median(ratios)
    print(f"six decks, Hi-Lo, 18 plays  {rate:6.1f} M rounds a second, {ratio:,.0f} times the engine")

    for table in VARIANTS:
        share = 1 / cost_of(USUAL._replace(rules=TABLES[table].rules))
        print(f"the same at {table:16}{share:6.2f} of that rate (target 0.5)")

    print(f"the same with two boxes     {cost_of(USUAL._replace(boxes={0: 2})):6.2f} times the cost (target 1.8)")
    print(f"two boxes from +2           {cost_of(USUAL._replace(boxes={0: 1, 2: 2})):6.2f} times the cost")
    print(f"leaving below -1            {cost_of(USUAL._replace(leave_below=-1)):6.2f} times the cost")
    print(f"finding a spread of 12      {cost_of(USUAL._replace(bets=12)):6.2f} times the cost")

    share = median(rounds_per_second(lab.cores()) / rounds_per_second(1) / lab.cores() for _ in range(REPEATS))
    print(f"the same on {lab.cores()} cores         {share:6.2f} of one core's rate for each (target 0.9)")

    shoe = whole_shoe_milliseconds()
    plays = median_of(partial(lab.index_plays, replace(RULES, max_bet=bet), HI_LO) for bet in range(1, REPEATS + 2))
    print(f"all of a table's index plays {plays:5.0f} ms, {plays / shoe:.0f} times analyse_shoe (target 40)")


if __name__ == "__main__":
    main()
