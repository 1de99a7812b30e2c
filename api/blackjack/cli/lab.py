"""`blackjack simulate`, `indices` and `removal`. They run the same use cases as the API, with no server."""

import json
from contextlib import suppress
from dataclasses import astuple, fields
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from blackjack.cli.answers import CsvOption, JsonOption, exit_on_invalid, json_of, print_csv
from blackjack.cli.common import INTERRUPTED, fail
from blackjack.cli.table_options import CountOption, RuleOption, TableOption, no_table_chosen, rule_changes, table_words
from blackjack.game.tables import TABLES

if TYPE_CHECKING:
    from blackjack.contract.lab import Simulation
    from blackjack.inputs.tables import TableRequest
    from blackjack.lab.plan import Plan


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
    with exit_on_invalid():
        request = SimulationRequest.model_validate(_table_fields(table, rule, as_json, as_csv) | body)
        plan = request.plan()
    answer = _run(plan)
    _print(request, table, answer, lab_text.simulation(answer), _rows(answer.counts), as_json, as_csv)
    if answer.rounds < plan.rounds:
        raise typer.Exit(INTERRUPTED)


def indices(
    table: TableOption = None,
    rule: RuleOption = None,
    count: CountOption = None,
    limit: Annotated[int | None, typer.Option(help="How many plays.", show_default="22")] = None,
    as_json: JsonOption = False,
    as_csv: CsvOption = False,
) -> None:
    """Show the counts at which another move beats basic strategy's, the most valuable first."""
    from blackjack.cli import lab_text
    from blackjack.inputs.lab import IndexRequest
    from blackjack.use_cases import lab

    with exit_on_invalid():
        request = IndexRequest.model_validate(
            _table_fields(table, rule, as_json, as_csv) | {"count": count, "limit": limit}
        )
        rules = request.chosen_rules()
    answer = lab.indices(rules, request.count, request.limit)
    _print(
        request, table, answer, lab_text.plays(answer.indices, request.count), _rows(answer.indices), as_json, as_csv
    )


def removal(
    table: TableOption = None, rule: RuleOption = None, as_json: JsonOption = False, as_csv: CsvOption = False
) -> None:
    """Show the effect of removing one card of each rank, and each count's correlation with those effects."""
    from blackjack.cli import lab_text
    from blackjack.inputs.lab import RemovalRequest
    from blackjack.use_cases import lab

    with exit_on_invalid():
        request = RemovalRequest.model_validate(_table_fields(table, rule, as_json, as_csv))
        rules = request.chosen_rules()
    answer = lab.removal(rules)
    rows = [("rank", "effect"), *answer.effects.items()]
    _print(request, table, answer, lab_text.removal(answer), rows, as_json, as_csv)


def _run(plan: "Plan") -> "Simulation":
    from rich.console import Console
    from rich.progress import Progress

    from blackjack.lab import cores
    from blackjack.use_cases import lab

    console, slices = Console(stderr=True), lab.simulate(plan, cores())
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Preparing", total=None)
        result = next(slices)
        with suppress(KeyboardInterrupt):
            for result in slices:
                progress.update(
                    task, description=f"{result.ev:+.5f} a round", total=plan.rounds, completed=result.rounds
                )
    return result


def _table_fields(table: str | None, rule: list[str] | None, as_json: bool, as_csv: bool) -> dict[str, object]:
    if as_json and as_csv:
        fail("Choose one of --json and --csv.")
    return {"table": table, "rules": rule_changes(rule)}


def _print(
    request: "TableRequest", table: str | None, answer: object, text: str, rows: list[Any], as_json: bool, as_csv: bool
) -> None:
    for_a_program = as_json or as_csv  # the text for people then goes to standard error
    typer.echo(" ".join(table_words(TABLES[request.table], request.chosen_rules())), err=for_a_program)
    if as_csv:
        print_csv(rows)
    else:
        typer.echo(json_of(answer) if as_json else f"\n{text}")
    if table is None:
        typer.echo(f"\n{no_table_chosen()}", err=for_a_program)


def _rows(replies: list[Any]) -> list[Any]:
    return [[field.name for field in fields(replies[0])], *map(astuple, replies)] if replies else []


def _rounds(written: str | None) -> object:
    """Text that is not a number is left for validation to refuse."""
    try:
        return written and float(written.replace(",", ""))
    except ValueError:
        return written


def _ramp(written: str | None) -> object:
    if written is None:
        return None
    steps = [step.partition("=") for step in written.replace(",", " ").split()]
    if not all(equals for _, equals, _ in steps) or len({count for count, _, _ in steps}) < len(steps):
        fail("--bets takes each count once, with its units, as in 0=1,2=4,4=8.")
    return {count: units for count, _, units in steps}


def _plays(written: str | None) -> object:
    if written is None or written.lstrip("-").isdecimal():
        return written
    try:
        plays = json.loads(Path(written).read_bytes())
    except (OSError, ValueError) as error:
        fail(f"--indices takes a number, or a file from `blackjack indices --json`: {error}.")
    return plays.get("indices", plays) if isinstance(plays, dict) else plays
