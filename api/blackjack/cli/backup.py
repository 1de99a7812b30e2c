"""`blackjack backup` and `blackjack restore`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from blackjack.cli.common import DatabaseOption, YesOption, fail


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to write the copy.")],
    database: DatabaseOption = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace FILE if it exists.")] = False,
) -> None:
    """Back up the SQLite database. This is safe while a server is running."""
    from blackjack.storage.sqlite.backup import back_up

    with _sqlite_file(database, "pg_dump") as source:
        back_up(source, file, overwrite=overwrite)
    typer.echo(f"Copied {source} to {file}.")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The backup to restore. It is not modified.")],
    database: DatabaseOption = None,
    yes: YesOption = False,
) -> None:
    """Replace the SQLite database with a backup. The replaced database is saved next to it."""
    from blackjack.storage.sqlite.backup import restore

    with _sqlite_file(database, "pg_restore") as target:
        question = f"Replace {target} with {file}?"
        old = restore(file, target, lambda: yes or typer.confirm(question, abort=True, err=True))
    typer.echo(f"Restored {file} to {target}." + (f" The previous database is saved as {old}." if old else ""))


@contextmanager
def _sqlite_file(database: str | None, postgres_tool: str) -> Iterator[Path]:
    from blackjack.storage.errors import CannotOpen
    from blackjack.storage.location import MEMORY, is_postgres, sqlite_file
    from blackjack.storage.sqlite.backup import BackupFailed

    if database == MEMORY or is_postgres(database):
        fail(f"Only a SQLite file can be copied this way. For PostgreSQL, use {postgres_tool}.")
    try:
        yield sqlite_file(database)
    except (BackupFailed, CannotOpen) as error:
        fail(error)
