"""Taking a backup while servers go on writing, and restoring one while none does."""

import os
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from blackjack.storage.database import PATIENCE
from blackjack.storage.errors import CannotOpen, driver_error
from blackjack.storage.migrate import check_format
from blackjack.storage.sqlite.connections import connect, engine_for
from blackjack.storage.sqlite.copies import copy_into, free_name, put_in_place
from blackjack.storage.sqlite.wal import companions, has_foreign_log, log_of, refuse_foreign_log

_IS_OURS = "SELECT count(*) = 2 FROM sqlite_master WHERE name IN ('alembic_version', 'games')"


class BackupFailed(Exception):
    """The message is one line for whoever asked."""


def back_up(database: Path, target: Path, *, overwrite: bool = False) -> None:
    with _failing_as(f"Cannot copy {database} to {target}"):
        if not database.is_file():
            raise BackupFailed(f"There is no database at {database}: name yours with --database.")
        database, target = _real(database), _real(target)
        _check_other_file(target, database)
        # SQLite would play that log into the copy, and ruin it.
        if log := next((path for path in companions(target) if path.exists()), None):
            raise BackupFailed(f"{log} shows that {target} is in use, or was not closed: name another file.")
        if target.exists() and not overwrite:
            raise BackupFailed(f"{target} exists: name another file, or pass --overwrite.")
        with _sound_copy(database, "mode=rw", target.parent) as copy:
            put_in_place(copy, target)


def restore(backup: Path, database: Path, confirm: Callable[[], object]) -> Path | None:
    """Returns where the database that it replaces is kept, if there was one. `confirm` is called first."""
    with _failing_as(f"Cannot restore {backup} to {database}"):
        backup, database = _real(backup), _real(database)
        if not backup.exists():
            raise BackupFailed(f"There is no backup at {backup}.")
        if database.exists() and not database.is_file():
            raise BackupFailed(f"{database} is not a file: name the database with --database.")
        _check_other_file(backup, database)
        with _servers_kept_out(database):
            database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with _sound_copy(backup, "mode=ro" if log_of(backup).exists() else "immutable=1", database.parent) as copy:
            with engine_for(copy).connect() as connection:
                check_format(connection)
            if database.exists():
                confirm()
                _copy_ownership(database, copy)
            with _servers_kept_out(database):
                kept = _set_aside(database)
                put_in_place(copy, database)
    if kept:
        _fold_log_in(kept)
    return kept


@contextmanager
def _failing_as(attempt: str) -> Iterator[None]:
    try:
        yield
    except (CannotOpen, OSError, sqlite3.Error, DBAPIError) as error:
        cause = str(getattr(error, "strerror", None) or driver_error(error)).rstrip(".")
        raise BackupFailed(f"{attempt}: {cause}.") from error


def _real(path: Path) -> Path:
    try:
        return path.expanduser().resolve()
    except RuntimeError as error:
        raise CannotOpen(str(error)) from error


def _check_other_file(file: Path, database: Path) -> None:
    if file.exists() and not file.is_file():
        raise BackupFailed(f"{file} is {'a folder' if file.is_dir() else 'not a file'}: name a file.")
    if file in companions(database) or (file.exists() and database.exists() and file.samefile(database)):
        raise BackupFailed(f"{file} is the database itself: name another file.")


@contextmanager
def _sound_copy(source: Path, options: str, folder: Path) -> Iterator[Path]:
    """A temporary one in that folder, which has passed SQLite's integrity check."""
    refuse_foreign_log(source)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".backup-") as temporary:
        copy = Path(temporary, "copy")
        with closing(connect(source, options, PATIENCE)) as original:
            if original.execute(_IS_OURS).fetchall() != [(True,)]:
                raise BackupFailed(f"{source} is not a Blackjack database.")
            copy_into(copy, original)
        with closing(connect(copy)) as written:
            verdict = written.execute("PRAGMA integrity_check(1)").fetchone()[0]
        if verdict != "ok":
            raise BackupFailed(f"{source} is damaged, so nothing was copied: {verdict.splitlines()[-1]}.")
        yield copy


@contextmanager
def _servers_kept_out(database: Path) -> Iterator[None]:
    """A server holds one of SQLite's locks on the file while it runs. Windows itself refuses to move an open file."""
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
    """So that a server's own user can still open what root has restored."""
    shutil.copymode(database, copy)
    if sys.platform != "win32":
        with suppress(PermissionError):
            os.chown(copy, database.stat().st_uid, database.stat().st_gid)


def _set_aside(database: Path) -> Path | None:
    """With its log, which has its last commits. It is never opened for this, since it may be damaged."""
    kept = free_name(database, "replaced")
    for old, new in zip([database, *companions(database)], [kept, *companions(kept)], strict=True):
        if old.exists():
            old.rename(new)
    return kept if kept.exists() else None


def _fold_log_in(kept: Path) -> None:
    """Where it can be done, so that the file is whole by itself."""
    with suppress(sqlite3.Error):
        if not has_foreign_log(kept):
            with closing(connect(kept)) as connection:
                connection.execute("PRAGMA journal_mode = DELETE")
