"""`blackjack backup`."""

from pathlib import Path
from typing import Annotated

import typer

from blackjack.cli.common import DatabaseOption, fail


def backup(
    file: Annotated[Path, typer.Argument(help="Where to write the copy.")],
    database: DatabaseOption = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace FILE if it exists.")] = False,
) -> None:
    """Copy the SQLite database, also while a server runs."""
    from blackjack.storage.backup import BackupFailed, back_up
    from blackjack.storage.errors import CannotOpen
    from blackjack.storage.location import MEMORY, is_postgres, sqlite_file

    if database == MEMORY or is_postgres(database):
        fail("Only a SQLite file can be copied this way. For PostgreSQL, use pg_dump.")
    try:
        source = sqlite_file(database)
        back_up(source, file, overwrite=overwrite)
    except (BackupFailed, CannotOpen) as error:
        fail(error)
    typer.echo(f"Copied {source} to {file}.")
