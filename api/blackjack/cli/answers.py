"""Reads the input and prints the answer of the commands that need no server."""

import io
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar

import typer

from blackjack.cli.common import fail, option_name
from blackjack.cli.file_options import file_name
from blackjack.cli.table_options import table_heading, tables_by_group
from blackjack.game.tables import TABLES

if TYPE_CHECKING:
    from blackjack.contract.service import FieldError
    from blackjack.inputs.tables import TableRequest

Request = TypeVar("Request", bound="TableRequest")
Format = Literal["text", "json", "csv"]
Sources = Mapping[str, str | None]
"""The file or the options that a field of a request came from, unless it is the option of the same name."""
JsonOption = Annotated[bool, typer.Option("--json", help="Print the JSON that the API gives.")]
CsvOption = Annotated[bool, typer.Option("--csv", help="Print CSV, for a spreadsheet.")]

_ARGUMENTS = ("hand",)
_OTHER_FIELD = re.compile(r"\b(with|as) '([a-z_]+)'")
_LONG_NAME = re.compile(r"\b[a-z]+(?:_[a-z]+)+\b")
_POSITION = re.compile(r"(?<=^indices\.)\d+")


def chosen_format(as_json: bool, as_csv: bool = False) -> Format:
    if as_json and as_csv:
        fail("Choose one of --json and --csv.")
    return "json" if as_json else "csv" if as_csv else "text"


def read_request(model: type[Request], **fields: object) -> Request:
    from blackjack.inputs.base import validated

    return validated(model, fields)


@contextmanager
def exit_on_invalid(sources: Sources | None = None) -> Iterator[None]:
    from blackjack.inputs.base import InvalidInput

    try:
        yield
    except InvalidInput as error:
        fail(explain(error.errors, sources))


def explain(errors: Iterable["FieldError"], sources: Sources | None = None) -> str:
    """The API's errors, each naming the option or the file in place of the field."""
    from blackjack.plain_text import printable

    named = [(_source(error["field"], sources or {}), error["message"]) for error in errors]
    return printable("; ".join(f"{source}: {_with_options(message, source)}" for source, message in named))


def _with_options(message: str, source: str) -> str:
    """Names the options for the other fields in a message. A rule keeps its name, unless it was given as an option."""
    message = _OTHER_FIELD.sub(lambda found: f"{found[1]} {option_name(found[2])}", message)
    message = _LONG_NAME.sub(lambda found: option if (option := option_name(found[0])) in source else found[0], message)
    return message.replace("cannot be sent with", "cannot be used with")


def _source(path: str, sources: Sources) -> str:
    if source := sources.get(path):
        return file_name(source)
    field, _, within = _POSITION.sub(lambda place: f"play {int(place[0]) + 1}", path).partition(".")
    option = field if field in _ARGUMENTS else option_name(field)
    return ": ".join(filter(None, [file_name(sources.get(field) or option), within.replace(".", " ")]))


def print_answer(
    request: "TableRequest",
    output: Format,
    answer: object,
    text: Callable[[], str] = str,
    rows: Callable[[], Iterable[Sequence[object]]] = list,
    *,
    brief: bool = False,
) -> None:
    """Prints the table and its rules, and then the answer. Beside JSON or CSV, the rest goes to standard error.

    A `brief` heading has the rules only if they were changed.
    """
    title, rules = table_heading(request)
    usual = request.chosen_rules() == TABLES[request.chosen_table()].rules
    typer.echo(title if brief and usual else f"{title}\n{rules}", err=output != "text")
    print_as(output, answer, lambda: f"\n{text().rstrip()}", rows)
    suggest_a_table(request, err=output != "text")


def print_as(
    output: Format, answer: object, text: Callable[[], str], rows: Callable[[], Iterable[Sequence[object]]]
) -> None:
    from pydantic import TypeAdapter

    from blackjack.views.csv_files import as_file

    if output == "json":
        typer.echo(TypeAdapter(type(answer)).dump_json(answer))
    elif output == "csv":
        typer.echo(as_file(rows()), nl=False)
    else:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # a name may have characters that the terminal cannot encode
        typer.echo(text())


def suggest_a_table(request: "TableRequest", *, err: bool = False) -> None:
    chosen = TABLES[request.chosen_table()]
    if request.table is None and not chosen.rules.betting:
        casinos = tables_by_group(table for table in TABLES.values() if table.rules.betting)
        typer.echo(f"\nNo table was chosen, so this is for {chosen.name}, which is no casino's game.", err=err)
        typer.echo("\n  ".join(["For one that is, add --table with one of these.", *casinos]), err=err)
