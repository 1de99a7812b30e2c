"""A server's settings. `blackjack serve` takes its defaults from here, and its help describes each limit."""

from dataclasses import dataclass

ALL_INTERFACES = "0.0.0.0"


@dataclass(frozen=True)
class Policy:
    """Limits on what is stored, and rules for signing in."""

    open_names: bool | None = False
    """Whether anyone may sign in to a name that has no password. None allows only direct callers to."""
    new_players: bool = True
    max_games: int = 100_000
    max_player_games: int = 100
    max_rooms: int = 20_000
    max_address_share: float = 0.05
    max_address_seats: int = 10
    idle_game_days: float = 30
    idle_token_days: float = 90
    max_failed_sign_ins: int = 10
    max_simulation_rounds: int | None = 500_000_000
    reserved_cores: int = 1
    """CPU cores that simulations leave free for play."""


@dataclass(frozen=True)
class Settings:
    database: str | None = None
    host: str = "127.0.0.1"
    loopback: bool = True
    """Whether the server can be reached only from this machine."""
    share: bool = False
    """Whether it acts as a loopback server for callers on this machine, and as a public one for the network."""
    root_path: str = ""
    proxies: tuple[str, ...] = ()
    allow_origins: tuple[str, ...] = ()
    allow_hosts: tuple[str, ...] = ()
    max_creations: int = 600
    max_analyses: int = 600
    max_new_rooms: int = 60
    max_learning: int = 100
    max_rounds: int = 100_000
    max_streams: int = 8000
    max_address_streams: int = 100
    access_log: bool = False
    metrics: bool = False
    policy: Policy = Policy()

    def __post_init__(self) -> None:
        if self.share:  # a shared server that counted as a loopback one would trust the whole network
            object.__setattr__(self, "host", ALL_INTERFACES)
            object.__setattr__(self, "loopback", False)
