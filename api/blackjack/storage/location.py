"""Opens the database that the `--database` option names."""

import asyncio
import sys
from pathlib import Path

import platformdirs

from blackjack.storage.database import Database
from blackjack.storage.errors import CannotOpen
from blackjack.storage.migrate import Allowed
from blackjack.storage.sqlite import SQLite

MEMORY = "memory"


def open_database(location: str | None, allowed: Allowed = Allowed.CREATE_OR_UPGRADE) -> Database:
    if location == MEMORY:
        return SQLite(None, allowed)
    if location and is_postgres(location):
        try:
            from blackjack.storage.postgres import PostgreSQL  # its driver is slow to load
        except ImportError as error:
            raise CannotOpen("Cannot use PostgreSQL: on this platform, install its client library, libpq.") from error
        return PostgreSQL(location, allowed)
    return SQLite(sqlite_file(location), allowed)


def prepare_database(location: str | None) -> str:
    """Create or migrate the database, and return a description of it for the log. Raises `CannotOpen`."""
    database = open_database(location)
    asyncio.run(database.aclose())
    return database.name + (", which is new" if database.is_new else "")


def required_event_loop(location: str | None) -> type[asyncio.AbstractEventLoop] | None:
    """The event loop class that the database needs, or None for any. psycopg cannot use Windows' default loop."""
    return asyncio.SelectorEventLoop if sys.platform == "win32" and is_postgres(location) else None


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
