"""From the `--database` option to an open database."""

import asyncio
from pathlib import Path

import platformdirs

from blackjack.storage.database import Database
from blackjack.storage.errors import CannotOpen
from blackjack.storage.sqlite import SQLite

MEMORY = "memory"


def open_database(location: str | None) -> Database:
    if location == MEMORY:
        return SQLite(None)
    if location and is_postgres(location):
        from blackjack.storage.postgres import PostgreSQL  # its driver is slow to load

        return PostgreSQL(location)
    return SQLite(sqlite_file(location))


def prepare_database(location: str | None) -> None:
    """Make it or migrate it, or else raise `CannotOpen`."""
    asyncio.run(open_database(location).aclose())


def is_postgres(location: str | None) -> bool:
    return bool(location and location.startswith(("postgresql://", "postgres://")))


def sqlite_file(location: str | None) -> Path:
    if not location:
        return platformdirs.user_data_path("blackjack", appauthor=False) / "blackjack.db"
    if location == ":memory:":
        raise CannotOpen("Cannot use the database :memory: by that name: give a file's path, a URL or memory.")
    if "://" in location:
        scheme = location.partition("://")[0]
        raise CannotOpen(f"Cannot use a {scheme}:// database: give a file's path, a postgresql:// URL or memory.")
    try:
        return Path(location).expanduser().absolute()
    except RuntimeError as error:
        raise CannotOpen(f"Cannot use the database {location}: there is no such home folder.") from error
