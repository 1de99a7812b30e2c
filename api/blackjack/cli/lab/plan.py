"""`blackjack plan`, for one game or a list."""

from typing import Annotated

import typer

from blackjack.cli.answers import CsvOption, JsonOption, chosen_format, exit_on_invalid
from blackjack.cli.common import fail, given_options
from blackjack.cli.file_options import ChartOption, file_name
from blackjack.cli.lab import options
from blackjack.cli.table_options import CountOption, LabTableOption, RuleOption, RulesOption, rules_field


def plan(
    bankroll: Annotated[str, typer.Option(metavar="CHIPS", help="All that you can lose, as in 20000 or '$20,000'.")],
    games: Annotated[
        str | None, typer.Argument(metavar="GAMES", help="A CSV file of games to rank, or - for standard input.")
    ] = None,
    table: LabTableOption = None,
    rules: RulesOption = None,
    rule: RuleOption = None,
    min_bet: Annotated[str | None, typer.Option(metavar="CHIPS", help="The table's minimum bet.")] = None,
    max_bet: Annotated[str | None, typer.Option(metavar="CHIPS", help="The table's maximum bet.")] = None,
    others: options.OthersOption = None,
    rounds_per_hour: Annotated[
        str | None, typer.Option(metavar="N", help="The pace.", show_default="by the number of players")
    ] = None,
    hours: Annotated[str | None, typer.Option(metavar="N", help="The length of the trip.", show_default="40")] = None,
    kelly: Annotated[
        str | None, typer.Option(metavar="SHARE", help="Bet this share of the Kelly bet.", show_default="1/2")
    ] = None,
    risk: Annotated[
        str | None,
        typer.Option(metavar="SHARE", help="In place of --kelly: win the most with this risk of ruin, as in 5%."),
    ] = None,
    spread: Annotated[
        str | None,
        typer.Option(
            metavar="N", help="Bet at most this many times the minimum: 12 or 1-12.", show_default="the table's"
        ),
    ] = None,
    chip: Annotated[
        str | None, typer.Option(metavar="CHIPS", help="A bet is the minimum, or a multiple of this.", show_default="5")
    ] = None,
    sit_out: Annotated[bool, typer.Option("--sit-out", help="Bet nothing at counts with no advantage.")] = False,
    boxes: options.BoxesOption = None,
    leave_below: options.LeaveBelowOption = None,
    count: CountOption = None,
    deck_estimate: options.DeckEstimateOption = None,
    indices: options.IndicesOption = None,
    chart: ChartOption = None,
    rounds: options.RoundsOption = None,
    seed: options.SeedOption = None,
    as_json: JsonOption = False,
    as_csv: CsvOption = False,
) -> None:
    """Find the bets for a bankroll, the win an hour and the risk. With a list of games, rank them.

    Ctrl-C prints the results so far. If a line of the list is refused, the rest are ranked, and the exit status is 1.
    """
    from blackjack.cli.lab.planning import plan_list, plan_one

    output, files = chosen_format(as_json, as_csv), options.strategy_files(indices, chart, games)
    rule_options = {"rules": rules, "rule": rule, "min_bet": min_bet, "max_bet": max_bet}
    if games is not None and (given := given_options(table=table, **rule_options)):
        fail(
            f"{given} cannot be used with a list of games ({file_name(games)}): each row has its own rules and limits."
        )
    fields = options.strategy_fields(indices, files) | {"count": count, "deck_estimate": deck_estimate}
    fields |= {"bankroll": bankroll, "kelly": kelly, "risk": risk, "spread": spread, "chip": chip, "sit_out": sit_out}
    fields |= {"boxes": boxes, "leave_below": leave_below, "others": others, "rounds_per_hour": rounds_per_hour}
    fields |= {"hours": hours, "rounds": rounds, "seed": seed}
    with exit_on_invalid({**files, "rules": given_options(**rule_options)}):
        if games is None:
            changes = [*(rule or ()), *_as_rules(min_bet=min_bet, max_bet=max_bet)]
            plan_one(fields | {"table": table, "rules": rules_field(rules, changes)}, output)
        else:
            plan_list(games, fields, files, output)


def _as_rules(**limits: str | None) -> list[str]:
    """As `--rule` takes them. In a rule string, the space of `2 000` would end the word."""
    from blackjack.inputs.base import field_errors
    from blackjack.inputs.numbers import read_whole_number

    changes = []
    for name, chips in limits.items():
        if chips is not None:
            with field_errors(name):
                changes.append(f"{name}={read_whole_number(chips)}")
    return changes
