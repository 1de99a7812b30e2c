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


def fail(message: object) -> NoReturn:
    typer.echo(str(message), err=True)
    raise typer.Exit(1)
