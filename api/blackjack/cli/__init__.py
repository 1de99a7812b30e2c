"""The `blackjack` command. Each subcommand imports its slow modules only when it runs, so `--help` is quick."""

import os
import sys
from threading import Timer
from typing import Annotated

import typer

from blackjack import __version__
from blackjack.cli.analysis import chart, odds, side_bets
from blackjack.cli.backup import backup, restore
from blackjack.cli.help import App
from blackjack.cli.lab.analysis import indices, removal
from blackjack.cli.lab.plan import plan
from blackjack.cli.lab.simulate import simulate
from blackjack.cli.play import play
from blackjack.cli.players import players
from blackjack.cli.rooms import rooms
from blackjack.cli.serve import WithEnvironment, serve

app = App(
    add_completion=False, pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
)
app.command(cls=WithEnvironment)(serve)
for command in (play, odds, chart, side_bets, plan, simulate, indices, removal, backup, restore):
    app.command()(command)
app.add_typer(rooms, name="rooms")
app.add_typer(players, name="players")


def _show_version(requested: bool) -> None:
    if requested:
        typer.echo(f"Blackjack {__version__}")
        raise typer.Exit


@app.callback()
def _about(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Blackjack with casino rules, exact odds and a trainer.

    With no command it opens the table in your browser, as `blackjack serve --open` does.
    """


def main() -> None:
    # Kubernetes sets BLACKJACK_PORT to a URL if it has a service named blackjack. That is not meant for us.
    if "://" in os.environ.get("BLACKJACK_PORT", ""):
        del os.environ["BLACKJACK_PORT"]
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments = ["serve", "--open", *arguments]
    try:
        app(arguments, prog_name="blackjack")
    except SystemExit as end:
        if arguments[0] in ("play", "rooms"):
            _exit_soon(end.code)
        raise


def _exit_soon(status: object) -> None:
    """Python waits for every executor's thread, and a built-in server's may be busy with odds for many seconds.

    Nothing is lost: the server has closed its database by now, and each line was flushed as it was printed.
    """
    timer = Timer(1, os._exit, [status or 0])
    timer.daemon = True
    timer.start()
