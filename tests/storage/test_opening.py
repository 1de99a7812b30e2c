import os
import re
import stat
import sys
from contextlib import aclosing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from blackjack.storage import tallies
from blackjack.storage.errors import CannotOpen
from blackjack.storage.location import open_database, prepare_database, sqlite_file
from blackjack.storage.schema import metadata
from tests.servers import free_port
from tests.storage.direct import FORMAT, connected, run_sql

SQLITE_SCHEMA = "SELECT name, sql FROM sqlite_master WHERE tbl_name != 'alembic_version' ORDER BY name"
POSTGRES_INDEXES = "SELECT indexdef FROM pg_indexes WHERE schemaname = current_schema() AND tablename !~ 'alembic'"


def test_migrations_build_exactly_the_schema(shared_location):
    # Alembic's comparison misses an index's direction and its condition, so their definitions are compared too.
    definitions = f"{POSTGRES_INDEXES} ORDER BY 1" if "://" in shared_location else SQLITE_SCHEMA
    prepare_database(shared_location)
    migrated = str(run_sql(shared_location, definitions))
    with connected(shared_location) as connection:
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        assert compare_metadata(context, metadata) == []
        metadata.drop_all(connection)
        metadata.create_all(connection)
    whitespace_and_quotes = re.compile(r'\\[nt]| |"')
    assert whitespace_and_quotes.sub("", str(run_sql(shared_location, definitions))) == whitespace_and_quotes.sub(
        "", migrated
    )
    assert run_sql(shared_location, "SELECT * FROM alembic_version") == [(FORMAT,)]


@pytest.mark.anyio
@pytest.mark.parametrize("already_exists", [False, True])
async def test_only_its_owner_can_read_the_file_and_its_log(tmp_path, already_exists):
    umask = os.umask(0)
    try:
        if already_exists:
            (tmp_path / "b.db").touch()
        async with aclosing(open_database(str(tmp_path / "b.db"))) as database:
            await database.write(lambda tx: tallies.add(tx, "games", 0))
            modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()}
    finally:
        os.umask(umask)
    assert modes == {"b.db": 0o600, "b.db-wal": 0o600, "b.db-shm": 0o600}


@pytest.mark.parametrize("name", ["new/folders/b.db", "Zoë’s 100% games?mode=memory#1.db", "file:b.db"])
def test_special_characters_in_a_path_are_taken_literally(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    prepare_database(name)
    assert [path for path in tmp_path.rglob("*") if path.is_file() and path.stat().st_size] == [tmp_path / name]


def test_the_default_is_in_the_users_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    folder = Path("Library/Application Support" if sys.platform == "darwin" else ".local/share")
    assert sqlite_file(None) == tmp_path / folder / "blackjack/blackjack.db"


@pytest.mark.parametrize(
    ("location", "cause"),
    [
        (".", "is a folder"),
        ("pipe", "is not a file"),
        ("plain/b.db", "Not a directory"),
        ("loop", "symbolic links"),
        ("~no-such-user/b.db", "no such home folder"),
        ("mysql://ada:hunter2@127.0.0.1/games", "give a file's path"),
        ("postgresql://ada:hunter2%zz@127.0.0.1:{port}/games", "Cannot read the database URL"),
        ("postgresql://ada:hunter2%ff@127.0.0.1:{port}/games", "Cannot read the database URL"),
        ("postgresql://ada:x@hunter2@127.0.0.1:{port}/games", "%40"),
        ("postgresql://ada:hunter2/x@127.0.0.1:{port}/games", "%2F"),
        ("postgresql://ada:hunter2@127.0.0.1:{port}/games", "refused"),
        ("postgres://ada:hunter2@127.0.0.1:{port}/games?connect_timeout=soon", "connect_timeout"),
    ],
)
def test_a_bad_location_is_refused_in_one_line_without_its_password(tmp_path, monkeypatch, location, cause):
    monkeypatch.chdir(tmp_path)
    os.mkfifo("pipe")
    Path("plain").touch()
    Path("loop").symlink_to("loop")
    with pytest.raises(CannotOpen, match=cause) as refusal:
        open_database(location.format(port=free_port()))
    assert "hunter2" not in str(refusal.value) and "\n" not in str(refusal.value)
