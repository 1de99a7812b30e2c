"""Counting systems, index plays, simulations and plans. A plan's money is in chips, and all other in betting units."""

from dataclasses import KW_ONLY, field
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
class _ForTable:
    _: KW_ONLY
    table: str = ""
    """The table that the answer is for."""
    rule_string: str = ""
    """Its rules, with the request's changes, as text that `rules` takes."""


@reply
class SideBetRemoval:
    """A side bet's effects of removal. If they are large beside its `ev`, the bet can be counted."""

    name: str
    ev: float
    """Its expected value with a full shoe."""
    effects: dict[str, float]
    """For each rank from `A` to `K`, the change in `ev` when one such card is removed, averaged over the suits."""


@reply
class Removal(_ForTable):
    """The effects of removal."""

    effects: dict[str, float]
    """For each rank, the change in a round's expected value when one card of that rank is removed from a full shoe."""
    counts: list[Correlation]
    side_bets: list[SideBetRemoval] = field(default_factory=list)
    """Every side bet, whether the table offers it or not."""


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
class IndexPlays(_ForTable):
    """Index plays, most valuable first."""

    indices: list[IndexPlay]


@reply
class AtCount:
    """Statistics for the rounds dealt at one count, for a bet of 1 unit on each of the player's boxes."""

    count: int
    share: float
    ev: float
    sd: float


@reply
class Range:
    """The values that a figure has when the mean win is two standard errors lower or higher."""

    low: float
    high: float | None
    """Null if there is no upper limit."""


@reply
class Simulation(_ForTable):
    """A simulation's settings and its results per round."""

    rounds: int
    seed: Annotated[int | str, WithJsonSchema({"anyOf": [{"type": "integer"}, {"type": "string"}]})]
    """Send this seed with the same request to get the same results."""
    bets: dict[str, Chips]
    """The bet ramp: the bet on each box, at each count and above. Counts below the lowest entry use its bet."""
    indices: list[IndexPlay]
    ev: float
    error: float
    """The standard error of `ev`."""
    sd: float
    average_bet: float
    """The mean of a round's opening bets, on all of the player's boxes."""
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
    _: KW_ONLY
    count: CountSystem | None = None
    """The counting system, as it works with this table's deck."""
    boxes: dict[str, int] = field(default_factory=lambda: {"0": 1})
    """The number of boxes played at each count and above."""
    table_changes: float = 0
    """The share of rounds before which the player moved to a fresh shoe."""
    unused: list[IndexPlay] = field(default_factory=list)
    """Those of `indices` that are never made under these rules and this chart."""
    score_range: Range | None = None
    n0_range: Range | None = None
    risk_of_ruin_range: Range | None = None


@reply
class Trip:
    """The result of the whole trip, in chips."""

    hours: float
    win: float
    sd: float
    chance_behind: float
    """The probability of having lost at its end."""
    risk: float
    """The probability of losing the whole bankroll at any time during it."""


@reply
class _Answer:
    verdict: Annotated[str, one_of("wins", "loses", "too_close", "bankroll_too_small", "cannot_be_beaten")]
    """`too_close`: the win is within two standard errors of 0. `bankroll_too_small`: for the minimum bet.
    `loses`: these bets lose, though others may not."""
    summary: str
    """The answer in a sentence or two."""


@reply
class Plan(Simulation, _Answer):
    """The bets for a bankroll, and what they win. It is also their simulation, with every amount in chips."""

    bankroll: float
    rounds_per_hour: float
    """The rounds dealt in an hour, including those that are sat out."""
    minutes_per_table_change: float
    """What `rounds_per_hour` allows for each move to a fresh shoe. It is 0 if the request gave the pace."""
    share_played: float
    """The share of rounds with a bet."""
    win_per_hour: float
    error_per_hour: float
    """The standard error of `win_per_hour`."""
    sd_per_hour: float
    trip: Trip
    target_risk: float
    """The request's `risk`, or else exp(−2 ÷ `kelly`), which is the risk of ruin that the Kelly share implies."""
    bankroll_needed: int | None
    """The least bankroll at which these bets have `target_risk`. Null unless they win."""
