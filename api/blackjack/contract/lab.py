"""Counting systems, index plays and simulations. Money is in betting units: a ramp's bets are multiples of one."""

from dataclasses import field
from typing import Annotated

from pydantic import WithJsonSchema

from blackjack.contract.common import Chips, Move, one_of, reply

CellKind = Annotated[str, one_of("hard", "soft", "pairs", "insurance")]

DEFAULT_ROUNDS = 10_000_000


@reply
class CountSystem:
    """A card counting system."""

    name: str
    title: str
    tags: dict[str, Chips]
    """What each rank adds to the running count. Ranks are `A` and `2` to `10`."""
    balanced: bool
    """Whether a full deck's tags sum to 0. Balanced systems use the true count, and others the running count."""
    pivot: Chips = 0
    """The sum of one deck's tags, which is also the running count at the end of any shoe."""
    initial_counts: dict[str, Chips] = field(default_factory=dict)
    """The running count after a shuffle, by the number of decks."""


@reply
class CountSystems:
    """All built-in counting systems. The first is the default."""

    counts: list[CountSystem]
    index_plays: int | None = None
    """How many index plays the `counting` standard uses. It is also the default `limit` of `POST /analysis/indices`."""


@reply
class Correlation:
    """How well a counting system's tags correlate with the effects of removal, over the cards of a deck."""

    name: str
    betting_correlation: float
    insurance_correlation: float


@reply
class Removal:
    """The effects of removal."""

    effects: dict[str, float]
    """For each rank, the change in a round's expected value when one card of that rank is removed from a full shoe."""
    counts: list[Correlation]


@reply
class IndexPlay:
    """A deviation from basic strategy that applies at certain counts."""

    kind: CellKind
    row: str | None
    """The row of the strategy chart. Null for insurance."""
    upcard: str
    """The column: a rank or, where the dealer's cards are exposed, a total such as `hard 12`."""
    move: Move
    instead_of: Move
    when: Annotated[str, one_of("from", "below")]
    """`from`: the play applies when the count is at least `index`. `below`: when it is less than `index`."""
    index: int
    gain: float | None
    """Units gained per round, when betting twice the true count, from 1 to 8 units. Null if the request omitted it."""
    if_allowed: list[Move] = field(default_factory=list)
    """The play applies only if these moves are allowed, as well as `move`."""
    unless_allowed: list[Move] = field(default_factory=list)
    """The play does not apply if any of these moves is allowed, because that move comes first."""
    condition: str | None = None
    """The same in words, to show with the play: `if you cannot surrender`. Null if both lists are empty."""


@reply
class IndexPlays:
    """Index plays, most valuable first."""

    indices: list[IndexPlay]


@reply
class AtCount:
    """Statistics for the rounds dealt at one count, for a bet of 1 unit."""

    count: int
    share: float
    ev: float
    sd: float


@reply
class Simulation:
    """A simulation's settings and its results per round."""

    rounds: int
    seed: Annotated[int | str, WithJsonSchema({"anyOf": [{"type": "integer"}, {"type": "string"}]})]
    """Send this seed with the same request to get the same results."""
    bets: dict[str, Chips]
    """The bet ramp: the units bet at each count and above. Counts below the lowest entry use that entry's bet."""
    indices: list[IndexPlay]
    ev: float
    error: float
    """The standard error of `ev`."""
    sd: float
    average_bet: float
    edge: float | None
    """`ev` divided by `average_bet`. Null if no bet was placed in any round."""
    score: float | None
    """1,000,000 × (`ev` ÷ `sd`)². Null unless `ev` is above 0."""
    n0: float | None
    """The number of rounds after which the expected win equals one standard deviation. Null unless `ev` is above 0."""
    risk_of_ruin: float | None
    """The probability of ever losing the whole bankroll. Null if no bankroll was given."""
    counts: list[AtCount]
    """Results by the count before the deal. Bets do not affect the cards, so these can evaluate any other ramp."""
