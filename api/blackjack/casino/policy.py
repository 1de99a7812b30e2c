"""How much the casino keeps, and whom it lets in."""

from collections.abc import Callable
from dataclasses import dataclass

Clock = Callable[[], float]
DAY = 24 * 3600


@dataclass(frozen=True, slots=True)
class Policy:
    open_names: bool = False
    """Whether a name without a password is open to anyone who types it."""
    max_games: int = 100_000
    max_player_games: int = 100
    idle_game_days: float = 30
    idle_token_days: float = 90
    max_failed_sign_ins: int = 10
    """A minute, for one name."""
