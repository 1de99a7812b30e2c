"""`blackjack play`: its options, and the server that it plays on."""

import re
from contextlib import AbstractContextManager, ExitStack, nullcontext
from typing import TYPE_CHECKING, Annotated
from urllib.parse import parse_qsl

import typer

from blackjack.cli.common import DatabaseOption, fail
from blackjack.cli.table_options import CountOption, RuleOption, TableOption, rule_changes
from blackjack.coach import Standard
from blackjack.ids import ID

if TYPE_CHECKING:
    from blackjack.sdk import Client, Game

_PATIENCE = 5
"""Seconds for which a key may seem to do nothing, while the server is busy."""


def play(
    table: TableOption = None,
    name: Annotated[str | None, typer.Option("--name", help="Play for this name's record.")] = None,
    url: Annotated[
        str | None, typer.Option("--url", help="A server to play on.", show_default="one of its own, on --database")
    ] = None,
    room: Annotated[str | None, typer.Option(metavar="LINK", help="Sit down in a room, by its link or its id.")] = None,
    bankroll: Annotated[
        int | None, typer.Option(metavar="CHIPS", help="Chips to start with.", show_default="unlimited")
    ] = None,
    rule: RuleOption = None,
    seed: Annotated[str | None, typer.Option(help="The same seed gives the same cards.")] = None,
    cards: Annotated[str | None, typer.Option(help='Cards to put on top of the shoe, as in "AS KH 10D".')] = None,
    standard: Annotated[
        Standard, typer.Option(case_sensitive=False, help="What hints, warnings and the review go by.")
    ] = "basic",
    count: CountOption = None,
    warn: Annotated[bool, typer.Option(help="Say so after a mistake.")] = True,
    database: DatabaseOption = None,
) -> None:
    """Play in the terminal, with the same keys as in the browser."""
    from blackjack.cli.terminal.coach import Coach
    from blackjack.cli.terminal.session import Session
    from blackjack.cli.terminal.signing_in import signed_in
    from blackjack.inputs.counts import read_system
    from blackjack.sdk import ApiError, BlackjackError, Client

    rules = rule_changes(rule)
    try:
        if count is not None:
            read_system(count)
    except ValueError as error:
        fail(f"--count: {error}")
    if room is not None:
        if table or rules or seed is not None or cards:
            fail("--room takes the room's own table and shoe: leave out --table, --rule, --seed and --cards.")
        server, room = _read_link(room)
        url = url or server
    with ExitStack() as stack:
        address = stack.enter_context(_own_server(database) if url is None else nullcontext(url))
        try:
            client = stack.enter_context(Client(address, patience=_PATIENCE))
        except ValueError as error:
            fail(f"--url: {error}")
        try:
            if name is not None:
                stack.enter_context(signed_in(client, name))
            if room is None:
                game = client.new_game(table, rules=rules, seed=seed, cards=cards, bankroll=bankroll)
            else:
                game = _seat_in(client, room, bankroll)
            Session(client, game, Coach(standard, count, warn)).run()
        except BlackjackError as error:
            fail(error.detail if isinstance(error, ApiError) else error)


def _read_link(link: str) -> tuple[str | None, str]:
    """The server that it names, if any, and the room's id. A table that is hosted elsewhere names its API too."""
    if ID.fullmatch(link := link.strip()):
        return None, link
    if of_api := re.fullmatch(rf"(https?://.+)/rooms/({ID.pattern})/?", link):
        return of_api[1], of_api[2]
    page, _, query = link.partition("#")[0].partition("?")
    fields = dict(parse_qsl(query))
    if "room" not in fields:
        fail("--room takes a room's link, as in http://127.0.0.1:8000/?room=…, or its id.")
    return fields.get("api", page.removesuffix("index.html")), fields["room"]


def _seat_in(client: "Client", room_id: str, bankroll: int | None) -> "Game":
    """A player who has a seat there goes back to it."""
    own = (game for game in client.my_games() if game.state.room and game.state.room.id == room_id)
    return (next(own, None) if client.token else None) or client.room(room_id).sit(bankroll=bankroll)


def _own_server(database: str | None) -> AbstractContextManager[str]:
    from blackjack.cli.running import in_background
    from blackjack.settings import Policy, Settings

    return in_background(Settings(database, policy=Policy(open_names=None)))
