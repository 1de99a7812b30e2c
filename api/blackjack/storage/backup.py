"""A copy of a SQLite database, taken while servers go on writing to it."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path


class BackupFailed(Exception):
    """The message is one line for whoever asked."""


def back_up(source: Path, target: Path, *, overwrite: bool = False) -> None:
    """The target appears whole or not at all, and only its owner can read it."""
    if not source.is_file():
        raise BackupFailed(f"There is no database at {source}: name yours with --database.")
    if target.is_dir():
        raise BackupFailed(f"{target} is a folder: name the file to write.")
    if target.resolve() in {Path(f"{source.resolve()}{suffix}") for suffix in ("", "-wal", "-shm")}:
        raise BackupFailed(f"{target} is the database itself: name another file.")
    if target.exists() and not overwrite:
        raise BackupFailed(f"{target} exists: name another file, or pass --overwrite.")
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
            copy = Path(folder, "copy")
            copy.touch(mode=0o600)
            with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(copy)) as written:
                live.backup(written)
                written.execute("PRAGMA journal_mode = DELETE")  # one file, which opens on a read-only disk too
            copy.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise BackupFailed(f"Cannot copy {source} to {target}: {getattr(error, 'strerror', error)}.") from error
