"""The options of `blackjack serve`."""

import re
from collections.abc import Callable
from ipaddress import ip_network
from typing import Annotated, Any
from urllib.parse import quote, unquote

import typer

from blackjack.cli.common import DatabaseOption, fail
from blackjack.settings import Policy, Settings

_HOST = re.compile(r"([\w.-]+|\[[\da-f:]+\])(:\d+)?", re.IGNORECASE | re.ASCII)
_ORIGIN = re.compile(rf"[a-z+.-]+://{_HOST.pattern}/?|null", _HOST.flags)


def _option(name: str, panel: str, text: str, **extra: Any) -> Any:
    variable = "BLACKJACK_" + name.partition("/")[0].upper().replace("-", "_")
    return typer.Option(f"--{name}", envvar=variable, help=text, rich_help_panel=panel, **extra)


def _access(name: str, text: str, **extra: Any) -> Any:
    return _option(name, "Access", text, **extra)


def _limit(name: str, text: str, minimum: float = 1) -> Any:
    return _option(name, "Limits", text, min=minimum)


def serve(
    host: Annotated[str, _option("host", "Options", "The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, _option("port", "Options", "The port to listen on.", min=0, max=65535)] = 8000,
    database: DatabaseOption = None,
    workers: Annotated[int, _option("workers", "Options", "The number of server processes.", min=1)] = 1,
    open_table: Annotated[
        bool, _option("open", "Options", "Open the table in the browser, on the next free port if this one is taken.")
    ] = False,
    access_log: Annotated[bool, _option("access-log", "Options", "Log each request, with game ids truncated.")] = False,
    metrics: Annotated[bool, _option("metrics", "Options", "Serve /metrics, for Prometheus.")] = False,
    root_path: Annotated[str, _option("root-path", "Options", "The path prefix that a reverse proxy strips.")] = "",
    allow_origin: Annotated[
        list[str] | None, _access("allow-origin", "Allow web pages from this origin to call the API.")
    ] = None,
    allow_host: Annotated[list[str] | None, _access("allow-host", "Accept requests for this host name.")] = None,
    forwarded_allow_ips: Annotated[
        list[str] | None, _access("forwarded-allow-ips", "Trust X-Forwarded-For from this proxy.")
    ] = None,
    open_names: Annotated[
        bool | None,
        _access(
            "open-names/--no-open-names",
            "Allow names without a password.",
            show_default="for direct clients on loopback",
        ),
    ] = None,
    published_on_loopback: Annotated[
        bool, _access("published-on-loopback", "For a container whose port is published only on loopback.")
    ] = False,
    new_players: Annotated[
        bool, _access("new-players/--no-new-players", "Let anyone register. `blackjack players add` works either way.")
    ] = Policy.new_players,
    max_games: Annotated[int, _limit("max-games", "Stored games.")] = Policy.max_games,
    max_player_games: Annotated[
        int, _limit("max-player-games", "Games and seats per player.")
    ] = Policy.max_player_games,
    max_rooms: Annotated[int, _limit("max-rooms", "Stored rooms.")] = Policy.max_rooms,
    max_address_share: Annotated[
        float, _limit("max-address-share", "The fraction of --max-games and --max-rooms per address.", 0)
    ] = Policy.max_address_share,
    max_address_seats: Annotated[
        int, _limit("max-address-seats", "Seats in listed rooms per address.")
    ] = Policy.max_address_seats,
    idle_game_days: Annotated[
        float, _limit("idle-game-days", "Idle days before a game may be deleted.", 1e-6)
    ] = Policy.idle_game_days,
    idle_token_days: Annotated[
        float, _limit("idle-token-days", "Idle days before a token expires.", 1e-6)
    ] = Policy.idle_token_days,
    max_failed_sign_ins: Annotated[
        int, _limit("max-failed-sign-ins", "Failed sign-ins per minute for one name, per address.")
    ] = Policy.max_failed_sign_ins,
    max_simulation_rounds: Annotated[
        int | None, _limit("max-simulation-rounds", "Rounds per simulation.")
    ] = Policy.max_simulation_rounds,
    max_creations: Annotated[
        int, _limit("max-creations", "New games and sign-ins per minute, per address.")
    ] = Settings.max_creations,
    max_analyses: Annotated[
        int, _limit("max-analyses", "Analyses and reviews per minute, per address.")
    ] = Settings.max_analyses,
    max_new_rooms: Annotated[int, _limit("max-new-rooms", "New rooms per hour, per address.")] = Settings.max_new_rooms,
    max_rounds: Annotated[int, _limit("max-rounds", "Rounds dealt per day, per address.")] = Settings.max_rounds,
    max_streams: Annotated[
        int, _limit("max-streams", "Streams and waiting requests per worker.")
    ] = Settings.max_streams,
    max_address_streams: Annotated[
        int, _limit("max-address-streams", "Streams and waiting requests per address.")
    ] = Settings.max_address_streams,
) -> None:
    """Run the server."""
    from blackjack.cli import running
    from blackjack.web.guards.host_and_origin import is_loopback

    if database == "memory" and workers > 1:
        fail("--workers needs a SQLite file or PostgreSQL: workers cannot share an in-memory database.")
    origins = _parse_list("--allow-origin", allow_origin, _ORIGIN.fullmatch, "an origin, such as https://front.example")
    hosts = _parse_list("--allow-host", allow_host, _HOST.fullmatch, "a name, such as cards.example")
    proxies = _parse_list("--forwarded-allow-ips", forwarded_allow_ips, _is_network, "an IP address or network")
    loopback = is_loopback(host) or published_on_loopback
    # The root path goes into headers and URLs, which must be ASCII.
    root_path = quote(unquote(f"/{root_path.strip('/')}".rstrip("/")), safe="/~!$&'()*+,;=:@")
    policy = Policy(
        open_names=open_names if loopback else bool(open_names),
        new_players=new_players,
        max_games=max_games,
        max_player_games=max_player_games,
        max_rooms=max_rooms,
        max_address_share=max_address_share,
        max_address_seats=max_address_seats,
        idle_game_days=idle_game_days,
        idle_token_days=idle_token_days,
        max_failed_sign_ins=max_failed_sign_ins,
        max_simulation_rounds=max_simulation_rounds,
    )
    settings = Settings(
        database=database,
        loopback=loopback,
        root_path=root_path,
        proxies=proxies,
        allow_origins=origins,
        allow_hosts=hosts,
        max_creations=max_creations,
        max_analyses=max_analyses,
        max_new_rooms=max_new_rooms,
        max_rounds=max_rounds,
        max_streams=max_streams,
        max_address_streams=max_address_streams,
        access_log=access_log,
        metrics=metrics,
        policy=policy,
    )
    running.run(settings, running.ListenOptions(host, port, workers), open_table=open_table)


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
