"""`blackjack odds`, `chart` and `side-bets`. They run the same use cases as `/analysis`, with no server."""

import re
from typing import Annotated

import typer

from blackjack.cli.answers import JsonOption, exit_on_invalid, print_answer, read_request, suggest_a_table
from blackjack.cli.common import fail
from blackjack.cli.table_options import RuleOption, TableOption
from blackjack.coach import TAUGHT_PLAYS
from blackjack.game.tables import TABLES

SeenOption = Annotated[
    list[str] | None,
    typer.Option(metavar="CARDS", help='Cards that are out of the shoe, as in "5 5 KH". 10x8 is eight tens.'),
]
_REPEATED_CARD = re.compile(r"(?<![^\s,])([^\s,]+)[xX×](\d{1,3})(?![^\s,])")


def odds(
    hand: Annotated[list[str], typer.Argument(help="Your cards, or their ranks: 10 6, A7, or AS 7D.")],
    upcard: Annotated[str | None, typer.Option(metavar="CARD", help="The dealer's card, or its rank.")] = None,
    dealer: Annotated[
        str | None, typer.Option(metavar="CARDS", help="In place of --upcard where both cards are face up, as in 10,6.")
    ] = None,
    table: TableOption = None,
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
    with exit_on_invalid():
        request = read_request(HandRequest, table, rule, **cards)
        situation = request.situation()
    answer = analysis.hand(situation)
    print_answer(request, answer, odds_text(answer, situation.rules.charlie_cards), as_json)


def chart(
    table: TableOption = None,
    rule: RuleOption = None,
    seen: SeenOption = None,
    count: Annotated[
        str | None, typer.Option(metavar="NAME", help="Add the index plays of this count, such as hi-lo.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Show a table's house edge and its strategy chart."""
    from blackjack.cli.terminal.chart import Counting, print_chart
    from blackjack.inputs.analysis import ShoeRequest
    from blackjack.inputs.lab import CountingRequest
    from blackjack.use_cases import analysis, lab

    if count is not None and (seen or as_json):
        fail("--count adds to a full shoe's printed chart, so it cannot be used with --seen or --json.")
    with exit_on_invalid():
        request = read_request(ShoeRequest, table, rule, seen=_cards(seen))
        rules, unseen = request.shoe()
        system = None if count is None else read_request(CountingRequest, table, rule, count=count).count
    answer = analysis.shoe(rules, unseen)
    if as_json:
        print_answer(request, answer, "", as_json)
    else:
        counting = (
            None
            if system is None
            else Counting(system, lab.indices(request.chosen_table(), rules, system, TAUGHT_PLAYS).indices)
        )
        print_chart(TABLES[request.chosen_table()], rules, sum(unseen), answer, counting)
        suggest_a_table(request)


def side_bets(
    table: TableOption = None, rule: RuleOption = None, seen: SeenOption = None, as_json: JsonOption = False
) -> None:
    """Show each side bet's edge and pay table. The cards seen need their suits."""
    from blackjack.inputs.analysis import SideBetRequest
    from blackjack.plain_text import side_bets_text
    from blackjack.use_cases import analysis

    with exit_on_invalid():
        request = read_request(SideBetRequest, table, rule, seen=_cards(seen))
        rules, unseen = request.shoe()
    answer = analysis.side_bets(rules, unseen)
    print_answer(request, answer, side_bets_text(answer.side_bets), as_json)


def _cards(seen: list[str] | None) -> str:
    """Joins the values of `--seen`, and writes out repeats such as 10x8."""
    return _REPEATED_CARD.sub(lambda match: f"{match[1]} " * int(match[2]), " ".join(seen or ()))
