"""`blackjack odds`, `chart` and `side-bets`. They run the same use cases as `/analysis`, with no server."""

import re
from typing import Annotated

import typer

from blackjack.cli.answers import (
    CsvOption,
    JsonOption,
    chosen_format,
    exit_on_invalid,
    print_answer,
    read_request,
    suggest_a_table,
)
from blackjack.cli.common import fail, given_options
from blackjack.cli.file_options import ChartOption, chart_field
from blackjack.cli.table_options import RuleOption, RulesOption, TableOption, rules_field, table_heading
from blackjack.cli.waiting import COMPUTING, FINDING_INDICES, waiting
from blackjack.coach import TAUGHT_PLAYS

SeenOption = Annotated[
    list[str] | None,
    typer.Option(metavar="CARDS", help='Cards that are out of the shoe, as in "5 5 KH". 10x8 is eight tens.'),
]
_REPEATED_CARD = re.compile(r"(?<![^\s,])([^\s,]+)[xX×](\d{1,3})(?![^\s,])")


def odds(
    hand: Annotated[list[str], typer.Argument(metavar="HAND", help="Your cards, or their ranks: 10 6, A7, or AS 7D.")],
    upcard: Annotated[str | None, typer.Option(metavar="CARD", help="The dealer's card, or its rank.")] = None,
    dealer: Annotated[
        str | None, typer.Option(metavar="CARDS", help="In place of --upcard where both cards are face up, as in 10,6.")
    ] = None,
    table: TableOption = None,
    rules: RulesOption = None,
    rule: RuleOption = None,
    seen: SeenOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show the value of each move with a hand, and the dealer's chances."""
    from blackjack.inputs.analysis import HandRequest
    from blackjack.plain_text import odds_text
    from blackjack.use_cases import analysis

    if upcard is None and dealer is None:
        raise typer.BadParameter("give the dealer's card with --upcard, or both face-up cards with --dealer.")
    cards = {"hand": " ".join(hand), "upcard": upcard, "dealer": dealer, "seen": _cards(seen)}
    with exit_on_invalid({"rules": given_options(rules=rules, rule=rule)}):
        request = read_request(HandRequest, table=table, rules=rules_field(rules, rule), **cards)
        situation = request.situation()
    with waiting(COMPUTING):
        answer = analysis.hand(situation)
    print_answer(
        request, chosen_format(as_json), answer, lambda: odds_text(answer, situation.rules.charlie_cards), brief=True
    )


def chart(
    table: TableOption = None,
    rules: RulesOption = None,
    rule: RuleOption = None,
    seen: SeenOption = None,
    count: Annotated[
        str | None, typer.Option(metavar="NAME", help="Add the index plays of this count, such as hi-lo.")
    ] = None,
    own: ChartOption = None,
    as_json: JsonOption = False,
    as_csv: CsvOption = False,
) -> None:
    """Show a table's house edge and its strategy chart, or your own chart and what it costs."""
    from blackjack.cli.terminal.chart import Counting, print_chart
    from blackjack.cli.terminal.own_chart import costliest_cells, own_value
    from blackjack.inputs.analysis import ShoeRequest
    from blackjack.inputs.lab import CountingRequest
    from blackjack.use_cases import analysis, lab
    from blackjack.views.chart_grid import chart_rows

    output = chosen_format(as_json, as_csv)
    if count is not None and (seen or own is not None or output != "text"):
        fail("--count adds to the printed basic chart, so it cannot be used with --seen, --chart, --json or --csv.")
    with exit_on_invalid({"rules": given_options(rules=rules, rule=rule), "chart": own}):
        game = {"table": table, "rules": rules_field(rules, rule)}
        request = read_request(ShoeRequest, **game, seen=_cards(seen), chart=chart_field(own))
        chosen, unseen = request.shoe()
        system = None if count is None else read_request(CountingRequest, **game, count=count).count
        with waiting(COMPUTING):
            answer = analysis.shoe(chosen, unseen, request.own_chart())
    if output == "text":
        with waiting(FINDING_INDICES):
            plays = system and lab.indices(request.chosen_table(), chosen, system, TAUGHT_PLAYS).indices
        print_chart(table_heading(request), chosen, sum(unseen), answer, system and Counting(system, plays or []))
        suggest_a_table(request)
        return
    print_answer(request, output, answer, rows=lambda: chart_rows(answer.own_sheets or answer.sheets))
    if output == "csv" and own is not None:  # the grid stands alone, so that it can be read back
        typer.echo("\n".join([own_value(answer), *costliest_cells(answer)]), err=True)


def side_bets(
    table: TableOption = None,
    rules: RulesOption = None,
    rule: RuleOption = None,
    seen: SeenOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show each side bet's edge and pay table. The cards seen need their suits."""
    from blackjack.inputs.analysis import SideBetRequest
    from blackjack.plain_text import side_bets_text
    from blackjack.use_cases import analysis

    with exit_on_invalid({"rules": given_options(rules=rules, rule=rule)}):
        request = read_request(SideBetRequest, table=table, rules=rules_field(rules, rule), seen=_cards(seen))
        shoe = request.shoe()
    with waiting(COMPUTING):
        answer = analysis.side_bets(*shoe)
    print_answer(request, chosen_format(as_json), answer, lambda: side_bets_text(answer.side_bets), brief=True)


def _cards(seen: list[str] | None) -> str:
    """Joins the values of `--seen`, and writes out repeats such as 10x8."""
    return _REPEATED_CARD.sub(lambda match: f"{match[1]} " * int(match[2]), " ".join(seen or ()))
