"""`blackjack indices` and `removal`."""

from typing import Annotated

import typer

from blackjack.cli.answers import CsvOption, JsonOption, chosen_format, exit_on_invalid, print_answer, read_request
from blackjack.cli.common import given_options
from blackjack.cli.table_options import CountOption, LabTableOption, RuleOption, RulesOption, rules_field
from blackjack.cli.waiting import COMPUTING, FINDING_INDICES, waiting
from blackjack.coach import TAUGHT_PLAYS


def indices(
    table: LabTableOption = None,
    rules: RulesOption = None,
    rule: RuleOption = None,
    count: CountOption = None,
    limit: Annotated[
        str | None, typer.Option(metavar="N", help="How many plays.", show_default=str(TAUGHT_PLAYS))
    ] = None,
    as_json: JsonOption = False,
    as_csv: CsvOption = False,
) -> None:
    """Show the counts at which another move beats basic strategy's, the most valuable first."""
    from blackjack.cli.lab.analysis_text import plays
    from blackjack.inputs.lab import IndexRequest
    from blackjack.use_cases import lab
    from blackjack.views.lab_csv import play_rows

    output = chosen_format(as_json, as_csv)
    with exit_on_invalid({"rules": given_options(rules=rules, rule=rule)}):
        request = read_request(IndexRequest, table=table, rules=rules_field(rules, rule), count=count, limit=limit)
        chosen = request.chosen_rules()
    with waiting(FINDING_INDICES):
        answer = lab.indices(request.chosen_table(), chosen, request.count, request.limit)
    found = answer.indices
    print_answer(request, output, answer, lambda: plays(found, request.count, chosen), lambda: play_rows(found))


def removal(
    table: LabTableOption = None,
    rules: RulesOption = None,
    rule: RuleOption = None,
    as_json: JsonOption = False,
    as_csv: CsvOption = False,
) -> None:
    """Show the effect of removing one card of each rank, on the game and on each side bet."""
    from blackjack.cli.lab import analysis_text
    from blackjack.inputs.lab import RemovalRequest
    from blackjack.use_cases import lab
    from blackjack.views.lab_csv import removal_rows

    output = chosen_format(as_json, as_csv)
    with exit_on_invalid({"rules": given_options(rules=rules, rule=rule)}):
        request = read_request(RemovalRequest, table=table, rules=rules_field(rules, rule))
        chosen = request.chosen_rules()
    with waiting(COMPUTING):
        answer = lab.removal(request.chosen_table(), chosen)
    print_answer(request, output, answer, lambda: analysis_text.removal(answer), lambda: removal_rows(answer))
