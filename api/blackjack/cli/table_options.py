"""The options that choose a table and its rules, as the API's fields."""

import re
from typing import Annotated

import typer

from blackjack.cli.common import fail
from blackjack.game.tables import TABLES

TableOption = Annotated[str, typer.Option("--table", metavar="NAME", help=f"One of {', '.join(TABLES)}.")]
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
        changes[name.replace("-", "_")] = _value(value)
    return changes


def _value(word: str) -> object:
    return float(word) if re.fullmatch(r"[+-]?(\d{1,15}\.?\d*|\.\d+)", word) else _CONSTANTS.get(word, word)
