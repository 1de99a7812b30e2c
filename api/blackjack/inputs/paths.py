"""Reads a user's file as text, for the command, the SDK and the library. A server is only ever sent the text."""

from os import PathLike
from pathlib import Path
from typing import BinaryIO

from blackjack.inputs.files import MAX_FILE_BYTES, decode
from blackjack.inputs.files.text import located


def read_file(path: str | PathLike[str]) -> str:
    """Raises a `ValueError` that names the file."""
    try:
        with Path(path).open("rb") as file:
            return read_stream(file, str(path))
    except OSError as error:
        raise ValueError(f"{path}: cannot be read: {str(error.strerror).lower()}") from None


def read_stream(file: BinaryIO, name: str) -> str:
    """Stops just past the limit, so that a huge or endless file is refused at once."""
    with located(name):
        return decode(file.read(MAX_FILE_BYTES + 1))
