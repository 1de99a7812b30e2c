"""History, reviews, the count and practice. Costs and values are in units of a box's bet."""

from dataclasses import field
from datetime import datetime

from blackjack.contract.games import Box, Card, Dealer, Hand, Insurance
from blackjack.contract.words import Chips, Move, reply

MISTAKE = 1e-9
"""A move that costs more is a mistake. A smaller cost is a tie, blurred by rounding."""


@reply
class Round:
    """A finished round."""

    game: str
    round: int
    table: str
    finished_at: datetime
    dealer: Dealer
    hands: list[Hand]
    insurance: Insurance | None
    net: Chips
    actions: list[Move]
    """The moves after the deal."""
    boxes: list[Box] = field(default_factory=list)
    by_clock: list[int] = field(default_factory=list)
    """The places in `actions` of the moves that a room's clock made."""


@reply
class RoundPage:
    """Some finished rounds, newest first."""

    rounds: list[Round]
    next: str | None
    """Pass this as `before` for the next page. It is null on the last."""


@reply
class Decision:
    """A move that was made, beside the odds as they were then."""

    game: str
    round: int
    table: str
    hand: list[Card]
    upcard: Card
    action: Move
    best: Move
    ev: dict[str, float]
    cost: float
    """The best move's value less the chosen move's, in bets."""
    box: int = 0
    """The box whose move it was. The values are in units of its bet."""
    by_clock: bool = False
    """A room's clock made it, so it is no mistake, and its `cost` is 0."""
    basic: Move | None = None
    """The move that basic strategy makes."""


@reply
class RoundReview:
    """Each decision of a round, and what they cost together."""

    decisions: list[Decision]
    cost: float


@reply
class RoundWorth:
    """The sum over a round's boxes, each in units of its own bet, and without side bets.

    `own_play` less `best_play` is skill, and `result` less `own_play` is luck.
    """

    game: str
    round: int
    bet: int
    """The first box's."""
    result: float
    best_play: float
    """What the cards dealt were worth with best play."""
    own_play: float
    """That, less the cost of the player's mistakes."""


@reply
class Review:
    """The last 200 rounds."""

    round_count: int
    decision_count: int
    mistake_count: int
    cost: float
    worst: list[Decision]
    """The ten dearest mistakes, dearest first."""
    timeline: list[RoundWorth]
    """Oldest first."""


@reply
class Count:
    """A card count. Ranks are `A` and `2` to `10`."""

    seen: dict[str, int]
    unseen: dict[str, int]
    """The shoe and the face-down card."""
    running_count: Chips
    """Whole, but in a system that has halves."""
    true_count: float | None
    """The running count for each 52 unseen cards. Null in an unbalanced system."""
    count: int = 0
    """What bets and plays go by: the true count, or else the running count, rounded down."""


@reply
class Question:
    """An opening hand from a full shoe, with its answer."""

    hand: list[Card]
    upcard: Card
    best: Move
    ev: dict[str, float]
    basic: Move | None = None
    """The move that basic strategy makes."""


@reply
class Practice:
    """Hands to practise on."""

    questions: list[Question]
