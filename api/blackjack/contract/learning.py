"""History, reviews, the count and practice. Costs and values are in units of a box's bet."""

from dataclasses import field
from datetime import date, datetime

from blackjack.contract.games import Box, Card, Dealer, Hand, Insurance
from blackjack.contract.lab import IndexPlay, PlaceKind
from blackjack.contract.words import Chips, Move, reply

MISTAKE = 1e-9
"""A move that costs no more is as good as the best. So small a cost is a tie, blurred by rounding."""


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
    automatic: list[int] = field(default_factory=list)
    """The places in `actions` of the moves that were made for a player who had left, or whose time had run out."""
    custom: bool = False
    """Its rules were not the table's own."""
    mistakes: int | None = None
    """Null unless a `standard` is asked for, as is `cost`."""
    cost: float | None = None
    """Of the mistakes."""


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
    automatic: bool = False
    """It was made for a player who had left, or whose time had run out, and so is no mistake."""
    basic: Move | None = None
    """The move that basic strategy makes."""
    mistake: bool = False
    """It was neither the best move, nor the one that the standard teaches."""
    count: int | None = None
    """The count at that moment, under the standard `counting`."""
    counted: Move | None = None
    """The move that basic strategy with index plays makes at that count."""
    custom: bool = False
    """The rules were not the table's own."""
    finished_at: datetime | None = None
    """When its round ended. Null where the round is read from the table."""
    taught: Move | None = None
    """The move that the request's `standard` teaches. The best move is never a mistake either."""
    total: int | None = None
    """The hand's total before the move."""
    soft: bool = False
    """Whether an ace counts 11 in that total."""


@reply
class RoundReview:
    """Each decision of a round, and what its mistakes cost together."""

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
    """Of the mistakes."""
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
class Cell:
    """A cell of the chart, or else the offer of insurance."""

    kind: PlaceKind
    row: str | None
    """Insurance has none."""
    upcard: str


@reply
class Cells:
    """Every cell that practice can ask about, in the chart's order, and then insurance."""

    cells: list[Cell]


@reply
class Question:
    """A hand with its answer. The values are for a full shoe, or in a past mistake for the cards that were left."""

    hand: list[Card]
    upcard: Card
    best: Move
    ev: dict[str, float]
    basic: Move | None = None
    """The move that basic strategy makes."""
    cell: Cell | None = None
    count: int | None = None
    """Given where the answer depends on it."""
    counted: Move | None = None
    """The answer at that count, where an index play bears on the hand."""
    play: IndexPlay | None = None
    """That play."""
    taught: Move | None = None
    """The answer: `counted` if there is one, or else the move that the request's `standard` teaches."""


@reply
class Practice:
    """Hands to practise on."""

    questions: list[Question]


@reply
class Day:
    """A day's play. Moves that were made for the player are not among its decisions."""

    date: date
    """In UTC."""
    rounds: int
    decisions: int
    mistakes: int
    cost: float
    """Of the mistakes."""
    net: Chips
    """In chips."""


@reply
class CellRecord(Cell):
    """How often a cell has been met, and missed."""

    decisions: int
    mistakes: int


@reply
class Progress:
    """A player's rounds with shuffled cards, under any rules."""

    days: list[Day]
    """Those on which they played, oldest first."""
    cells: list[CellRecord]
    """Over the same days, the most missed first."""
