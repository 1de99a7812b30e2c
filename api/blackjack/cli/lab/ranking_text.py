"""Formats a ranked list of games as text: the answer, then the ranking, then each game's bets."""

from rich.cells import cell_len, set_cell_size

from blackjack.cli.columns import columns, labelled, wrapped
from blackjack.cli.lab import simulation_text as shared
from blackjack.cli.lab.plan_text import bankroll_needed, roughly, table_change_text, trip_figures
from blackjack.inputs.lab import PlanRequest
from blackjack.plain_text import number_of, printable
from blackjack.views.figures import rounded
from blackjack.views.ranking import PlannedGame, Ranking

_NAME_WIDTH = 30
_HEADER = ["", "Game", "An hour", "Margin", "Std. dev.", "Risk of ruin", "Pace", ""]
_WARNINGS = {
    "loses": "these bets lose",
    "too_close": "may not win",
    "bankroll_too_small": "minimum bet too large",
    "cannot_be_beaten": "cannot be beaten",
}


def ranking_text(ranking: Ranking, options: PlanRequest) -> str:
    lines = [*wrapped(_answer(ranking)), "", *columns([_HEADER, *map(_row, ranking.games)], left=(1, 7))]
    for game in ranking.games:
        plan = game.plan
        details = {
            "Rules": plan.rule_string,
            "Bets": shared.ramp_text(plan),
            **(trip_figures(plan) if plan.average_bet else {}),
            "Bankroll": bankroll_needed(plan),
            "Unused plays": shared.unused_text(plan),
            "Stopped": f"After {plan.rounds:,} rounds" if plan.rounds < options.rounds else None,
        }
        lines += ["", f"{game.rank}. {printable(game.name)}, on line {game.line}", *labelled(details)]
    return "\n".join([*lines, "", *(line for note in _notes(ranking, options) for line in wrapped(note))])


def short_name(name: str) -> str:
    name = printable(name)
    return name if cell_len(name) <= _NAME_WIDTH else f"{set_cell_size(name, _NAME_WIDTH - 3)}..."


def _answer(ranking: Ranking) -> str:
    best, *rest = ranking.games
    name, summary = printable(best.name), best.plan.summary
    if not rest:
        return f"{name}: {summary}"
    if all(game.plan.verdict == "cannot_be_beaten" for game in ranking.games):
        return "None of these games can be beaten when played this way."
    if best.too_close_to_next:
        return f"{name} and {printable(rest[0].name)} lead, and are too close to rank. At {name}: {summary}"
    return f"{name} ranks first. {summary}"


def _row(game: PlannedGame) -> list[str]:
    plan, margin = game.plan, 2 * game.plan.error_per_hour
    notes = _WARNINGS.get(plan.verdict), f"tied with {game.rank + 1}" if game.too_close_to_next else None
    money = rounded(plan.win_per_hour, margin, "+"), rounded(margin, margin), roughly(plan.sd_per_hour)
    risk = shared.risk_text(plan) if plan.average_bet else None
    figures = *money, risk or "", f"{plan.rounds_per_hour:,.0f}"
    return [str(game.rank), short_name(game.name), *figures, ", ".join(filter(None, notes))]


def _notes(ranking: Ranking, options: PlanRequest) -> list[str]:
    first = ranking.games[0].plan
    changing = max((game.plan for game in ranking.games), key=lambda plan: plan.minutes_per_table_change)
    notes = {
        f"Each game had {options.rounds:,} rounds and the seed {printable(str(first.seed))}. {shared.MARGINS}": True,
        "The pace is in rounds an hour. Unless you gave it, it goes by the number of players and boxes.": True,
        f"A move to a fresh shoe is {table_change_text(changing)}.": options.leave_below is not None,
        f"Every game has {number_of(options.others, 'other player')}, as --others says.": "others"
        in options.model_fields_set,
        "Where a table's limits allow less than --spread, they apply.": options.spread
        and any(game.max_bet < options.spread.ratio * game.min_bet for game in ranking.games),
        "Tied games are too close to rank. More --rounds narrow the margins.": any(
            game.too_close_to_next for game in ranking.games
        ),
        f"{number_of(len(ranking.problems), 'line')} of the list had to be left out.": ranking.problems,
        f"Stopped with {number_of(len(ranking.not_reached), 'game')} still to plan.": ranking.not_reached,
    }
    return [note for note, applies in notes.items() if applies]
