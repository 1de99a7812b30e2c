"""`blackjack simulate`, `indices` and `removal`. They run the same use cases as the API, with no server."""

import json
from contextlib import suppress
from dataclasses import astuple, fields
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from blackjack.cli.answers import CsvOption, JsonOption, exit_on_invalid, print_answer, read_request
from blackjack.cli.common import INTERRUPTED, fail
from blackjack.cli.table_options import CountOption, RuleOption, TableOption
from blackjack.coach import TAUGHT_PLAYS

if TYPE_CHECKING:
    from blackjack.contract.lab import Simulation
    from blackjack.lab.experiment import Experiment


def simulate(
    table: TableOption = None,
    rule: RuleOption = None,
    rounds: Annotated[str | None, typer.Option(metavar="N", help="As in 500000000 or 5e8.", show_default="1e7")] = None,
    count: CountOption = None,
    deck_estimate: Annotated[str | None, typer.Option(help="exact, half or whole.", show_default="exact")] = None,
    indices: Annotated[
        str | None, typer.Option(metavar="N|FILE", help="A number of index plays, or a file from `indices --json`.")
    ] = None,
    bets: Annotated[
        str | None, typer.Option(metavar="RAMP", help="Units from each count up, as in 0=1,2=4,4=8.")
    ] = None,
    spread: Annotated[int | None, typer.Option(help="Find the best bets from 1 to this many units.")] = None,
    others: Annotated[int | None, typer.Option(help="Other players at the table.")] = None,
    bankroll: Annotated[float | None, typer.Option(metavar="UNITS", help="For the risk of ruin.")] = None,
    seed: Annotated[str | None, typer.Option(help="The same seed gives the same result.")] = None,
    as_json: JsonOption = False,
    as_csv: CsvOption = False,
) -> None:
    """Play millions of rounds on all cores, with a count and bets. Ctrl-C prints the results so far."""
    from blackjack.cli import lab_text
    from blackjack.inputs.lab import SimulationRequest

    body = {"rounds": _rounds(rounds), "count": count, "deck_estimate": deck_estimate, "indices": _plays(indices)}
    body |= {"bets": _ramp(bets), "spread": spread, "others": others, "bankroll": bankroll, "seed": seed}
    _check_one_format(as_json, as_csv)
    with exit_on_invalid():
        request = read_request(SimulationRequest, table, rule, **body)
        plan = request.experiment()
        answer = _run(plan)
    print_answer(request, answer, lab_text.simulation(answer), as_json, _rows(answer.counts) if as_csv else None)
    if answer.rounds < plan.rounds:
        raise typer.Exit(INTERRUPTED)


def indices(
    table: TableOption = None,
    rule: RuleOption = None,
    count: CountOption = None,
    limit: Annotated[int | None, typer.Option(help="How many plays.", show_default=str(TAUGHT_PLAYS))] = None,
    as_json: JsonOption = False,
    as_csv: CsvOption = False,
) -> None:
    """Show the counts at which another move beats basic strategy's, the most valuable first."""
    from blackjack.cli import lab_text
    from blackjack.inputs.lab import IndexRequest
    from blackjack.use_cases import lab

    _check_one_format(as_json, as_csv)
    with exit_on_invalid():
        request = read_request(IndexRequest, table, rule, count=count, limit=limit)
        rules = request.chosen_rules()
    answer = lab.indices(request.chosen_table(), rules, request.count, request.limit)
    rows = _rows(answer.indices) if as_csv else None
    print_answer(request, answer, lab_text.plays(answer.indices, request.count, rules), as_json, rows)


def removal(
    table: TableOption = None, rule: RuleOption = None, as_json: JsonOption = False, as_csv: CsvOption = False
) -> None:
    """Show the effect of removing one card of each rank, and each count's correlation with those effects."""
    from blackjack.cli import lab_text
    from blackjack.inputs.lab import RemovalRequest
    from blackjack.use_cases import lab

    _check_one_format(as_json, as_csv)
    with exit_on_invalid():
        request = read_request(RemovalRequest, table, rule)
        rules = request.chosen_rules()
    answer = lab.removal(request.chosen_table(), rules)
    rows = [("rank", "effect"), *answer.effects.items()] if as_csv else None
    print_answer(request, answer, lab_text.removal(answer), as_json, rows)


def _run(plan: "Experiment") -> "Simulation":
    from rich.console import Console
    from rich.progress import Progress

    from blackjack.lab import cores
    from blackjack.use_cases import lab

    console, slices = Console(stderr=True), filter(None, lab.simulate(plan, cores()))
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Preparing", total=None)
        result = next(slices)
        with suppress(KeyboardInterrupt):
            for result in slices:
                description = f"{result.ev:+.5f} a round"
                progress.update(task, description=description, total=plan.rounds, completed=result.rounds)
    return result


def _check_one_format(as_json: bool, as_csv: bool) -> None:
    if as_json and as_csv:
        fail("Choose one of --json and --csv.")


def _rows(replies: list[Any]) -> list[Any]:
    rows = [[" ".join(cell) if isinstance(cell, list) else cell for cell in astuple(reply)] for reply in replies]
    return [[field.name for field in fields(replies[0])], *rows] if replies else []


def _rounds(text: str | None) -> object:
    """Text that is not a number is left for validation to refuse."""
    try:
        return text and float(text.replace(",", ""))
    except ValueError:
        return text


def _ramp(text: str | None) -> object:
    if text is None:
        return None
    steps = [step.partition("=") for step in text.replace(",", " ").split()]
    if not all(equals for _, equals, _ in steps) or len({count for count, _, _ in steps}) < len(steps):
        fail("--bets takes each count once, with its units, as in 0=1,2=4,4=8.")
    return {count: units for count, _, units in steps}


def _plays(text: str | None) -> object:
    if text is None or text.lstrip("-").isdecimal():
        return text
    try:
        plays = json.loads(Path(text).read_bytes())
    except (OSError, ValueError) as error:
        fail(f"--indices takes a number, or a file from `blackjack indices --json`: {error}.")
    return plays.get("indices", plays) if isinstance(plays, dict) else plays
