"""The options that choose a table and its rules, as the API's fields."""

import re
from collections.abc import Iterable
from dataclasses import asdict
from typing import Annotated

import typer

from blackjack.cli.common import fail
from blackjack.game.counting import HI_LO, SYSTEMS
from blackjack.game.rules import RULES, Rules
from blackjack.game.tables import DEFAULT_TABLE, TABLES, Table


def tables_by_group(tables: Iterable[Table]) -> list[str]:
    """A sentence for each group: `No bets: classic, simple.`"""
    groups: dict[str, list[str]] = {}
    for table in tables:
        groups.setdefault(table.group, []).append(table.name)
    return [f"{group}: {', '.join(names)}." for group, names in groups.items()]


_TABLE_HELP = "\n\n".join(tables_by_group(TABLES.values()))
TableOption = Annotated[
    str | None, typer.Option("--table", metavar="NAME", help=_TABLE_HELP, show_default=DEFAULT_TABLE)
]
CountOption = Annotated[
    str | None,
    typer.Option(metavar="NAME", help=f"One of {', '.join(SYSTEMS)}, or tags as JSON.", show_default=HI_LO.name),
]
RuleOption = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME=VALUE", help="Change a rule, as in decks=2. May be repeated."),
]

_CONSTANTS = {"true": True, "false": False, "null": None}


def rule_changes(options: list[str] | None) -> dict[str, object]:
    changes = {}
    for option in options or ():
        name, equals, value = (part.strip().lower() for part in option.partition("="))
        if not (name and equals and value):
            fail(f"--rule takes a name and a value, as in decks=2 or surrender=true, and not {option!r}.")
        rule = name.replace("-", "_")
        changes[rule] = _parse_value(rule, value)
    return changes


def table_words(table: Table, rules: Rules) -> list[str]:
    """The table's title, and its changed rules in the form that `--rule` takes."""
    defaults = asdict(table.rules)
    changes = [f"{rule}={_as_option(value)}" for rule, value in asdict(rules).items() if value != defaults[rule]]
    return [table.title, *(["with", *changes] if changes else [])]


def _as_option(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(value) or "none"
    return "null" if value is None else str(value).lower()


def _parse_value(rule: str, text: str) -> object:
    if rule in RULES and RULES[rule].several:
        return [] if text == "none" else text.split(",")
    return float(text) if re.fullmatch(r"[+-]?(\d{1,15}\.?\d*|\.\d+)", text) else _CONSTANTS.get(text, text)
