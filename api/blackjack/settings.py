"""How one server is set up. These are the defaults of the command's options too."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Policy:
    """How much the casino keeps, and whom it lets in."""

    open_names: bool | None = False
    """Whether a name without a password is open to anyone who types it. None opens it unless there is a proxy."""
    new_players: bool = True
    """Whether anyone may take a new name."""
    max_games: int = 100_000
    max_player_games: int = 100
    max_rooms: int = 20_000
    max_address_share: float = 0.05
    """Of the games and of the rooms, for one address."""
    max_address_seats: int = 10
    """In listed rooms."""
    idle_game_days: float = 30
    idle_token_days: float = 90
    max_failed_sign_ins: int = 10
    """A minute, for one name from one address."""
    max_simulation_rounds: int | None = 500_000_000
    cores_for_play: int = 1
    """Simulations leave so many alone."""


@dataclass(frozen=True)
class Settings:
    database: str | None = None
    loopback: bool = True
    """Whether the server can be reached from this machine alone."""
    root_path: str = ""
    proxies: tuple[str, ...] = ()
    allow_origins: tuple[str, ...] = ()
    allow_hosts: tuple[str, ...] = ()
    max_creations: int = 600
    """New games and sign-ins a minute, for one address."""
    max_analyses: int = 600
    """Analyses and reviews a minute, for one address."""
    max_new_rooms: int = 60
    """An hour, for one address."""
    max_rounds: int = 100_000
    """Dealt in a day, for one address."""
    max_streams: int = 8000
    """Streams and waiting requests, for one worker."""
    max_address_streams: int = 100
    access_log: bool = False
    metrics: bool = False
    policy: Policy = Policy()
