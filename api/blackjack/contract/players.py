"""Players and their records."""

from typing import Any

from blackjack.contract.common import Chips, reply


@reply
class Record:
    """A player's totals over their ranked hands."""

    name: str
    wins: int
    losses: int
    pushes: int
    balance: Chips
    protected: bool
    """Whether the name has a password."""


@reply
class SignIn:
    """A signed-in player and their token."""

    player: Record
    token: str
    """Send it as `Authorization: Bearer <token>`."""
    account: str | None = None
    """Identifies the player, as in `GET /me/learning`."""


@reply
class Learning:
    """The learning progress that front ends have saved for a player."""

    account: str
    """Identifies the player. It survives a change of name, and differs if a deleted name is taken again."""
    keys: list[str]
    entries: dict[str, Any]
    """Each key's value. Empty in the response to a change, and with `values=false`."""
    size: int
    """The bytes used by the keys, and by the values as compact JSON."""
    max_size: int


@reply
class HighScores:
    """A page of the high scores."""

    players: list[Record]
    total: int
    """The number of players across all pages."""
