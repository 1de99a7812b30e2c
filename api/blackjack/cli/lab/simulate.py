"""`blackjack simulate`."""

from typing import Annotated

import typer

from blackjack.cli.answers import CsvOption, JsonOption, chosen_format, exit_on_invalid, print_answer, read_request
from blackjack.cli.common import INTERRUPTED, given_options
from blackjack.cli.file_options import ChartOption
from blackjack.cli.lab import options
from blackjack.cli.table_options import CountOption, LabTableOption, RuleOption, RulesOption, rules_field


def simulate(
    table: LabTableOption = None,
    rules: RulesOption = None,
    rule: RuleOption = None,
    rounds: options.RoundsOption = None,
    count: CountOption = None,
    deck_estimate: options.DeckEstimateOption = None,
    indices: options.IndicesOption = None,
    chart: ChartOption = None,
    bets: Annotated[
        str | None,
        typer.Option(metavar="RAMP", help="Units from each count up, as in 0=1,2=4,4+=8. 2=2x4 is two boxes of 4."),
    ] = None,
    spread: Annotated[
        str | None, typer.Option(metavar="N", help="Find the best bets from 1 to this many units: 12 or 1-12.")
    ] = None,
    boxes: options.BoxesOption = None,
    leave_below: options.LeaveBelowOption = None,
    others: options.OthersOption = None,
    bankroll: Annotated[str | None, typer.Option(metavar="UNITS", help="For the risk of ruin.")] = None,
    seed: options.SeedOption = None,
    as_json: JsonOption = False,
    as_csv: CsvOption = False,
) -> None:
    """Play millions of rounds on all cores, with a count and bets. Ctrl-C prints the results so far."""
    from blackjack.cli.lab.progress import last_result
    from blackjack.cli.lab.simulation_text import simulation_text
    from blackjack.inputs.lab import SimulationRequest
    from blackjack.lab import cores
    from blackjack.use_cases import lab
    from blackjack.views.lab_csv import simulation_rows

    output, files = chosen_format(as_json, as_csv), options.strategy_files(indices, chart)
    fields = options.strategy_fields(indices, files) | {"count": count, "deck_estimate": deck_estimate}
    fields |= {"bets": bets, "spread": spread, "boxes": boxes, "leave_below": leave_below, "others": others}
    fields |= {"bankroll": bankroll, "rounds": rounds, "seed": seed}
    with exit_on_invalid({**files, "rules": given_options(rules=rules, rule=rule)}):
        request = read_request(SimulationRequest, table=table, rules=rules_field(rules, rule), **fields)
        results = lab.simulate(request.experiment(), cores())
        answer = last_result(results, request.rounds, lambda so_far: f"{so_far.ev:+.5f} a round")
    print_answer(request, output, answer, lambda: simulation_text(answer), lambda: simulation_rows(answer))
    if answer.rounds < request.rounds:
        raise typer.Exit(INTERRUPTED)
