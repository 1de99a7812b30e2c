"""Reads the input and prints the answer of the commands that need no server."""

import csv
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from blackjack.cli.common import fail
from blackjack.cli.table_options import rule_changes, table_words, tables_by_group
from blackjack.game.tables import DEFAULT_TABLE, TABLES

if TYPE_CHECKING:
    from blackjack.inputs.tables import TableRequest

Request = TypeVar("Request", bound="TableRequest")
JsonOption = Annotated[bool, typer.Option("--json", help="Print the JSON that the API gives.")]
CsvOption = Annotated[bool, typer.Option("--csv", help="Print the table for a spreadsheet.")]


def read_request(model: type[Request], table: str | None, rule: list[str] | None, **fields: object) -> Request:
    from blackjack.inputs.base import validated

    return validated(model, {"table": table, "rules": rule_changes(rule)} | fields)


@contextmanager
def exit_on_invalid() -> Iterator[None]:
    from blackjack.inputs.base import InvalidInput

    try:
        yield
    except InvalidInput as error:
        fail(" ".join(str(error).split()))


def print_answer(
    request: "TableRequest",
    answer: object,
    text: str,
    as_json: bool,
    csv_rows: Iterable[Sequence[object]] | None = None,
) -> None:
    """Prints the table's name, and then the answer as CSV, JSON or text."""
    from pydantic import TypeAdapter

    notes_to_stderr = as_json or csv_rows is not None
    typer.echo(" ".join(table_words(TABLES[request.chosen_table()], request.chosen_rules())), err=notes_to_stderr)
    if csv_rows is not None:
        csv.writer(sys.stdout, lineterminator="\n").writerows(csv_rows)
    else:
        typer.echo(TypeAdapter(type(answer)).dump_json(answer).decode() if as_json else f"\n{text.rstrip()}")
    suggest_a_table(request, err=notes_to_stderr)


def suggest_a_table(request: "TableRequest", *, err: bool = False) -> None:
    if "table" not in request.model_fields_set:
        casinos = tables_by_group(table for table in TABLES.values() if table.rules.betting)
        typer.echo(f"\nNo table was chosen, so this is for {DEFAULT_TABLE}, which is no casino's game.", err=err)
        typer.echo("\n  ".join(["For one that is, add --table with one of these.", *casinos]), err=err)
