"""Counts, index plays and simulations. Money is in units: the bet that a ramp's figures are multiples of."""

from typing import Annotated

from pydantic import WithJsonSchema

from blackjack.contract.words import Chips, Move, one_of, reply

PlaceKind = Annotated[str, one_of("hard", "soft", "pairs", "insurance")]

USUAL_ROUNDS = 10_000_000
USUAL_PLAYS = 22
"""As many as the Illustrious 18 and the Fab 4. The standard `counting` goes by so many index plays."""


@reply
class CountSystem:
    """A way to count cards."""

    name: str
    title: str
    tags: dict[str, Chips]
    """What each rank adds to the running count. Ranks are `A` and `2` to `10`."""
    balanced: bool
    """A whole deck adds up to 0, so it goes by the true count. Any other goes by its running count."""


@reply
class CountSystems:
    """Every named count. The first is the default."""

    counts: list[CountSystem]


@reply
class Correlation:
    """How closely a count's tags follow what matters, over the 52 cards."""

    name: str
    betting_correlation: float
    insurance_correlation: float


@reply
class Removal:
    """The effects of removal."""

    effects: dict[str, float]
    """By rank: the change in a round's value when one such card is taken from the full shoe."""
    counts: list[Correlation]


@reply
class IndexPlay:
    """A move that replaces basic strategy's at some counts."""

    kind: PlaceKind
    row: str | None
    """Of the chart. Insurance has none."""
    upcard: str
    move: Move
    instead_of: Move
    when: Annotated[str, one_of("from", "below")]
    """`from`: the count is at least `index`."""
    index: int
    gain: float | None
    """Units a round, for a player who bets twice the true count, from 1 to 8. Null where a request left it out."""


@reply
class IndexPlays:
    """The most valuable first."""

    indices: list[IndexPlay]


@reply
class AtCount:
    """The rounds that were dealt at one count, for a bet of 1."""

    count: int
    share: float
    ev: float
    sd: float


@reply
class Simulation:
    """What was played, and what it came to for each round."""

    rounds: int
    seed: Annotated[int | str, WithJsonSchema({"anyOf": [{"type": "integer"}, {"type": "string"}]})]
    """Send it again for the same reply."""
    bets: dict[str, Chips]
    """Units from each count up. Counts below the lowest take its bet."""
    indices: list[IndexPlay]
    ev: float
    error: float
    """The standard error of `ev`."""
    sd: float
    average_bet: float
    edge: float | None
    """`ev` over `average_bet`. Null if no round was bet on."""
    score: float | None
    """1,000,000 × (`ev` ÷ `sd`)². Null unless `ev` is above 0."""
    n0: float | None
    """The rounds after which the mean win equals one standard deviation. Null unless `ev` is above 0."""
    risk_of_ruin: float | None
    """The chance of ever losing the whole bankroll. Null without one."""
    counts: list[AtCount]
    """By the count before the deal. Bets change no card, so these price any other ramp."""
