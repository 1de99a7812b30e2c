"""`blackjack play`: reads its options, connects to a server and starts the game."""

from typing import Annotated

import typer

from blackjack.cli.common import DatabaseOption, fail, given_options
from blackjack.cli.connecting import connect, find_room
from blackjack.cli.player import BankrollOption, NameOption, NicknameOption, Player, StandardOption, WarnOption
from blackjack.cli.table_options import (
    CardsOption,
    CountOption,
    RuleOption,
    RulesOption,
    SeedOption,
    TableOption,
    rules_field,
)
from blackjack.cli.waiting import waiting


def play(
    table: TableOption = None,
    name: NameOption = None,
    url: Annotated[
        str | None, typer.Option(help="A server to play on.", show_default="a built-in one, on --database")
    ] = None,
    room: Annotated[str | None, typer.Option(metavar="LINK", help="Sit down in a room, by its link or its id.")] = None,
    nickname: NicknameOption = None,
    bankroll: BankrollOption = None,
    rules: RulesOption = None,
    rule: RuleOption = None,
    seed: SeedOption = None,
    cards: CardsOption = None,
    standard: StandardOption = "basic",
    count: CountOption = None,
    warn: WarnOption = True,
    database: DatabaseOption = None,
) -> None:
    """Play in the terminal, with the same keys as in the browser."""
    changes = rules_field(rules, rule)
    player = Player(name, nickname, bankroll, standard, count, warn)
    if room is not None:
        if given := given_options(table=table, rules=rules, rule=rule, seed=seed, cards=cards):
            fail(f"A room has its own table and shoe. With --room, leave out {given}.")
        address = find_room(room, url)
        with connect(address.server, database) as client, player.signed_in(client):
            return player.join(client, address.open(client))
    if nickname is not None:
        fail("--nickname is for a seat in a room. Add --room, or sign in with --name.")
    with connect(url, database, {"rules": given_options(rules=rules, rule=rule)}) as client, player.signed_in(client):
        with waiting():
            game = client.new_game(table, rules=changes, seed=seed, cards=cards, bankroll=player.bankroll)
        return player.play(client, game)
