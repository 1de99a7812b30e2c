"""Brings a database to this release's format, or refuses it."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from blackjack.storage.errors import CannotOpen
from blackjack.storage.schema import metadata

_MIGRATIONS = Path(__file__).with_name("migrations")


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


def migrate(connection: Connection) -> None:
    """The caller holds the lock that keeps other servers out, and commits."""
    check_format(connection)
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
