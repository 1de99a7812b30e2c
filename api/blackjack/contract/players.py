"""Players and their records."""

from blackjack.contract.words import Chips, reply


@reply
class Record:
    """A player's ranked hands."""

    name: str
    wins: int
    losses: int
    pushes: int
    balance: Chips
    protected: bool
    """The name has a password."""


@reply
class SignIn:
    """A player, signed in."""

    player: Record
    token: str
    """Send it as `Authorization: Bearer <token>`."""


@reply
class HighScores:
    """A page of the high scores."""

    players: list[Record]
    total: int
    """How many players there are on all the pages."""
