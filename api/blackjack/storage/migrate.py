"""Brings a database to this release's format, or refuses it."""

import logging
from enum import Enum, auto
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


def check_format(connection: Connection) -> None:
    """Refuse, by reading alone, a database that this release must not write to."""
    scripts = ScriptDirectory(_MIGRATIONS)
    formats = MigrationContext.configure(connection).get_current_heads()
    tables = set(inspect(connection).get_table_names()) - {"alembic_version"}
    known = {script.revision for script in scripts.walk_revisions()}
    if (formats or tables) and not (formats and tables & metadata.tables.keys()):
        raise CannotOpen("it belongs to another program")
    if unknown := set(formats) - known:
        raise CannotOpen(
            f"it has the newer format {unknown.pop()}, and this release reads up to {scripts.get_current_head()}: "
            "upgrade Blackjack"
        )


def migrate(connection: Connection, allowed: Allowed) -> bool:
    """Returns whether the database is new. The caller holds the lock that keeps other servers out, and commits."""
    check_format(connection)
    found = MigrationContext.configure(connection).get_current_revision()
    latest = ScriptDirectory(_MIGRATIONS).get_current_head()
    if found is None and allowed is Allowed.NOTHING:
        raise CannotOpen("it is empty")
    if found not in (None, latest):
        if allowed is not Allowed.CREATE_OR_UPGRADE:
            raise CannotOpen(f"it has format {found}: start this release's server on it first, which upgrades it")
        _log.warning("Upgrading the database from format %s to format %s. A large one takes a while.", found, latest)
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
    return found is None
