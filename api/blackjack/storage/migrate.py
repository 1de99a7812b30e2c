"""Migrates a database to this release's format, or rejects it."""

import logging
from collections.abc import Callable
from enum import Enum, auto
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from blackjack.storage.errors import CannotOpen
from blackjack.storage.schema import metadata

_MIGRATIONS = Path(__file__).with_name("migrations")
_log = logging.getLogger("blackjack")


class Allowed(Enum):
    """What opening a database may do to it."""

    NOTHING = auto()
    CREATE = auto()
    CREATE_OR_UPGRADE = auto()


def latest_format() -> str:
    return _known_formats()[0]


def check_format(connection: Connection, allowed: Allowed = Allowed.CREATE_OR_UPGRADE) -> str | None:
    """Return the database's format, or None if it is empty. Only reads, and raises `CannotOpen` if it is unusable."""
    formats = MigrationContext.configure(connection).get_current_heads()
    tables = set(inspect(connection).get_table_names()) - {"alembic_version"}
    if (formats or tables) and not (formats and tables & metadata.tables.keys()):
        raise CannotOpen("it belongs to another program")
    if unknown := set(formats).difference(_known_formats()):
        raise CannotOpen(
            f"it has the newer format {unknown.pop()}, and this release reads up to {latest_format()}: "
            "upgrade Blackjack"
        )
    found = formats[0] if formats else None
    if found is None and allowed is Allowed.NOTHING:
        raise CannotOpen("it is empty")
    if found not in (None, latest_format()) and allowed is not Allowed.CREATE_OR_UPGRADE:
        raise CannotOpen(f"it has format {found}: start this release's server on it first, which upgrades it")
    return found


def migrate(
    connection: Connection,
    allowed: Allowed = Allowed.CREATE_OR_UPGRADE,
    before_upgrade: Callable[[], object] = lambda: None,
) -> str | None:
    """Returns the previous format, if any. The caller must hold the lock that excludes other servers, and commit."""
    found = check_format(connection, allowed)
    if found == latest_format():
        return found
    if found:
        _log.warning("Upgrading the database from format %s to %s. A large one takes a while.", found, latest_format())
        before_upgrade()
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
    return found


@cache
def _known_formats() -> list[str]:
    """Newest first."""
    return [script.revision for script in ScriptDirectory(_MIGRATIONS).walk_revisions()]
