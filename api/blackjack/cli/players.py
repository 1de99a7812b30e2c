"""`blackjack players`: the host's tools."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from blackjack.cli.common import DatabaseOption, YesOption, fail
from blackjack.cli.terminal.keys import at_keyboard, piped_line
from blackjack.ids import new_id

if TYPE_CHECKING:
    from blackjack.casino.host import Host
    from blackjack.players.player import Player

T = TypeVar("T")
Name = Annotated[str, typer.Argument(help="In any letter case.")]
Ask = Annotated[bool, typer.Option("--ask", help="Ask for the password, or read it from a pipe. Else one is made.")]

players = typer.Typer(help="List and manage players, also while a server runs.", no_args_is_help=True)


@players.command("list")
def list_players(database: DatabaseOption = None) -> None:
    """Show every player, with their record."""
    lines = [f"{'Wins':>8}{'Losses':>8}{'Pushes':>8}{'Balance':>12}  {'Password':10}Name"]
    for one in _as_host(database, lambda host: host.players()):
        figures = f"{one.wins:8}{one.losses:8}{one.pushes:8}{one.balance.chips:12}"
        lines.append(f"{figures}  {'yes' if one.protected else 'no':10}{one.name}")
    typer.echo("\n".join(lines))


@players.command()
def add(name: Name, ask: Ask = False, database: DatabaseOption = None) -> None:
    """Add a player, as a server with --no-new-players needs."""
    password = _asked_password() if ask else new_id()
    player = _as_host(database, lambda host: host.add(name, password), may_create=True)
    typer.echo(f"Added {player.name}." + ("" if ask else f" The password is {password}"))


@players.command()
def reset_password(name: Name, ask: Ask = False, database: DatabaseOption = None) -> None:
    """Give a player a new password, and sign them out everywhere."""
    player = _find(database, name)
    password = _asked_password() if ask else new_id()
    _as_host(database, lambda host: host.reset_password(player, password))
    typer.echo(f"{player.name} is signed out everywhere." + ("" if ask else f" The password is {password}"))


@players.command()
def rename(name: Name, new_name: str, database: DatabaseOption = None) -> None:
    """Change a player's name. They stay signed in, and keep their games and record."""
    player = _find(database, name)
    typer.echo(f"{player.name} is now {_as_host(database, lambda host: host.rename(player, new_name)).name}.")


@players.command()
def remove(name: Name, yes: YesOption = False, database: DatabaseOption = None) -> None:
    """Delete a player, with all their games and history."""
    player = _find(database, name)
    if not yes:
        typer.confirm(f"Delete {player.name}, with all their games and history?", abort=True, err=True)
    _as_host(database, lambda host: host.remove(player))
    typer.echo(f"Removed {player.name}.")


def _find(database: str | None, name: str) -> "Player":
    return _as_host(database, lambda host: host.find(name))


def _asked_password() -> str:
    from blackjack.players.passwords import LONGEST_PASSWORD

    try:
        asked = typer.prompt("Password", hide_input=True, confirmation_prompt=True, err=True) if at_keyboard() else None
        password: str = asked or piped_line()
    except EOFError:
        password = ""
    if not 0 < len(password) <= LONGEST_PASSWORD:
        fail(f"A password has 1 to {LONGEST_PASSWORD} characters.")
    return password


def _as_host(location: str | None, job: Callable[["Host"], Awaitable[T]], *, may_create: bool = False) -> T:
    from blackjack.casino.host import Host
    from blackjack.casino.refusals import BadToken, NotFound
    from blackjack.players.names import BadName
    from blackjack.players.passwords import HashingFailed
    from blackjack.storage.errors import CannotOpen, DatabaseUnavailable
    from blackjack.storage.location import MEMORY, loop_for, open_database
    from blackjack.storage.migrate import Allowed

    async def run() -> T:
        database = open_database(location, Allowed.CREATE if may_create else Allowed.NOTHING)
        try:
            if database.is_new:
                typer.echo(f"This makes a new database: {database.name}.", err=True)
            return await job(Host(database))
        finally:
            await database.aclose()

    if location == MEMORY:
        fail("A database in memory is its server's own: name a file or a URL with --database.")
    try:
        with asyncio.Runner(loop_factory=loop_for(location)) as runner:
            return runner.run(run())
    except BadName as error:
        fail(f"Cannot use that name: {error}.")
    except BadToken:
        fail("That player has just been removed.")
    except DatabaseUnavailable as error:
        fail(f"The database is out of reach: {error}.")
    except (CannotOpen, HashingFailed, NotFound) as error:
        fail(error)
