"""Players and their records."""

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


@reply
class HighScores:
    """A page of the high scores."""

    players: list[Record]
    total: int
    """The number of players across all pages."""
