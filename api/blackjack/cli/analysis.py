"""`blackjack odds`, `chart` and `side-bets`. They run the same use cases as `/analysis`, with no server."""

import re
from typing import Annotated

import typer

from blackjack.cli.answers import JsonOption, exit_on_invalid, json_of
from blackjack.cli.table_options import RuleOption, TableOption, no_table_chosen, rule_changes, table_words
from blackjack.game.tables import TABLES

SeenOption = Annotated[
    list[str] | None,
    typer.Option(metavar="CARDS", help='Cards that are out of the shoe, as in "5 5 KH". 10x8 is eight tens.'),
]
_REPEATED_CARD = re.compile(r"(?<![^\s,])([^\s,]+)[xX×](\d{1,3})(?![^\s,])")


def odds(
    hand: Annotated[list[str], typer.Argument(help="Your cards, or their ranks: 10 6, A7, or AS 7D.")],
    upcard: Annotated[str, typer.Option(metavar="CARD", help="The dealer's card, or its rank.")],
    table: TableOption = None,
    rule: RuleOption = None,
    seen: SeenOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show the value of each move with a hand, and the dealer's chances."""
    from blackjack.inputs.analysis import HandRequest
    from blackjack.plain_text import odds_text
    from blackjack.use_cases import analysis

    with exit_on_invalid():
        fields = _shoe(table, rule, seen) | {"hand": " ".join(hand), "upcard": upcard}
        request = HandRequest.model_validate(fields)
        situation = request.situation()
    answer = analysis.hand(situation)
    # With --json, the text for people goes to standard error.
    typer.echo(" ".join(table_words(TABLES[request.table], situation.rules)), err=as_json)
    typer.echo(json_of(answer) if as_json else f"\n{odds_text(answer, situation.rules.charlie_cards).rstrip()}")
    if table is None:
        typer.echo(f"\n{no_table_chosen()}", err=as_json)


def chart(
    table: TableOption = None, rule: RuleOption = None, seen: SeenOption = None, as_json: JsonOption = False
) -> None:
    """Show a table's house edge and its strategy chart."""
    from blackjack.cli.terminal.chart import print_chart
    from blackjack.inputs.analysis import ShoeRequest
    from blackjack.use_cases import analysis

    with exit_on_invalid():
        request = ShoeRequest.model_validate(_shoe(table, rule, seen))
        rules, unseen = request.shoe()
    answer = analysis.shoe(rules, unseen)
    if as_json:
        typer.echo(" ".join(table_words(TABLES[request.table], rules)), err=True)
        typer.echo(json_of(answer))
    else:
        print_chart(TABLES[request.table], rules, sum(unseen), answer)
    if table is None:
        typer.echo(f"\n{no_table_chosen()}", err=as_json)


def side_bets(
    table: TableOption = None, rule: RuleOption = None, seen: SeenOption = None, as_json: JsonOption = False
) -> None:
    """Show each side bet's edge and pay table. The cards seen need their suits."""
    from blackjack.inputs.analysis import SideBetRequest
    from blackjack.plain_text import side_bets_text
    from blackjack.use_cases import analysis

    with exit_on_invalid():
        request = SideBetRequest.model_validate(_shoe(table, rule, seen))
        rules, unseen = request.shoe()
    answer = analysis.side_bets(rules, unseen)
    typer.echo(" ".join(table_words(TABLES[request.table], rules)), err=as_json)
    typer.echo(json_of(answer) if as_json else f"\n{side_bets_text(answer.side_bets).rstrip()}")
    if table is None:
        typer.echo(f"\n{no_table_chosen()}", err=as_json)


def _shoe(table: str | None, rule: list[str] | None, seen: list[str] | None) -> dict[str, object]:
    cards = _REPEATED_CARD.sub(lambda match: f"{match[1]} " * int(match[2]), " ".join(seen or ()))
    return {"table": table, "rules": rule_changes(rule), "seen": cards}
