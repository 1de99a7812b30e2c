"""A player, their account and their record."""

from typing import NamedTuple

from blackjack.game.money import Money


class Player(NamedTuple):
    id: str
    name: str


class Failures(NamedTuple):
    """The number of wrong passwords, and the time of the first."""

    number: int
    since: float


class Account(NamedTuple):
    player: Player
    password: str | None
    """Hashed."""
    last_dealt: str | None
    """The game of the player's last ranked deal: the only one that can have an open ranked round."""


class Record(NamedTuple):
    name: str
    wins: int
    losses: int
    pushes: int
    balance: Money
    protected: bool
