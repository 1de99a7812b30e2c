"""The lab's findings as JSON."""

import re
from collections.abc import Iterable
from typing import TypeVar

from blackjack.contract import lab as view
from blackjack.game.cards import VALUES, value_name
from blackjack.game.counting import System
from blackjack.lab.plan import Findings
from blackjack.lab.plays import IndexPlay
from blackjack.lab.removal import Removal

T = TypeVar("T")


def system(counted: System) -> view.CountSystem:
    return view.CountSystem(counted.name, counted.title, by_rank(counted.tags), counted.balanced)


def removal(found: Removal) -> view.Removal:
    return view.Removal(
        by_rank(found.effects), [view.Correlation(name, *both) for name, both in found.correlations.items()]
    )


def play(found: IndexPlay) -> view.IndexPlay:
    return view.IndexPlay(*found.place, found.move, found.instead_of, found.when, found.index, found.gain)


def simulation(found: Findings) -> view.Simulation:
    seed = found.plan.seed
    return view.Simulation(
        rounds=found.rounds,
        seed=int(seed) if re.fullmatch("0|-?[1-9][0-9]{0,14}", seed) else seed,
        bets={str(count): units for count, units in found.bets.items()},
        indices=list(map(play, found.plays)),
        ev=found.ev,
        error=found.error,
        sd=found.sd,
        average_bet=found.average_bet,
        edge=found.edge,
        score=found.score,
        n0=found.n0,
        risk_of_ruin=found.risk_of_ruin,
        counts=[view.AtCount(row.count, row.share, row.ev, row.sd) for row in found.counts],
    )


def by_rank(of_values: Iterable[T]) -> dict[str, T]:
    return dict(zip(map(value_name, VALUES), of_values, strict=True))
