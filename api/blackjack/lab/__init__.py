"""What a game is worth to a card counter: index plays and simulations. `docs/lab.md` explains the methods.

NumPy and Numba are loaded on first use, and the simulator is compiled only when a simulation is first run.
"""

import os
from functools import partial
from threading import Lock
from typing import TYPE_CHECKING

from cachetools import LRUCache, cached

from blackjack import compiled, odds
from blackjack.game.counting import System
from blackjack.game.rules import Rules
from blackjack.lab.conditions import with_conditions
from blackjack.lab.experiment import Experiment
from blackjack.lab.play_lists import completed, listed_plays
from blackjack.lab.plays import IndexPlay
from blackjack.odds.chart import Sheet
from blackjack.odds.own_chart import with_own_chart

if TYPE_CHECKING:
    from blackjack.lab.simulation import Simulation


_PLAYS_CACHE: LRUCache[tuple[Rules, System], tuple[IndexPlay, ...]] = LRUCache(256)
_PLAYS_LOCK = Lock()


def cached_index_plays(rules: Rules, system: System) -> tuple[IndexPlay, ...] | None:
    """The result of `index_plays` if it is cached, and otherwise None."""
    with _PLAYS_LOCK:
        return _PLAYS_CACHE.get((rules, system))


@cached(_PLAYS_CACHE, key=lambda rules, system: (rules, system), lock=_PLAYS_LOCK)
def index_plays(rules: Rules, system: System) -> tuple[IndexPlay, ...]:
    """Every index play with a positive gain, most valuable first."""
    odds.warm_up()
    from blackjack.lab.indices import find_plays

    return with_conditions(find_plays(rules, system), odds.basic_strategy(rules).sheets[-1])


def prepare(experiment: Experiment) -> "Simulation":
    odds.warm_up()
    compiled.load("blackjack.lab.simulation")
    from blackjack.lab.simulation import Simulation

    strategy = with_own_chart(odds.basic_strategy(experiment.rules.without_stakes), experiment.chart)
    main = strategy.sheets[-1]
    return Simulation(experiment, strategy, with_conditions(_chosen_plays(experiment, main), main))


def _chosen_plays(experiment: Experiment, sheet: Sheet) -> tuple[IndexPlay, ...]:
    rules, chosen = experiment.rules, experiment.plays
    computed = partial(index_plays, rules.without_stakes, experiment.system)
    if isinstance(chosen, str):
        return listed_plays(chosen, computed())
    if isinstance(chosen, int):
        return computed()[:chosen] if chosen else ()
    return tuple(completed(play, rules, sheet, computed) for play in chosen)


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
