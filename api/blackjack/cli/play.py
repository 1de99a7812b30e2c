"""`blackjack play`: reads its options, connects to a server and starts the game."""

import re
from contextlib import ExitStack
from typing import TYPE_CHECKING, Annotated
from urllib.parse import parse_qsl

import typer

from blackjack.cli.answers import exit_on_invalid, explain
from blackjack.cli.common import DatabaseOption, fail, given_options
from blackjack.cli.table_options import CountOption, RuleOption, RulesOption, TableOption, rules_field
from blackjack.coach import Standard
from blackjack.ids import ID
from blackjack.settings import Policy, Settings

if TYPE_CHECKING:
    from blackjack.sdk import Client, Game

_PATIENCE = 5
"""The most seconds to spend waiting to retry a request. Keys get no response meanwhile."""


def play(
    table: TableOption = None,
    name: Annotated[str | None, typer.Option(help="Sign in with this name, to keep a record.")] = None,
    url: Annotated[
        str | None, typer.Option(help="A server to play on.", show_default="a built-in one, on --database")
    ] = None,
    room: Annotated[str | None, typer.Option(metavar="LINK", help="Sit down in a room, by its link or its id.")] = None,
    bankroll: Annotated[
        str | None, typer.Option(metavar="CHIPS", help="Chips to start with.", show_default="unlimited")
    ] = None,
    rules: RulesOption = None,
    rule: RuleOption = None,
    seed: Annotated[str | None, typer.Option(help="The same seed gives the same cards.")] = None,
    cards: Annotated[str | None, typer.Option(help='Cards to put on top of the shoe, as in "AS KH 10D".')] = None,
    standard: Annotated[
        Standard, typer.Option(case_sensitive=False, help="The standard for hints, warnings and the review.")
    ] = "basic",
    count: CountOption = None,
    warn: Annotated[bool, typer.Option(help="Warn after a mistake.")] = True,
    database: DatabaseOption = None,
) -> None:
    """Play in the terminal, with the same keys as in the browser."""
    from blackjack.cli.terminal.coach import Coach
    from blackjack.cli.terminal.session import Session
    from blackjack.cli.terminal.sign_in import sign_in, sign_out
    from blackjack.inputs.base import field_errors
    from blackjack.inputs.counts import read_system
    from blackjack.inputs.numbers import read_whole_number
    from blackjack.sdk import ApiError, BlackjackError, Client

    changes = rules_field(rules, rule)
    with exit_on_invalid():
        with field_errors("count"):
            if count is not None:
                read_system(count)
        with field_errors("bankroll"):
            chips = None if bankroll is None else read_whole_number(bankroll)
    if room is not None:
        if given := given_options(table=table, rules=rules, rule=rule, seed=seed, cards=cards):
            fail(f"A room has its own table and shoe. With --room, leave out {given}.")
        server, room = _parse_room_link(room)
        url = url or server
    with ExitStack() as stack:
        if url is None:
            from blackjack.cli.running import in_background

            url = stack.enter_context(in_background(Settings(database, policy=Policy(open_names=None))))
        try:
            client = stack.enter_context(Client(url, patience=_PATIENCE))
        except ValueError as error:
            fail(f"--url: {error}")
        try:
            if name is not None:
                sign_in(client, name)
                stack.callback(sign_out, client)
            if room is None:
                game = client.new_game(table, rules=changes, seed=seed, cards=cards, bankroll=chips)
            else:
                game = _take_seat(client, room, chips)
            Session(client, game, Coach(standard, count, warn)).run()
        except ApiError as error:
            fail(
                explain(error.extras.get("errors", ()), {"rules": given_options(rules=rules, rule=rule)})
                or error.detail
            )
        except BlackjackError as error:
            fail(error)


def _parse_room_link(link: str) -> tuple[str | None, str]:
    """Returns the server's URL, if any, and the room's id. A page that is hosted separately has the URL in `api`."""
    # A link copied from a message may bring the sentence's punctuation along.
    if ID.fullmatch(link := link.strip().strip(".,;:!?()<>'\"")):
        return None, link
    if api_url := re.fullmatch(rf"(https?://.+)/rooms/({ID.pattern})/?", link):
        return api_url[1], api_url[2]
    page, _, query = link.partition("#")[0].partition("?")
    fields = dict(parse_qsl(query))
    if "room" not in fields:
        fail("--room takes a room's link, as in http://127.0.0.1:8000/?room=…, or its id.")
    return fields.get("api", page.removesuffix("index.html")), fields["room"]


def _take_seat(client: "Client", room_id: str, bankroll: int | None) -> "Game":
    """Returns the player's existing seat in the room, or else takes a new one."""
    seats = (game for game in client.my_games() if game.state.room and game.state.room.id == room_id)
    return (next(seats, None) if client.token else None) or client.room(room_id).sit(bankroll=bankroll)
