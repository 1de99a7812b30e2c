"""`blackjack players`: account management for the server's administrator."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from blackjack.cli.common import DatabaseOption, YesOption, fail
from blackjack.cli.help import App
from blackjack.cli.terminal.keys import at_keyboard, piped_line
from blackjack.ids import new_id

if TYPE_CHECKING:
    from blackjack.casino.host import Host
    from blackjack.players.player import Player

T = TypeVar("T")
Name = Annotated[str, typer.Argument(metavar="NAME", help="The player's name. Case does not matter.")]
Ask = Annotated[bool, typer.Option("--ask", help="Read the password from a prompt or pipe instead of generating one.")]

players = App(help="List and manage players, even while a server is running.", no_args_is_help=True)


@players.command("list")
def list_players(database: DatabaseOption = None) -> None:
    """Show every player, with their record."""
    lines = [f"{'Wins':>8}{'Losses':>8}{'Pushes':>8}{'Balance':>12}  {'Password':10}Name"]
    for record in _run_on_database(database, lambda host: host.players()):
        totals = f"{record.wins:8}{record.losses:8}{record.pushes:8}{record.balance.chips:12}"
        lines.append(f"{totals}  {'yes' if record.protected else 'no':10}{record.name}")
    typer.echo("\n".join(lines))


@players.command()
def add(name: Name, ask: Ask = False, database: DatabaseOption = None) -> None:
    """Add a player. With --no-new-players, this is the only way to add one."""
    password = _read_password() if ask else new_id()
    player = _run_on_database(database, lambda host: host.add(name, password), may_create=True)
    typer.echo(f"Added {player.name}." + ("" if ask else f" The password is {password}"))


@players.command()
def reset_password(name: Name, ask: Ask = False, database: DatabaseOption = None) -> None:
    """Give a player a new password, and sign them out everywhere."""
    player = _find(database, name)
    password = _read_password() if ask else new_id()
    _run_on_database(database, lambda host: host.reset_password(player, password))
    typer.echo(f"{player.name} is signed out everywhere." + ("" if ask else f" The password is {password}"))


@players.command()
def rename(
    name: Name,
    new_name: Annotated[str, typer.Argument(metavar="NEW_NAME", help="Their new name.")],
    database: DatabaseOption = None,
) -> None:
    """Change a player's name. They stay signed in, and keep their games and record."""
    player = _find(database, name)
    typer.echo(f"{player.name} is now {_run_on_database(database, lambda host: host.rename(player, new_name)).name}.")


@players.command()
def remove(name: Name, yes: YesOption = False, database: DatabaseOption = None) -> None:
    """Delete a player, with all their games and history."""
    player = _find(database, name)
    if not yes:
        typer.confirm(f"Delete {player.name}, with all their games and history?", abort=True, err=True)
    _run_on_database(database, lambda host: host.remove(player))
    typer.echo(f"Removed {player.name}.")


def _find(database: str | None, name: str) -> "Player":
    return _run_on_database(database, lambda host: host.find(name))


def _read_password() -> str:
    from blackjack.players.passwords import MAX_PASSWORD_LENGTH

    try:
        typed = typer.prompt("Password", hide_input=True, confirmation_prompt=True, err=True) if at_keyboard() else None
        password: str = typed or piped_line()
    except EOFError:
        password = ""
    if not 0 < len(password) <= MAX_PASSWORD_LENGTH:
        fail(f"A password must have 1 to {MAX_PASSWORD_LENGTH} characters.")
    return password


def _run_on_database(location: str | None, job: Callable[["Host"], Awaitable[T]], *, may_create: bool = False) -> T:
    from blackjack.casino.host import Host
    from blackjack.players.names import InvalidName
    from blackjack.players.passwords import HashingFailed
    from blackjack.storage.errors import CannotOpen, DatabaseUnavailable
    from blackjack.storage.location import MEMORY, open_database, required_event_loop
    from blackjack.storage.migrate import Allowed
    from blackjack.use_cases.errors import BadToken, NotFound

    async def run() -> T:
        database = open_database(location, Allowed.CREATE if may_create else Allowed.NOTHING)
        try:
            if database.is_new:
                typer.echo(f"Created a new database: {database.name}.", err=True)
            return await job(Host(database))
        finally:
            await database.aclose()

    if location == MEMORY:
        fail("Only its own server can reach an in-memory database: name a file or a URL with --database.")
    try:
        with asyncio.Runner(loop_factory=required_event_loop(location)) as runner:
            return runner.run(run())
    except InvalidName as error:
        fail(f"Cannot use that name: {error}.")
    except BadToken:
        fail("That player has just been removed.")
    except DatabaseUnavailable as error:
        fail(f"The database is unavailable: {error}.")
    except (CannotOpen, HashingFailed, NotFound) as error:
        fail(error)
