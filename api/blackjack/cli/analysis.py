"""`blackjack odds` and `blackjack chart`. They ask what `/analysis` is asked, with no server."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from blackjack.cli.common import fail
from blackjack.cli.table_options import RuleOption, TableOption, rule_changes
from blackjack.game.cards import split_cards
from blackjack.game.tables import DEFAULT_TABLE, TABLES

SeenOption = Annotated[
    list[str] | None,
    typer.Option(metavar="CARDS", help='Cards that are out of the shoe, as in "5 5 KH". 10x8 is eight tens.'),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the JSON that the API gives.")]


def odds(
    hand: Annotated[list[str], typer.Argument(help="Your cards, or their ranks: 10 6, or AS 7D.")],
    upcard: Annotated[str, typer.Option(metavar="CARD", help="The dealer's card, or its rank.")],
    table: TableOption = DEFAULT_TABLE,
    rule: RuleOption = None,
    seen: SeenOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show the value of each move with a hand, and the dealer's chances."""
    from blackjack.inputs.analysis import HandQuestion
    from blackjack.odds import hand_odds
    from blackjack.plain_text import odds_text
    from blackjack.web.views import odds as views

    with _refusing():
        asked = _shoe(table, rule, seen) | {"hand": " ".join(hand), "upcard": upcard}
        situation = HandQuestion.model_validate(asked).situation()
    answer = views.hand(situation, hand_odds(situation))
    typer.echo(_json(answer) if as_json else odds_text(answer).rstrip())


def chart(
    table: TableOption = DEFAULT_TABLE, rule: RuleOption = None, seen: SeenOption = None, as_json: JsonOption = False
) -> None:
    """Show a table's house edge and its strategy chart."""
    from blackjack.cli.terminal.chart import print_chart
    from blackjack.inputs.analysis import ShoeQuestion
    from blackjack.odds import shoe_odds
    from blackjack.web.views import odds as views

    with _refusing():
        question = ShoeQuestion.model_validate(_shoe(table, rule, seen))
        rules, unseen = question.shoe()
    answer = views.shoe(shoe_odds(rules, unseen))
    if as_json:
        typer.echo(_json(answer))
    else:
        print_chart(TABLES[question.table], rules, sum(unseen), answer)


def _shoe(table: str, rule: list[str] | None, seen: list[str] | None) -> dict[str, object]:
    cards: list[str] = []
    for word in split_cards(" ".join(seen or ())):
        several = re.fullmatch(r"(.+)[xX](\d{1,3})", word)
        cards += [several[1]] * int(several[2]) if several else [word]
    return {"table": table, "rules": rule_changes(rule), "seen": cards}


@contextmanager
def _refusing() -> Iterator[None]:
    from pydantic import ValidationError

    from blackjack.inputs.base import Invalid

    try:
        yield
    except (Invalid, ValidationError) as error:
        invalid = error if isinstance(error, Invalid) else Invalid.from_pydantic(error.errors())
        fail(" ".join(str(invalid).split()))


def _json(reply: object) -> str:
    from pydantic import TypeAdapter

    return TypeAdapter(type(reply)).dump_json(reply).decode()
