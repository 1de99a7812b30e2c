"""The lab's replies: counting systems, index plays, simulations and plans."""

import math
import re
from collections.abc import Iterable
from operator import attrgetter
from typing import TypeVar

from blackjack.contract import lab as reply
from blackjack.game.cards import VALUES, value_name
from blackjack.game.counting import System, from_halves
from blackjack.game.pack import pack_of
from blackjack.game.rule_string import rule_string
from blackjack.game.rules import RULES
from blackjack.lab.experiment import Budget, SimulationResult, at_count
from blackjack.lab.plays import IndexPlay
from blackjack.lab.trip import MINUTES_PER_TABLE_CHANGE, Trip, usual_pace
from blackjack.views.plan_summary import summary_of

T = TypeVar("T")


def by_rank(of_values: Iterable[T]) -> dict[str, T]:
    return dict(zip(map(value_name, VALUES), of_values, strict=True))


def count_view(system: System, spanish: bool) -> reply.CountSystem:
    fewest, most = RULES["decks"].range or (1, 1)
    starts = {str(decks): from_halves(system.start(pack_of(decks, spanish))) for decks in range(fewest, most + 1)}
    deck = pack_of(1, spanish)
    pivot = from_halves(system.tag_sum(deck.counts))
    return reply.CountSystem(system.name, system.title, by_rank(system.tags), system.is_balanced(deck), pivot, starts)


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


def simulation_view(found: SimulationResult) -> reply.Simulation:
    experiment, seed = found.experiment, found.experiment.seed
    low_score, high_score = found.extremes(attrgetter("score"))
    high_n0, low_n0 = found.extremes(attrgetter("n0"))
    high_risk, low_risk = found.extremes(attrgetter("risk_of_ruin"))
    return reply.Simulation(
        table=experiment.table,
        rule_string=rule_string(experiment.rules),
        count=count_view(experiment.system, experiment.rules.spanish_decks),
        rounds=found.rounds,
        seed=int(seed) if re.fullmatch("0|-?[1-9][0-9]{0,14}", seed) else seed,
        bets={str(count): bet for count, bet in found.bets.items()},
        boxes={str(count): boxes for count, boxes in experiment.boxes.items()},
        table_changes=found.table_changes,
        indices=list(map(play_view, found.plays)),
        unused=list(map(play_view, found.unused)),
        ev=found.ev,
        error=found.error,
        sd=found.sd,
        average_bet=found.average_bet,
        edge=found.edge,
        score=found.score,
        score_range=None if found.score is None else reply.Range(low_score or 0.0, high_score),
        n0=found.n0,
        n0_range=None if found.n0 is None else reply.Range(low_n0 or 0.0, high_n0),
        risk_of_ruin=found.risk_of_ruin,
        risk_of_ruin_range=None if low_risk is None else reply.Range(low_risk, high_risk),
        counts=[reply.AtCount(row.count, row.share, row.ev, row.sd) for row in found.counts],
    )


def plan_view(found: SimulationResult) -> reply.Plan:
    experiment, budget = found.experiment, found.experiment.bets
    assert isinstance(budget, Budget) and found.verdict
    pace, hours = float(experiment.rounds_per_hour or usual_pace(found)), float(experiment.hours)
    trip = Trip(hours * pace * found.ev, math.sqrt(hours * pace) * found.sd)
    changes_cost = experiment.leave_below is not None and not experiment.rounds_per_hour
    plan = reply.Plan(
        verdict=found.verdict,
        summary="",
        **vars(simulation_view(found)),
        bankroll=float(budget.bankroll),
        rounds_per_hour=pace,
        minutes_per_table_change=float(MINUTES_PER_TABLE_CHANGE * changes_cost),
        share_played=round(math.fsum(row.share for row in found.counts if at_count(found.bets, row.count)), 12),
        win_per_hour=pace * found.ev,
        error_per_hour=pace * found.error,
        sd_per_hour=math.sqrt(pace) * found.sd,
        trip=reply.Trip(hours, trip.win, trip.sd, trip.chance_behind, trip.risk(budget.bankroll)),
        target_risk=budget.target_risk,
        bankroll_needed=math.ceil(found.sd**2 / found.ev / budget.kelly_share) if found.ev > 0 else None,
    )
    plan.summary = summary_of(plan, experiment, budget)
    return plan
