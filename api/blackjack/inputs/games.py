"""The bodies that make and deal a game."""

from typing import Annotated

from pydantic import Field

from blackjack.inputs.base import Asked, read_by, whole_number
from blackjack.inputs.cards import Cards
from blackjack.inputs.tables import AtTable

_LONGEST_SEED = 200
_NO_TABLES_BET = -1


def _seed(value: object) -> str:
    # Past 2**53 a float may not be the number that was written.
    if type(value) is int or (type(value) is float and value.is_integer() and abs(value) < 2**53):
        value = str(int(value))
    if not isinstance(value, str) or len(value) > _LONGEST_SEED:
        raise ValueError(f"must be an integer, or text of up to {_LONGEST_SEED} characters")
    return value


def _bet(value: object) -> int:
    """What is no whole number is refused later, as any other wrong bet is, where the table's limits are known."""
    try:
        return whole_number(value)
    except ValueError:
        return _NO_TABLES_BET


Bet = Annotated[int, read_by(_bet, {"type": "integer"})]
Seed = Annotated[str, read_by(_seed, {"type": "integer"}, {"type": "string", "maxLength": _LONGEST_SEED})]


class NewGame(AtTable):
    """A seed, stacked cards or changed rules make a game unranked."""

    seed: Seed | None = None
    """The same seed and moves give the same cards. `7` and `"7"` are one seed."""
    cards: Cards = Field(default_factory=tuple)
    """Cards to put on top of the first shoe, first dealt first: `"10S KH 6D 9C"`, or a list."""


class Deal(Asked):
    """The stake for a round."""

    bet: Bet | None = None
    """Whole chips. The default is the state's `next_bet`. A table without bets takes only 0."""
