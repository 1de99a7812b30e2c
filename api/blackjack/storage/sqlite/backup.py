"""Backs up a database while servers write to it, and restores one while no server is running."""

import os
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from blackjack.storage.database import TIMEOUT
from blackjack.storage.errors import CannotOpen, driver_error
from blackjack.storage.migrate import check_format
from blackjack.storage.sqlite.connections import connect, sqlite_engine
from blackjack.storage.sqlite.copies import copy_into, move_into_place, unused_name
from blackjack.storage.sqlite.wal import has_foreign_wal, reject_foreign_wal, sidecar_files, wal_path

_IS_BLACKJACK_DATABASE = "SELECT count(*) = 2 FROM sqlite_master WHERE name IN ('alembic_version', 'games')"


class BackupFailed(Exception):
    """The message is one line for the user."""


def back_up(database: Path, target: Path, *, overwrite: bool = False) -> None:
    with _as_backup_error(f"Cannot copy {database} to {target}"):
        if not database.is_file():
            raise BackupFailed(f"There is no database at {database}: give its path with --database.")
        database, target = _resolve(database), _resolve(target)
        _require_different_file(target, database)
        # SQLite would apply a leftover log to the copy and corrupt it.
        if log := next((path for path in sidecar_files(target) if path.exists()), None):
            raise BackupFailed(f"{log} shows that {target} is in use, or was not closed: name another file.")
        if target.exists() and not overwrite:
            raise BackupFailed(f"{target} exists: name another file, or pass --overwrite.")
        with _verified_copy(database, "mode=rw", target.parent) as copy:
            move_into_place(copy, target)


def restore(backup: Path, database: Path, confirm: Callable[[], object]) -> Path | None:
    """Returns the new path of the replaced database, if there was one. Calls `confirm` before replacing it."""
    with _as_backup_error(f"Cannot restore {backup} to {database}"):
        backup, database = _resolve(backup), _resolve(database)
        if not backup.exists():
            raise BackupFailed(f"There is no backup at {backup}.")
        if database.exists() and not database.is_file():
            raise BackupFailed(f"{database} is not a file: name the database with --database.")
        _require_different_file(backup, database)
        with _exclusive_lock(database):
            database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with _verified_copy(backup, "mode=ro" if wal_path(backup).exists() else "immutable=1", database.parent) as copy:
            with sqlite_engine(copy).connect() as connection:
                check_format(connection)
            if database.exists():
                confirm()
                _copy_ownership(database, copy)
            with _exclusive_lock(database):
                replaced = _set_aside(database)
                move_into_place(copy, database)
    if replaced:
        _merge_wal(replaced)
    return replaced


@contextmanager
def _as_backup_error(prefix: str) -> Iterator[None]:
    try:
        yield
    except (CannotOpen, OSError, sqlite3.Error, DBAPIError) as error:
        cause = str(getattr(error, "strerror", None) or driver_error(error)).rstrip(".")
        raise BackupFailed(f"{prefix}: {cause}.") from error


def _resolve(path: Path) -> Path:
    try:
        return path.expanduser().resolve()
    except RuntimeError as error:
        raise CannotOpen(str(error)) from error


def _require_different_file(file: Path, database: Path) -> None:
    if file.exists() and not file.is_file():
        raise BackupFailed(f"{file} is {'a folder' if file.is_dir() else 'not a file'}: name a file.")
    if file in sidecar_files(database) or (file.exists() and database.exists() and file.samefile(database)):
        raise BackupFailed(f"{file} is the database itself: name another file.")


@contextmanager
def _verified_copy(source: Path, options: str, folder: Path) -> Iterator[Path]:
    """Yield a temporary copy in `folder` that has passed SQLite's integrity check."""
    reject_foreign_wal(source)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".backup-") as temporary:
        copy = Path(temporary, "copy")
        with closing(connect(source, options, TIMEOUT)) as original:
            if original.execute(_IS_BLACKJACK_DATABASE).fetchall() != [(True,)]:
                raise BackupFailed(f"{source} is not a Blackjack database.")
            copy_into(copy, original)
        with closing(connect(copy)) as written:
            result = written.execute("PRAGMA integrity_check(1)").fetchone()[0]
        if result != "ok":
            raise BackupFailed(f"{source} is damaged, so nothing was copied: {result.splitlines()[-1]}.")
        yield copy


@contextmanager
def _exclusive_lock(database: Path) -> Iterator[None]:
    """Lock the file, which fails while a server holds SQLite's lock on it. Windows refuses to move open files."""
    if sys.platform == "win32" or not database.exists():
        yield
        return
    import fcntl

    with database.open("r+b") as file:
        try:
            fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            raise BackupFailed(f"{database} is in use: stop every server and `blackjack play` on it first.") from None
        yield


def _copy_ownership(database: Path, copy: Path) -> None:
    """Copy the mode and owner, so that the server's user can still open a database that root restored."""
    shutil.copymode(database, copy)
    if sys.platform != "win32":
        with suppress(PermissionError):
            os.chown(copy, database.stat().st_uid, database.stat().st_gid)


def _set_aside(database: Path) -> Path | None:
    """Rename the database and its WAL, which holds its last commits. It may be corrupt, so it is not opened."""
    replaced = unused_name(database, "replaced")
    for old, new in zip([database, *sidecar_files(database)], [replaced, *sidecar_files(replaced)], strict=True):
        if old.exists():
            old.rename(new)
    return replaced if replaced.exists() else None


def _merge_wal(replaced: Path) -> None:
    """Merge the WAL into the file if possible, so that the file is complete on its own."""
    with suppress(sqlite3.Error):
        if not has_foreign_wal(replaced):
            with closing(connect(replaced)) as connection:
                connection.execute("PRAGMA journal_mode = DELETE")
