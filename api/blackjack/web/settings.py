"""How one server is set up."""

from dataclasses import dataclass, field

from blackjack.casino.policy import Policy


@dataclass(frozen=True, slots=True)
class Settings:
    database: str | None = None
    loopback: bool = True
    """Whether the server listens on this machine alone."""
    allow_origins: tuple[str, ...] = ()
    allow_hosts: tuple[str, ...] = ()
    max_creations: int = 600
    """New games and sign-ins a minute, for one address."""
    max_analyses: int = 600
    """Analyses and reviews a minute, for one address."""
    policy: Policy = field(default_factory=Policy)
