"""SQLite, in a file or in memory.

A short transaction takes less time than handing it to a thread, so it runs on the event loop. It never waits there
for another process's lock: it gives way and tries again.
"""

import asyncio
import os
import random
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import Engine, StaticPool, create_engine
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError

from blackjack.storage.database import PATIENCE, T, Work
from blackjack.storage.errors import CannotOpen, Conflict, OutOfReach, first_line
from blackjack.storage.migrate import check_format, migrate
from blackjack.storage.transaction import Transaction

_DIALECT = sqlite.dialect(paramstyle="named")
_ROUNDS_KEPT_IN_MEMORY = 1000
_START_PATIENCE = 60.0
_WRITES_A_CHECKPOINT = 400


class SQLite:
    def __init__(self, path: Path | None) -> None:
        self._path, self._writes = path, 0
        self.kept_rounds = None if path else _ROUNDS_KEPT_IN_MEMORY
        try:
            self._connection = _open_file(path) if path else _migrated(_connect(":memory:"))
        except (CannotOpen, OSError, sqlite3.Error, DBAPIError) as error:
            cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
            raise CannotOpen(f"Cannot use the database {path}: {cause}.") from error

    async def read(self, work: Work[T], *, lengthy: bool = False) -> T:
        return await self._run(work, False, lengthy)

    async def write(self, work: Work[T], *, lengthy: bool = False) -> T:
        result = await self._run(work, True, lengthy)
        self._writes += 1
        if self._path and self._writes >= _WRITES_A_CHECKPOINT:
            self._checkpoint(self._path)
        return result

    def close(self) -> None:
        self._connection.close()

    def _checkpoint(self, path: Path) -> None:
        """Fold the log into the file, while a second connection holds the write lock.

        Before 3.51.3, SQLite can lose commits if a checkpoint starts just as another connection writes (its
        "WAL-reset bug"). Its automatic checkpoints do not keep writers out, so they are turned off.
        """
        with suppress(sqlite3.OperationalError):  # busy, or no room: the next write tries again
            _transact_apart(path, lambda _: self._connection.execute("PRAGMA wal_checkpoint").fetchall(), writing=True)
            self._writes = 0

    async def _run(self, work: Work[T], writing: bool, lengthy: bool) -> T:
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                if lengthy and self._path:
                    return await asyncio.to_thread(_transact_apart, self._path, work, writing)
                return _transact(self._connection, work, writing)
            except (Conflict, sqlite3.DatabaseError) as error:
                if isinstance(error, sqlite3.ProgrammingError):
                    raise
                if not _worth_retrying(error) or time.monotonic() > deadline:
                    raise OutOfReach(first_line(error)) from error
            await asyncio.sleep(random.uniform(0.001, 0.004))


def _transact(connection: sqlite3.Connection, work: Work[T], writing: bool) -> T:
    if not writing:
        return work(Transaction(connection.cursor(), _DIALECT))
    cursor = connection.execute("BEGIN IMMEDIATE")
    try:
        result = work(Transaction(cursor, _DIALECT))
        cursor.execute("COMMIT")
    except BaseException:
        connection.rollback()
        raise
    return result


def _transact_apart(path: Path, work: Work[T], writing: bool) -> T:
    with closing(_connect(_uri(path, "rw"))) as connection:
        return _transact(connection, work, writing)


def _worth_retrying(error: Exception) -> bool:
    return isinstance(error, Conflict) or getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY


def _open_file(path: Path) -> sqlite3.Connection:
    path = Path(os.path.realpath(path))  # SQLite keeps its log beside the file itself, not beside a link to it
    if path.exists() and not path.is_file():
        raise CannotOpen("it is a folder, not a file" if path.is_dir() else "it is not a file")
    with suppress(FileExistsError):  # a file in the folder's place is named by the next step
        path.parent.mkdir(mode=0o700, parents=True)
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)
    # Root could write to a file that is marked read-only, but someone marked it for a reason.
    if not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)):
        raise CannotOpen("the file or its folder cannot be written")
    if not path.stat().st_size:
        with suppress(PermissionError):  # another user made it ready, and chose its mode
            path.chmod(0o600)
    _check_file(path)
    connection = _connect(_uri(path, "rw"), _START_PATIENCE)
    _turn_on_wal(connection)
    return _migrated(connection)


def _check_file(path: Path) -> None:
    # SQLite takes a file of one byte for an empty database, and would write over it.
    if path.stat().st_size == 1:
        raise CannotOpen("file is not a database")
    # A writer, on closing, would fold a crashed server's log into the file. A reader would leave an empty log behind.
    mode = "ro" if Path(f"{path}-wal").exists() else "rw"
    with closing(_connect(_uri(path, mode), _START_PATIENCE)) as connection, _engine(connection).connect() as reader:
        reader.exec_driver_sql("BEGIN")
        check_format(reader)


def _turn_on_wal(connection: sqlite3.Connection) -> None:
    """This one statement does not wait for a lock, which another server that is starting may hold."""
    deadline = time.monotonic() + _START_PATIENCE
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if not _worth_retrying(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
        else:
            return


def _migrated(connection: sqlite3.Connection) -> sqlite3.Connection:
    with _engine(connection).begin() as writer:
        writer.exec_driver_sql("BEGIN IMMEDIATE")
        migrate(writer)
    connection.execute("PRAGMA busy_timeout = 0")
    return connection


def _connect(uri: str, patience: float = 0) -> sqlite3.Connection:
    connection = sqlite3.connect(uri, timeout=patience, uri=True, isolation_level=None, check_same_thread=False)
    for setting in ("synchronous = NORMAL", "wal_autocheckpoint = 0", f"journal_size_limit = {32 * 2**20}"):
        connection.execute(f"PRAGMA {setting}")
    return connection


def _uri(path: Path, mode: str) -> str:
    return f"{path.as_uri()}?mode={mode}"


def _engine(connection: sqlite3.Connection) -> Engine:
    return create_engine("sqlite://", creator=lambda: connection, poolclass=StaticPool)
