"""The options that `simulate` and `plan` share. Each is passed on as it was typed, for the API's models to read."""

import os
from typing import Annotated

import typer

from blackjack.cli.answers import Sources
from blackjack.cli.common import fail
from blackjack.cli.file_options import chart_field, read_with

RoundsOption = Annotated[
    str | None, typer.Option(metavar="N", help="Rounds to simulate, as in 500000000 or 5e8.", show_default="1e7")
]
DeckEstimateOption = Annotated[
    str | None,
    typer.Option(metavar="HOW", help="The decks left, for the true count: exact, half or whole.", show_default="exact"),
]
IndicesOption = Annotated[
    str | None,
    typer.Option(
        metavar="N|SET|FILE",
        help="Index plays: a number of the best, illustrious-18, fab-4, illustrious-18+fab-4, or a CSV or JSON file.",
    ),
]
BoxesOption = Annotated[
    str | None, typer.Option(metavar="N|RAMP", help="Boxes to play, or boxes from each count up, as in 0=1,2=2.")
]
LeaveBelowOption = Annotated[
    str | None, typer.Option(metavar="COUNT", help="Move to a fresh shoe when the count is below this.")
]
OthersOption = Annotated[str | None, typer.Option(metavar="N", help="Other players at the table.", show_default="0")]
SeedOption = Annotated[str | None, typer.Option(help="The same seed gives the same result.")]


def strategy_files(indices: str | None, chart: str | None, games: str | None = None) -> Sources:
    if [indices, chart, games].count("-") > 1:
        fail("Only one file can come from standard input.")
    return {"indices": indices if indices is not None and _is_path(indices) else None, "chart": chart}


def strategy_fields(indices: str | None, files: Sources) -> dict[str, object]:
    from blackjack.inputs.files import read_plays

    plays = indices if (path := files["indices"]) is None else read_with(read_plays, path)
    return {"indices": plays, "chart": chart_field(files["chart"])}


def _is_path(indices: str) -> bool:
    from blackjack.inputs.lab import list_named
    from blackjack.inputs.numbers import number_or_none
    from blackjack.lab.play_lists import LISTS

    if number_or_none(indices) is not None or list_named(indices):
        return False
    if indices != "-" and not os.path.exists(indices):  # noqa: PTH110 - `Path.exists` raises for a long name
        fail(f"--indices: {indices!r} is not a file, a number of plays, or one of {', '.join(LISTS)}")
    return True
