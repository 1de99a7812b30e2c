"""A file as a whole: its size, its encoding and its JSON, and the form of a message about it."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from blackjack.inputs.base import truncate

MAX_FILE_BYTES = 64 * 1024
"""It is also the limit on a request's body."""


def decode(data: bytes) -> str:
    _check_size(data)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = len(error.object[: error.start + 1].splitlines())
        raise ValueError(f"line {line}: this is not UTF-8 text. In a spreadsheet, save it as 'CSV UTF-8'") from None


def checked(text: str) -> str:
    """The text without a byte-order mark. Raises if it is empty or too long."""
    _check_size(text.encode(errors="replace"))
    if not (text := text.lstrip("\ufeff")).strip():
        raise ValueError("the file is empty")
    return text


def is_json(text: str) -> bool:
    """Whether the text starts like JSON. A CSV file may start with a title in brackets, which does not count."""
    return re.match(r'\s*(\{|\[\s*[]["{])', text) is not None


def read_json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_int=lambda digits: int(digits[:20]))
    except json.JSONDecodeError as error:
        raise ValueError(f"line {error.lineno}: the JSON is not valid at column {error.colno}: {error.msg}") from None
    except RecursionError:
        raise ValueError("the JSON is nested too deeply") from None


@contextmanager
def located(place: str) -> Iterator[None]:
    """Starts the message of a `ValueError` from the block with where it is, such as "line 3"."""
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{place}: {error}") from None


def quoted(text: str) -> str:
    return repr(truncate(text))


def _check_size(data: bytes) -> None:
    if len(data) > MAX_FILE_BYTES:
        raise ValueError(f"the file is over {MAX_FILE_BYTES // 1024} KiB: leave out some rows or columns")


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if repeated := [name for name, times in Counter(name for name, _ in pairs).items() if times > 1]:
        raise ValueError(f"the JSON has {quoted(repeated[0])} twice in one object: keep one of them")
    return dict(pairs)
