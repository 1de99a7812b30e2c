"""`blackjack rooms`: make a room, list rooms, and show an invitation."""

from contextlib import suppress
from functools import partial
from time import sleep
from typing import TYPE_CHECKING, Annotated

import typer

from blackjack.cli import host_keys
from blackjack.cli.common import DatabaseOption, fail, given_options
from blackjack.cli.connecting import connect, find_room
from blackjack.cli.help import App
from blackjack.cli.player import BankrollOption, NameOption, NicknameOption, Player, StandardOption, WarnOption
from blackjack.cli.table_options import (
    ROOM_TABLE,
    CardsOption,
    CountOption,
    RoomTableOption,
    RuleOption,
    RulesOption,
    SeedOption,
    rules_field,
)
from blackjack.cli.waiting import waiting

if TYPE_CHECKING:
    from blackjack.contract import games
    from blackjack.contract.rooms import Invitation
    from blackjack.sdk import Room

_room = partial(typer.Option, rich_help_panel="The room")
_server = partial(typer.Option, rich_help_panel="The server")
UrlOption = Annotated[str | None, _server(help="The server.", show_default="the one on this computer")]
PortOption = Annotated[
    int, _server(envvar="BLACKJACK_PORT", min=1, max=65535, help="The port of the server on this computer.")
]

rooms = App(help="Make a room or a tournament for friends, list rooms, and invite.", no_args_is_help=True)


@rooms.command()
def new(
    table: RoomTableOption = None,
    rules: RulesOption = None,
    rule: RuleOption = None,
    seed: SeedOption = None,
    cards: CardsOption = None,
    seats: Annotated[int | None, _room(help="Seats at the table.", show_default="as many as the shoe serves")] = None,
    bots: Annotated[int | None, _room(help="Bots, who give up their seats to people.", show_default="0")] = None,
    turn_seconds: Annotated[int | None, _room(help="The time for a bet or a decision.", show_default="20")] = None,
    listed: Annotated[bool, _room("--listed", help="Let anyone on the server find the room.")] = False,
    tournament: Annotated[
        bool, _room("--tournament", help="Play a tournament. --rounds and --chips imply it.")
    ] = False,
    rounds: Annotated[int | None, _room(help="The tournament's rounds.", show_default="20")] = None,
    chips: Annotated[int | None, _room(help="Everyone's chips in the tournament.", show_default="1000")] = None,
    sit: Annotated[
        bool | None, typer.Option(help="Sit down, or only print the invitation.", show_default="sit, at a keyboard")
    ] = None,
    name: NameOption = None,
    nickname: NicknameOption = None,
    bankroll: BankrollOption = None,
    standard: StandardOption = "basic",
    count: CountOption = None,
    warn: WarnOption = True,
    share: Annotated[bool, _server("--share", help="Run a built-in server that the local network can reach.")] = False,
    url: UrlOption = None,
    port: PortOption = 8000,
    database: DatabaseOption = None,
) -> None:
    """Make a room, show its invitation, and sit down as its host.

    If no server is running on this computer, it runs a built-in one.
    """
    from blackjack.cli.ports import is_blackjack
    from blackjack.cli.terminal.keys import at_keyboard
    from blackjack.sdk import SeatLost

    changes, player = rules_field(rules, rule), Player(name, nickname, bankroll, standard, count, warn)
    sit = at_keyboard() if sit is None else sit
    terms = {field: value for field, value in {"rounds": rounds, "chips": chips}.items() if value is not None}
    is_tournament = tournament or bool(terms)
    if is_tournament and bankroll is not None:
        fail("Everyone starts a tournament with the same chips. Use --chips in place of --bankroll.")
    if share and url:
        fail("--share runs a server of its own. Leave out --url, or --share.")
    if not url and (not (sit or share) or is_blackjack(_local_url(port))):
        url = _local_url(port)
    sources = {"rules": given_options(rules=rules, rule=rule)} | {f"tournament.{one}": f"--{one}" for one in terms}
    with connect(url or None, database, sources, port=port, share=share) as client, player.signed_in(client):
        with waiting("Making the room. The first one with bots may take half a minute"):
            room = client.new_room(
                table or (None if isinstance(changes, str) else ROOM_TABLE),  # a rule string has a table of its own
                rules=changes,
                seed=seed,
                cards=cards,
                seats=seats,
                bots=bots,
                turn_seconds=turn_seconds,
                listed=listed,
                tournament=terms if is_tournament else None,
            )
            invitation = room.invitation()
        if share and url and not invitation.shared:
            fail(f"Blackjack is already at {url}/, but is not shared. Stop it, or choose another port with --port.")
        _remember_key(room, client.url, invitation)
        with waiting():
            seat = player.sit(client, room) if sit else None
        _print_invitation(invitation)
        try:
            if seat:
                player.play(client, seat, room, invite=at_keyboard())
        except SeatLost as lost:
            if url:
                raise
            typer.echo(lost.detail, err=True)
        if not url and (not seat or _people(room.refresh())):
            _keep_serving()


@rooms.command("list")
def list_rooms(url: UrlOption = None, port: PortOption = 8000) -> None:
    """Show the listed rooms, newest first."""
    from blackjack.cli.columns import columns
    from blackjack.plain_text import printable

    with connect(url or _local_url(port)) as client, waiting():
        rows = [[*map(printable, _summary(room.state)), printable(room.link)] for room in client.rooms()]
    if rows:
        typer.echo("\n".join(columns([["Table", "People", "Open", "Tournament", "Link"], *rows], left=(0, 3, 4))))
    else:
        typer.echo("No room is listed. Make one with `blackjack rooms new --listed`.", err=True)


@rooms.command()
def invite(
    room: Annotated[str, typer.Argument(metavar="LINK", help="The room's link or its id.")],
    url: UrlOption = None,
    port: PortOption = 8000,
) -> None:
    """Show a link to the room that others can open, and its QR code."""
    address = find_room(room, url)
    with connect(address.server or _local_url(port)) as client, waiting():
        invitation = client.room(address.id).invitation()
    _print_invitation(invitation)


def _local_url(port: int) -> str:
    return f"http://127.0.0.1:{port}"


def _keep_serving() -> None:
    with suppress(KeyboardInterrupt):
        typer.echo("The room's server is still running for the others. Ctrl-C stops it.", err=True)
        while True:
            sleep(60)


def _remember_key(room: "Room", server: str, invitation: "Invitation") -> None:
    shared_as = invitation.link.partition("?")[0].rstrip("/")
    try:
        host_keys.remember(room.id, host_keys.Hosted(room.host_key or "", server, shared_as))
    except OSError as error:
        typer.echo(f"Cannot save the host's key ({error}), so you are the host only until this command ends.", err=True)


def _print_invitation(invitation: "Invitation") -> None:
    """The link alone goes to a pipe, for a script to use."""
    from blackjack.cli.terminal.invitation import invitation_lines
    from blackjack.cli.terminal.layout import open_console

    console = open_console()
    link, *rest = invitation_lines(invitation, console)
    console.print(link, soft_wrap=True)  # unbroken, so that it can be copied
    console.stderr = not console.is_terminal
    for line in rest:
        console.print(line)


def _people(room: "games.Room") -> int:
    return sum(seat.taken and not seat.bot for seat in room.seats)


def _summary(room: "games.Room") -> list[str]:
    stage = ""
    if tournament := room.tournament:
        stage = (
            f"round {tournament.round} of {tournament.rounds}" if tournament.state == "playing" else tournament.state
        )
    return [room.table, str(_people(room)), str(room.open_seats), stage]
