"""Error reporting and output formats for the commands that need no server."""

import csv
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated

import typer

from blackjack.cli.common import fail

JsonOption = Annotated[bool, typer.Option("--json", help="Print the JSON that the API gives.")]
CsvOption = Annotated[bool, typer.Option("--csv", help="Print the table for a spreadsheet.")]


@contextmanager
def exit_on_invalid() -> Iterator[None]:
    from pydantic import ValidationError

    from blackjack.inputs.base import InvalidInput

    try:
        yield
    except (InvalidInput, ValidationError) as error:
        invalid = error if isinstance(error, InvalidInput) else InvalidInput.from_pydantic(error.errors())
        fail(" ".join(str(invalid).split()))


def json_of(reply: object) -> str:
    from pydantic import TypeAdapter

    return TypeAdapter(type(reply)).dump_json(reply).decode()


def print_csv(rows: Iterable[Sequence[object]]) -> None:
    csv.writer(sys.stdout, lineterminator="\n").writerows(rows)
