"""The options that choose a table and its rules, as the API's fields."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

import typer

from blackjack.cli.common import fail
from blackjack.game.counting import HI_LO, SYSTEMS
from blackjack.game.rule_string import rule_string, value_text
from blackjack.game.tables import DEFAULT_TABLE, LAB_TABLE, TABLES, Table

if TYPE_CHECKING:
    from blackjack.inputs.tables import TableRequest


def tables_by_group(tables: Iterable[Table]) -> list[str]:
    """A sentence for each group: `No bets: classic, simple.`"""
    groups: dict[str, list[str]] = {}
    for table in tables:
        groups.setdefault(table.group, []).append(table.name)
    return [f"{group}: {', '.join(names)}." for group, names in groups.items()]


def _table_option(default: str) -> Any:
    names = "\n\n".join(tables_by_group(TABLES.values()))
    return typer.Option("--table", metavar="NAME", help=names, show_default=default)


ROOM_TABLE = "vegas-strip"
"""A new room's table, unless another is chosen. Friends want chips to play for."""

TableOption = Annotated[str | None, _table_option(DEFAULT_TABLE)]
RoomTableOption = Annotated[str | None, _table_option(ROOM_TABLE)]
LabTableOption = Annotated[str | None, _table_option(LAB_TABLE)]
CountOption = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help=f"One of {', '.join(SYSTEMS)}, its title, or ten tags in the order A to 10.",
        show_default=HI_LO.name,
    ),
]
RulesOption = Annotated[
    list[str] | None,
    typer.Option(
        "--rules",
        metavar="TEXT",
        help='As in "6D H17 DAS LS 75%". It changes --table, or else starts from what game listings assume.',
    ),
]
RuleOption = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME=VALUE", help="Change a rule, as in decks=2. May be repeated."),
]
SeedOption = Annotated[str | None, typer.Option(help="The same seed gives the same cards.")]
CardsOption = Annotated[str | None, typer.Option(help='Cards to put on top of the shoe, as in "AS KH 10D".')]


def rules_field(rules: list[str] | None, rule: list[str] | None) -> str | dict[str, object]:
    """Joins `--rules` and `--rule`. Only the first makes it text, which has another default table."""
    from blackjack.inputs.rule_string import read_rule_value

    changes = dict(map(_name_and_value, rule or ()))
    if text := " ".join(rules or ()).strip():
        return " ".join([text, *(f"{name}={value}" for name, value in changes.items())])
    return {name: read_rule_value(name, value) for name, value in changes.items()}


def _name_and_value(option: str) -> tuple[str, str]:
    name, equals, value = (part.strip().lower() for part in option.partition("="))
    if not (name and equals and value):
        fail(f"--rule takes a name and a value, as in decks=2, and not {option!r}. For words such as H17, use --rules.")
    return name.replace("-", "_"), value


def table_heading(request: "TableRequest") -> tuple[str, str]:
    """The table's title with any changed rules, and all its rules as `--rules` takes them."""
    table, rules = TABLES[request.chosen_table()], request.chosen_rules()
    usual = asdict(table.rules)
    changes = [f"{rule}={value_text(value)}" for rule, value in asdict(rules).items() if value != usual[rule]]
    how = changes[0] if len(changes) == 1 else "changed rules"
    return f"{table.title} with {how}" if changes else table.title, f"Rules: {rule_string(rules)}"
