"""The options of `blackjack serve`. Each sets the field of `Settings` or `Policy` that has its name."""

import re
from collections.abc import Callable
from dataclasses import fields
from functools import partial
from ipaddress import ip_network
from typing import Annotated, Any
from urllib.parse import quote, unquote

import typer

from blackjack.cli.common import DatabaseOption, fail
from blackjack.cli.help import Command
from blackjack.settings import ALL_INTERFACES, Policy, Settings

_HOST = re.compile(r"([\w.-]+|\[[\da-f:]+\])(:\d+)?", re.IGNORECASE | re.ASCII)
_ORIGIN = re.compile(rf"[a-z+.-]+://{_HOST.pattern}/?|null", _HOST.flags)

_access = partial(typer.Option, rich_help_panel="Access")
_limit = partial(typer.Option, rich_help_panel="Limits", min=1)


class WithEnvironment(Command):
    """Makes each option an environment variable too. With `auto_envvar_prefix`, errors would not name the variable."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for option in self.params:
            option.envvar = f"BLACKJACK_{option.name}".upper()


def serve(
    context: typer.Context,
    host: str = typer.Option("127.0.0.1", help="The address to listen on."),
    port: int = typer.Option(8000, help="The port to listen on.", min=0, max=65535),
    share: bool = typer.Option(False, "--share", help="Also listen on the local network, and show that address."),
    database: DatabaseOption = None,
    workers: int = typer.Option(1, help="The number of server processes.", min=1),
    open: bool = typer.Option(
        False, "--open", help="Open the table in the browser, on the next free port if this one is taken."
    ),
    access_log: bool = typer.Option(False, "--access-log", help="Log each request, with game ids truncated."),
    metrics: bool = typer.Option(False, "--metrics", help="Serve /metrics, for Prometheus."),
    root_path: str = typer.Option("", help="The path prefix that a reverse proxy strips."),
    allow_origin: Annotated[list[str] | None, _access(help="Allow web pages from this origin to call the API.")] = None,
    allow_host: Annotated[list[str] | None, _access(help="Accept requests for this host name.")] = None,
    forwarded_allow_ips: Annotated[list[str] | None, _access(help="Trust X-Forwarded-For from this proxy.")] = None,
    open_names: bool | None = _access(
        None, help="Allow names without a password.", show_default="for direct clients on loopback"
    ),
    published_on_loopback: bool = _access(
        False, "--published-on-loopback", help="For a container whose port is published only on loopback."
    ),
    new_players: bool = _access(True, help="Let anyone register. `blackjack players add` works either way."),
    max_games: int = _limit(Policy.max_games, help="Stored games."),
    max_player_games: int = _limit(Policy.max_player_games, help="Games and seats per player."),
    max_rooms: int = _limit(Policy.max_rooms, help="Stored rooms."),
    max_address_share: float = _limit(
        Policy.max_address_share, help="The fraction of --max-games and --max-rooms per address.", min=0
    ),
    max_address_seats: int = _limit(Policy.max_address_seats, help="Seats in listed rooms per address."),
    idle_game_days: float = _limit(Policy.idle_game_days, help="Idle days before a game may be deleted.", min=1e-6),
    idle_token_days: float = _limit(Policy.idle_token_days, help="Idle days before a token expires.", min=1e-6),
    max_failed_sign_ins: int = _limit(
        Policy.max_failed_sign_ins, help="Failed sign-ins per minute for one name, per address."
    ),
    max_simulation_rounds: int = _limit(Policy.max_simulation_rounds, help="Rounds per simulation."),
    max_creations: int = _limit(Settings.max_creations, help="New games and sign-ins per minute, per address."),
    max_analyses: int = _limit(Settings.max_analyses, help="Analyses and reviews per minute, per address."),
    max_new_rooms: int = _limit(Settings.max_new_rooms, help="New rooms per hour, per address."),
    max_rounds: int = _limit(Settings.max_rounds, help="Rounds dealt per day, per address."),
    max_learning: int = _limit(Settings.max_learning, help="MiB of new learning progress per day, per address."),
    max_streams: int = _limit(Settings.max_streams, help="Streams and waiting requests per worker."),
    max_address_streams: int = _limit(Settings.max_address_streams, help="Streams and waiting requests per address."),
) -> None:
    """Run the server."""
    from blackjack.cli import running
    from blackjack.web.guards.host_and_origin import is_loopback

    if database == "memory" and workers > 1:
        fail("--workers needs a SQLite file or PostgreSQL: workers cannot share an in-memory database.")
    if share:
        conflicts = {
            "--host": host not in (Settings.host, "localhost", ALL_INTERFACES),
            "--allow-host": allow_host,
            "--root-path": root_path.strip("/"),
            "--published-on-loopback": published_on_loopback,
        }
        if given := " or ".join(option for option, is_given in conflicts.items() if is_given):
            fail(f"--share lets the network call at any address or name, with no proxy. It cannot go with {given}.")
    loopback = is_loopback(host) or published_on_loopback
    options: dict[str, Any] = context.params | {
        "loopback": loopback,
        "open_names": open_names if loopback or share else bool(open_names),
        "allow_origins": _parse_list(
            "--allow-origin", allow_origin, _ORIGIN.fullmatch, "an origin, such as https://front.example"
        ),
        "allow_hosts": _parse_list("--allow-host", allow_host, _HOST.fullmatch, "a name, such as cards.example"),
        "proxies": _parse_list("--forwarded-allow-ips", forwarded_allow_ips, _is_network, "an IP address or network"),
        # The root path goes into headers and URLs, which must be ASCII.
        "root_path": quote(unquote(f"/{root_path.strip('/')}".rstrip("/")), safe="/~!$&'()*+,;=:@"),
    }
    policy = Policy(**{field.name: options[field.name] for field in fields(Policy) if field.name in options})
    settings = {field.name: options[field.name] for field in fields(Settings) if field.name in options}
    running.run(Settings(**settings, policy=policy), port, workers, open_table=open)


def _parse_list(
    option: str, values: list[str] | None, is_valid: Callable[[str], object], expected: str
) -> tuple[str, ...]:
    """An option may be repeated, or hold several values separated by commas or spaces. `*` matches anything."""
    items = tuple(item for value in values or () for item in value.replace(",", " ").split())
    for item in items:
        if item != "*" and not is_valid(item):
            fail(f"{option} takes {expected}, not {item!r}.")
    return items


def _is_network(item: str) -> bool:
    try:
        return bool(ip_network(item))
    except ValueError:
        return False
