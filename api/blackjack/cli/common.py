"""Options and helpers shared by the commands."""

from typing import Annotated, NoReturn

import typer

INTERRUPTED = 130
"""The exit status after Ctrl-C."""

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="BLACKJACK_DATABASE",
        help="A SQLite file's path, a postgresql:// URL, or memory.",
        show_default="a file in your data folder",
    ),
]
YesOption = Annotated[bool, typer.Option("--yes", help="Do not ask for confirmation.")]


def option_name(field: str) -> str:
    return f"--{field.replace('_', '-')}"


def given_options(**values: object) -> str:
    """Those that were given, as in `--rules and --min-bet`."""
    return " and ".join(option_name(name) for name, value in values.items() if value is not None)


def fail(message: object) -> NoReturn:
    typer.echo(str(message), err=True)
    raise typer.Exit(1)
