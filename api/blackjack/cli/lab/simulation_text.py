"""Formats the result of `blackjack simulate` as text, and the figures that a plan shares with it."""

import math

from blackjack.cli.columns import labelled
from blackjack.contract.lab import AtCount, Range, Simulation
from blackjack.plain_text import number_of, printable
from blackjack.views.figures import percentage, rounded
from blackjack.views.lab_words import Step, play_name, step_at, steps_of, system_name

_MIN_SHARE = 0.005
"""A count that comes up in a smaller share of rounds is not listed, because its figures are mostly noise."""
MARGINS = "Margins and ranges are two standard errors."


def simulation_text(result: Simulation) -> str:
    margin = 2 * result.error
    edge = result.edge is not None and rounded(100 * result.edge, 100 * margin / result.average_bet, "+")
    figures = {
        "Rounds": rounds_text(result),
        "Bets": f"{ramp_text(result)}. The average bet is {result.average_bet:,.2f}",
        "": _below_the_ramp(result),
        "Leaving": leaving_text(result),
        "Win": f"{rounded(100 * result.ev, 100 * margin, '+')} units in 100 rounds, "
        f"give or take {rounded(100 * margin, 100 * margin)}",
        "Edge": f"{edge}% of the amount bet" if edge else None,
        "Std. dev.": f"{result.sd:,.2f} units per round",
        **ranged_figures(result),
        "Unused plays": unused_text(result),
    }
    lines = [*labelled(figures), MARGINS]
    lines += ["", f"{'Count':>5}{'Share':>9}{'Edge':>9}"]
    lines += [_count_line(result, row) for row in result.counts if row.share >= _MIN_SHARE]
    return "\n".join([*lines, "", _verdict(result)])


def rounds_text(result: Simulation) -> str:
    plays = number_of(len(result.indices), "index play")
    return f"{result.rounds:,}, with {system_name(result)}, {plays} and the seed {printable(str(result.seed))}"


def count_name(result: Simulation) -> str:
    return "running count" if result.count and not result.count.balanced else "true count"


def ramp_text(result: Simulation) -> str:
    first, *steps = steps_of(result)
    if not steps:
        return f"{bet_text(result, first)} at every count"
    rising = ", ".join(f"{bet_text(result, step)} from {step.start}" for step in steps)
    return f"{bet_text(result, first)} at every count below {steps[0].start}, {rising}"


def bet_text(result: Simulation, step: Step) -> str:
    if not step.bet:
        return "nothing"
    boxes = "" if max(result.boxes.values()) == 1 else "1 box of " if step.boxes == 1 else f"{step.boxes} boxes of "
    return f"{boxes}{step.bet:,}"


def leaving_text(result: Simulation) -> str | None:
    return f"A move to a fresh shoe every {1 / result.table_changes:,.0f} rounds" if result.table_changes else None


def unused_text(result: Simulation) -> str | None:
    return f"Never made in this game: {'; '.join(map(play_name, result.unused))}" if result.unused else None


def ranged_figures(result: Simulation) -> dict[str, str | None]:
    n0 = _with_range(result.n0, result.n0_range, " rounds")
    return {
        "SCORE": _with_range(result.score, result.score_range),
        "N0": n0 and f"{n0}, until the expected win equals one standard deviation",
        "Risk of ruin": risk_text(result),
    }


def risk_text(result: Simulation) -> str | None:
    if result.risk_of_ruin is None or not (limits := result.risk_of_ruin_range):
        return None
    risks = result.risk_of_ruin, limits.low, limits.high or 0
    risk, low, high = ("100%" if one == 1 else percentage(one, (risks[2] - risks[1]) / 2) for one in risks)
    return risk if low == high else f"{risk} ({low} to {high})"


def _with_range(figure: float | None, limits: Range | None, unit: str = "") -> str | None:
    if figure is None or not limits:
        return None

    def shown(value: float) -> str:
        return rounded(value, min(figure - limits.low, value) or figure)

    ends = f"{shown(limits.low)} or more" if limits.high is None else f"{shown(limits.low)} to {shown(limits.high)}"
    return f"{shown(figure)}{unit} ({ends})"


def _below_the_ramp(result: Simulation) -> str | None:
    """A ramp such as 1=4,2=8 is easily taken to bet 1 at the counts that it does not name."""
    first = steps_of(result)[0]
    if first.start <= 0 or first.bet <= 1:
        return None
    return f"Counts below {first.start} also bet {bet_text(result, first)}. To bet less there, start the ramp with 0=1"


def _count_line(result: Simulation, row: AtCount) -> str:
    percent = 100 / step_at(result, row.count).boxes  # the row is for a bet of 1 on each box
    edge = rounded(percent * row.ev, 2 * percent * row.sd / math.sqrt(row.share * result.rounds), "+")
    return f"{row.count:5}{row.share:9.1%}{edge:>8}%"


def _verdict(result: Simulation) -> str:
    if abs(result.ev) <= 2 * result.error:
        return "It is too close to call. Simulate more rounds."
    return f"Played this way, the game {'can' if result.ev > 0 else 'cannot'} be beaten."
