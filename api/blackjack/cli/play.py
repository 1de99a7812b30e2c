"""`blackjack play`: its options, and the server that it plays on."""

from contextlib import AbstractContextManager, ExitStack, nullcontext
from typing import Annotated

import typer

from blackjack.cli.common import DatabaseOption, fail
from blackjack.cli.table_options import RuleOption, TableOption, rule_changes

_PATIENCE = 5
"""Seconds for which a key may seem to do nothing, while the server is busy."""


def play(
    table: TableOption = None,
    name: Annotated[str | None, typer.Option("--name", help="Play for this name's record.")] = None,
    url: Annotated[
        str | None, typer.Option("--url", help="A server to play on.", show_default="one of its own, on --database")
    ] = None,
    bankroll: Annotated[
        int | None, typer.Option(metavar="CHIPS", help="Chips to start with.", show_default="unlimited")
    ] = None,
    rule: RuleOption = None,
    seed: Annotated[str | None, typer.Option(help="The same seed gives the same cards.")] = None,
    cards: Annotated[str | None, typer.Option(help='Cards to put on top of the shoe, as in "AS KH 10D".')] = None,
    database: DatabaseOption = None,
) -> None:
    """Play in the terminal, with the same keys as in the browser."""
    from blackjack.cli.terminal.session import Session
    from blackjack.cli.terminal.signing_in import signed_in
    from blackjack.sdk import ApiError, BlackjackError, Client

    rules = rule_changes(rule)
    with ExitStack() as stack:
        address = stack.enter_context(_own_server(database) if url is None else nullcontext(url))
        try:
            client = stack.enter_context(Client(address, patience=_PATIENCE))
        except ValueError as error:
            fail(f"--url: {error}")
        try:
            if name is not None:
                stack.enter_context(signed_in(client, name))
            Session(client, client.new_game(table, rules=rules, seed=seed, cards=cards, bankroll=bankroll)).run()
        except BlackjackError as error:
            fail(error.detail if isinstance(error, ApiError) else error)


def _own_server(database: str | None) -> AbstractContextManager[str]:
    from blackjack.cli.running import in_background
    from blackjack.settings import Policy, Settings

    return in_background(Settings(database, policy=Policy(open_names=True)))
