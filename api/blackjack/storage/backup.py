"""A copy of a SQLite database, taken while servers go on writing to it."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

_COMPANIONS = ("-wal", "-shm", "-journal")
_IS_OURS = "SELECT count(*) = 2 FROM sqlite_master WHERE name IN ('alembic_version', 'games')"


class BackupFailed(Exception):
    """The message is one line for whoever asked."""


def back_up(source: Path, target: Path, *, overwrite: bool = False) -> None:
    """The target appears whole and sound or not at all, and only its owner can read it."""
    try:
        if not source.is_file():
            raise BackupFailed(f"There is no database at {source}: name yours with --database.")
        target = target.expanduser()
        _check_target(source, target, overwrite)
        _copy(source, target.resolve())
    except (OSError, RuntimeError, sqlite3.Error) as error:
        cause = str(getattr(error, "strerror", None) or error).rstrip(".")
        raise BackupFailed(f"Cannot copy {source} to {target}: {cause}.") from error


def _check_target(source: Path, target: Path, overwrite: bool) -> None:
    if target.exists() and not target.is_file():
        raise BackupFailed(f"{target} is {'a folder' if target.is_dir() else 'not a file'}: name the file to write.")
    if target.resolve() in _companions(source) or (target.exists() and target.samefile(source)):
        raise BackupFailed(f"{target} is the database itself: name another file.")
    # SQLite would play that log into the copy, and ruin it.
    if log := next((path for path in _companions(target) if path.exists()), None):
        raise BackupFailed(f"{log} shows that {target} is in use, or was not closed: name another file.")
    if target.exists() and not overwrite:
        raise BackupFailed(f"{target} exists: name another file, or pass --overwrite.")


def _companions(database: Path) -> list[Path]:
    return [Path(f"{database.resolve()}{suffix}") for suffix in _COMPANIONS]


def _copy(source: Path, target: Path) -> None:
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
        copy = Path(folder, "copy")
        copy.touch(mode=0o600)
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(copy)) as written:
            if live.execute(_IS_OURS).fetchall() != [(True,)]:
                raise BackupFailed(f"{source} is not a Blackjack database: name yours with --database.")
            written.execute("PRAGMA fullfsync = ON")  # for macOS: it must be on the disk before it replaces another
            live.backup(written)  # in one step, so from one moment
            written.execute("PRAGMA journal_mode = DELETE")  # one file, which opens on a read-only disk too
            if (verdict := written.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
                raise BackupFailed(f"{source} is damaged, so nothing was copied: {verdict.splitlines()[-1]}.")
        copy.replace(target)
