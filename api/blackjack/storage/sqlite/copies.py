"""Copies of a database, each a single file that is created atomically."""

import os
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

from blackjack.storage.sqlite.connections import connect
from blackjack.storage.sqlite.wal import clear_stamps, sidecar_files


def copy_into(copy: Path, source: sqlite3.Connection) -> None:
    """Write a consistent snapshot that only its owner can read. It is on disk when this returns."""
    copy.touch(mode=0o600)
    with closing(connect(copy)) as written:
        source.backup(written)
        written.execute("PRAGMA journal_mode = DELETE")  # no WAL, so it also opens on a read-only disk
        clear_stamps(written)


def move_into_place(copy: Path, target: Path) -> None:
    copy.replace(target)
    if os.name == "posix":  # a rename survives a power cut only after its folder is synced
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def unused_name(file: Path, label: str) -> Path:
    """`blackjack.LABEL.db` for `blackjack.db`, with a number if that is taken."""
    names = (file.with_stem(f"{file.stem}.{label}{f'-{number}' * (number > 1)}") for number in count(1))
    return next(name for name in names if not any(path.exists() for path in (name, *sidecar_files(name))))
