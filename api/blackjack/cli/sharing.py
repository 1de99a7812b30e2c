"""Tells the host of a shared server where others can reach it."""

import time
from threading import Thread

import typer
from rich.console import Console

from blackjack.cli.qr_code import qr_code
from blackjack.web.lan import lan_table

_CHECK_SECONDS = 3


def show_address(table: str | None) -> None:
    if table is None:
        typer.echo("This machine is not on a network, so no one else can join yet. Connect it to Wi-Fi or a cable.")
        return
    typer.echo(f"Others on your network can open {table} or scan this code:")
    console = Console()
    console.print(qr_code(table, console.encoding), soft_wrap=True)


def keep_showing_address(port: int) -> None:
    """Show it now, and again whenever the machine changes networks."""

    def watch(shown: str | None) -> None:
        while True:
            time.sleep(_CHECK_SECONDS)
            if (table := lan_table(port)) != shown:
                show_address(shown := table)

    show_address(first := lan_table(port))
    Thread(target=watch, args=[first], name="network watch", daemon=True).start()
