"""Reads the files that options name."""

import sys
from collections.abc import Callable
from typing import Annotated, TypeVar

import typer

from blackjack.cli.common import fail

T = TypeVar("T")
ChartOption = Annotated[
    str | None,
    typer.Option("--chart", metavar="FILE", help="Your own strategy, as a CSV grid or JSON. It may leave out cells."),
]


def file_name(path: str) -> str:
    return "standard input" if path == "-" else path


def read_with(reader: Callable[[str], T], path: str) -> T:
    """Gives the file's text to one of `inputs.files`' readers. `-` is standard input."""
    from blackjack.inputs.files.text import located
    from blackjack.inputs.paths import read_file, read_stream
    from blackjack.plain_text import printable

    try:
        text = read_stream(sys.stdin.buffer, file_name(path)) if path == "-" else read_file(path)
        with located(file_name(path)):
            return reader(text)
    except ValueError as error:
        fail(printable(str(error)))


def chart_field(path: str | None) -> object:
    from blackjack.inputs.files import read_chart

    return None if path is None else read_with(read_chart, path)
