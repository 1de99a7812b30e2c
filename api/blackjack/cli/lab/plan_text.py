"""Formats a plan as text: the answer, then the bets, then the figures."""

from itertools import zip_longest

from blackjack.cli.columns import columns, labelled, wrapped
from blackjack.cli.lab import simulation_text as shared
from blackjack.contract.lab import Plan
from blackjack.plain_text import number_of
from blackjack.views.figures import percentage, rounded
from blackjack.views.lab_words import steps_of
from blackjack.views.ranking import PlannedGame

_ROUGHLY = 0.03
"""The margin of a figure that has none in the reply, as a share of it. It leaves two or three digits."""


def plan_text(game: PlannedGame) -> str:
    plan = game.plan
    figures = _figures(game) if plan.average_bet else {}
    setting = {
        "Table": f"{game.name}. Bets are from {game.min_bet:,} to {game.max_bet:,}",
        "Rules": plan.rule_string,
        "Rounds": shared.rounds_text(plan),
        "Unused plays": shared.unused_text(plan),
    }
    answer = [*wrapped(plan.summary), "", *([*_bets(plan), ""] if figures else [])]
    return "\n".join([*answer, *labelled(figures | setting), *([shared.MARGINS] if figures else [])])


def roughly(figure: float) -> str:
    return rounded(figure, _ROUGHLY * figure)


def table_change_text(plan: Plan) -> str:
    minutes = plan.minutes_per_table_change
    return f"taken to cost {minutes:g} minutes" if minutes else "taken to cost no time beyond the pace that you gave"


def trip_figures(plan: Plan) -> dict[str, str | None]:
    trip = plan.trip
    behind, broke = (percentage(chance, _ROUGHLY) for chance in (trip.chance_behind, trip.risk))
    return {
        f"{trip.hours:,g} hour{'s' * (trip.hours != 1)}": _win(trip.win, 2 * trip.hours * plan.error_per_hour, trip.sd),
        "Trip's risks": f"{behind} to end behind, and {broke} to go broke on the way",
    }


def _bets(plan: Plan) -> list[str]:
    rows, steps = [[shared.count_name(plan).capitalize(), "Bet", "Rounds"]], steps_of(plan)
    starts: list[int | None] = [step.start for step in steps[1:]]
    for step, low, end in zip_longest(steps, [None, *starts], starts):
        counts = [row for row in plan.counts if (low is None or row.count >= low) and (end is None or row.count < end)]
        rows.append([_counts(low, end), shared.bet_text(plan, step), f"{sum(row.share for row in counts):.1%}"])
    return columns(rows, left=[0])


def _counts(low: int | None, end: int | None) -> str:
    if end is None:
        return "any" if low is None else f"{low} or more"
    return f"{end - 1} or less" if low is None else str(low) if end == low + 1 else f"{low} to {end - 1}"


def _figures(game: PlannedGame) -> dict[str, str | None]:
    plan = game.plan
    ranged, leaving = shared.ranged_figures(plan), shared.leaving_text(plan)
    return {
        "An hour": _win(plan.win_per_hour, 2 * plan.error_per_hour, plan.sd_per_hour),
        **trip_figures(plan),
        "Risk of ruin": f"{ranged.pop('Risk of ruin')}, if you play for ever with a bankroll of {plan.bankroll:,.15g}",
        "Bankroll": bankroll_needed(plan),
        **ranged,
        "Pace": _pace(game),
        "Leaving": leaving and f"{leaving}, {table_change_text(plan)}",
    }


def _win(win: float, margin: float, sd: float) -> str:
    return (
        f"{rounded(win, margin, '+')}, give or take {rounded(margin, margin)}. Its standard deviation is {roughly(sd)}"
    )


def bankroll_needed(plan: Plan) -> str | None:
    if not (needed := plan.bankroll_needed):
        return None
    about = rounded(needed, needed * min(2 * plan.error / plan.ev, 0.29))
    return f"These bets need about {about} for a risk of ruin of {100 * plan.target_risk:.2g}%"


def _pace(game: PlannedGame) -> str:
    plan = game.plan
    players = f"with {number_of(game.others, 'other player')}" if game.others else "alone at the table"
    boxes = ". A further box slows the game as a player does" * (
        not game.rounds_per_hour and max(plan.boxes.values()) > 1
    )
    played = f". You bet on {plan.share_played:.0%} of them" * (plan.share_played < 1)
    return f"{plan.rounds_per_hour:,.0f} rounds an hour, {players}{played}{boxes}"
