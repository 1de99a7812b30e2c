"""`blackjack odds`, `chart` and `side-bets`. They ask what `/analysis` is asked, with no server."""

import re
from typing import Annotated

import typer

from blackjack.cli.answers import JsonOption, json_of, refusing
from blackjack.cli.table_options import RuleOption, TableOption, no_table_chosen, rule_changes, table_words
from blackjack.game.tables import TABLES

SeenOption = Annotated[
    list[str] | None,
    typer.Option(metavar="CARDS", help='Cards that are out of the shoe, as in "5 5 KH". 10x8 is eight tens.'),
]
_SEVERAL = re.compile(r"(?<![^\s,])([^\s,]+)[xX×](\d{1,3})(?![^\s,])")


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
    from blackjack.odds import hand_odds
    from blackjack.plain_text import odds_text
    from blackjack.views import odds as views

    with refusing():
        asked = _shoe(table, rule, seen) | {"hand": " ".join(hand), "upcard": upcard}
        question = HandRequest.model_validate(asked)
        situation = question.situation()
    answer = views.hand(situation, hand_odds(situation))
    # Beside JSON, words for a person go to standard error.
    typer.echo(" ".join(table_words(TABLES[question.table], situation.rules)), err=as_json)
    typer.echo(json_of(answer) if as_json else f"\n{odds_text(answer, situation.rules.charlie_cards).rstrip()}")
    if table is None:
        typer.echo(f"\n{no_table_chosen()}", err=as_json)


def chart(
    table: TableOption = None, rule: RuleOption = None, seen: SeenOption = None, as_json: JsonOption = False
) -> None:
    """Show a table's house edge and its strategy chart."""
    from blackjack.cli.terminal.chart import print_chart
    from blackjack.inputs.analysis import ShoeRequest
    from blackjack.odds import basic_value, shoe_odds
    from blackjack.views import odds as views

    with refusing():
        question = ShoeRequest.model_validate(_shoe(table, rule, seen))
        rules, unseen = question.shoe()
    answer = views.shoe(shoe_odds(rules, unseen), basic_value(rules, unseen))
    if as_json:
        typer.echo(" ".join(table_words(TABLES[question.table], rules)), err=True)
        typer.echo(json_of(answer))
    else:
        print_chart(TABLES[question.table], rules, sum(unseen), answer)
    if table is None:
        typer.echo(f"\n{no_table_chosen()}", err=as_json)


def side_bets(
    table: TableOption = None, rule: RuleOption = None, seen: SeenOption = None, as_json: JsonOption = False
) -> None:
    """Show each side bet's edge and pay table. The cards seen need their suits."""
    from blackjack.contract.odds import SideBetAnalysis
    from blackjack.inputs.analysis import SideBetRequest
    from blackjack.odds import side_bet_odds
    from blackjack.plain_text import side_bets_text
    from blackjack.views import odds as views

    with refusing():
        question = SideBetRequest.model_validate(_shoe(table, rule, seen))
        rules, unseen = question.shoe()
    answer = views.side_bets(side_bet_odds(rules, unseen))
    typer.echo(" ".join(table_words(TABLES[question.table], rules)), err=as_json)
    typer.echo(json_of(SideBetAnalysis(answer)) if as_json else f"\n{side_bets_text(answer).rstrip()}")
    if table is None:
        typer.echo(f"\n{no_table_chosen()}", err=as_json)


def _shoe(table: str | None, rule: list[str] | None, seen: list[str] | None) -> dict[str, object]:
    cards = _SEVERAL.sub(lambda several: f"{several[1]} " * int(several[2]), " ".join(seen or ()))
    return {"table": table, "rules": rule_changes(rule), "seen": cards}
