"""The rows of the lab's CSV files."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, fields

from blackjack.contract.lab import AtCount, IndexPlay, Plan, Range, Removal, Simulation
from blackjack.plain_text import printable
from blackjack.views.csv_files import as_text
from blackjack.views.lab_words import play_name, step_at, system_name
from blackjack.views.ranking import PlannedGame

Rows = list[Sequence[object]]
Record = dict[str, object]

_DIGITS = 6
"""A plan's figures are rounded to this many digits, so that a long list stays small enough to be read back."""


def play_rows(plays: list[IndexPlay]) -> Rows:
    cells = [[" ".join(cell) if isinstance(cell, list) else cell for cell in asdict(play).values()] for play in plays]
    return [[field.name for field in fields(IndexPlay)], *cells]


def removal_rows(result: Removal) -> Rows:
    """A row for each of the game's ten ranks. A side bet's effects for J, Q and K are columns of the row for 10."""
    return _rows(
        {"rank": rank, "effect": effect}
        | {bet.name: bet.effects.get(rank) for bet in result.side_bets}
        | {
            f"{bet.name} {face}": bet.effects[face] if rank == "10" else None
            for bet in result.side_bets
            for face in "JQK"
        }
        for rank, effect in result.effects.items()
    )


def simulation_rows(result: Simulation) -> Rows:
    """A row for each count. The figures of the whole simulation follow on every row, so any can be sorted or cut."""
    whole: Record = {"total_ev": result.ev, "total_error": result.error, "total_sd": result.sd}
    whole |= _figures(result) | {"table": result.table, "rules": result.rule_string}
    whole |= _settings(result) | {"indices": _names(result.indices)}
    return _rows(_at_count(result, row) | whole for row in result.counts)


def plan_rows(games: Iterable[PlannedGame]) -> Rows:
    """A row for each game. Its first columns are those of a list of games, so the file can be planned again."""
    return _rows(
        {"name": _text(game.name)}
        | _picked(game, "table", "rules", "min_bet", "max_bet", "others", "rounds_per_hour")
        | {"rank": game.rank, "too_close_to_next": str(game.too_close_to_next).lower()}
        | {
            name: float(f"{cell:.{_DIGITS}g}") if isinstance(cell, float) else cell
            for name, cell in _plan(game.plan).items()
        }
        for game in games
    )


def _plan(plan: Plan) -> Record:
    return (
        _picked(plan, "verdict", "win_per_hour", "error_per_hour", "sd_per_hour")
        | {"dealt_per_hour": plan.rounds_per_hour}
        | _picked(plan, "minutes_per_table_change", "share_played", "bankroll", "target_risk", "bankroll_needed")
        | {f"trip_{name}": figure for name, figure in asdict(plan.trip).items()}
        | _picked(plan, "ev", "error", "sd")
        | _figures(plan)
        | _settings(plan)
        | {"index_plays": len(plan.indices), "summary": _text(plan.summary)}
    )


def _at_count(result: Simulation, row: AtCount) -> Record:
    step = step_at(result, row.count)
    return asdict(row) | {"bet": step.bet, "boxes_played": step.boxes}


def _figures(result: Simulation) -> Record:
    return (
        _picked(result, "average_bet", "edge", "table_changes")
        | _with_range("score", result.score, result.score_range)
        | _with_range("n0", result.n0, result.n0_range)
        | _with_range("risk_of_ruin", result.risk_of_ruin, result.risk_of_ruin_range)
    )


def _settings(result: Simulation) -> Record:
    seed = result.seed if isinstance(result.seed, int) else _text(result.seed)
    ramps = {"bets": _ramp(result.bets), "boxes": _ramp(result.boxes)}
    return {
        **ramps,
        "system": system_name(result),
        "rounds": result.rounds,
        "seed": seed,
        "unused": _names(result.unused),
    }


def _picked(result: object, *names: str) -> Record:
    return {name: getattr(result, name) for name in names}


def _with_range(name: str, figure: float | None, limits: Range | None) -> Record:
    return {name: figure, f"{name}_low": limits and limits.low, f"{name}_high": limits and limits.high}


def _ramp(ramp: Mapping[str, float]) -> str:
    """The ramp as `--bets` takes it. It is escaped, because a leading minus would start a formula."""
    return as_text(",".join(f"{count}={value}" for count, value in ramp.items()))


def _names(plays: list[IndexPlay]) -> str:
    return " | ".join(map(play_name, plays))


def _text(typed: str) -> str:
    return as_text(printable(typed))


def _rows(records: Iterable[Record]) -> Rows:
    listed = list(records)
    return [list(listed[0]), *(list(record.values()) for record in listed)] if listed else []
