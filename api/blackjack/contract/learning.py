"""History, reviews, the count and practice. Costs and expected values are in units of the box's bet."""

from dataclasses import field
from datetime import date, datetime

from blackjack.contract.common import Chips, Move, reply
from blackjack.contract.games import Box, Card, Dealer, Hand, Insurance
from blackjack.contract.lab import CellKind, IndexPlay

MISTAKE_THRESHOLD = 1e-9
"""A move must cost more than this to be a mistake. Anything smaller is a tie with floating-point error."""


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
    """The player's moves after the deal."""
    boxes: list[Box] = field(default_factory=list)
    automatic: list[int] = field(default_factory=list)
    """The indexes in `actions` of moves made automatically, because the player had left or run out of time."""
    custom: bool = False
    """Whether the round used custom rules instead of the table's defaults."""
    mistakes: int | None = None
    """The number of mistakes. This and `cost` are null unless the request has a `standard`."""
    cost: float | None = None
    """The total cost of the mistakes, in bets."""


@reply
class RoundPage:
    """A page of finished rounds, newest first."""

    rounds: list[Round]
    next: str | None
    """Pass this as `before` to get the next page. Null on the last page."""


@reply
class Decision:
    """A move that the player made, with the odds at that moment."""

    game: str
    round: int
    table: str
    hand: list[Card]
    upcard: Card
    action: Move
    best: Move
    ev: dict[str, float]
    cost: float
    """The expected value of the best move minus that of the chosen move, in bets."""
    box: int = 0
    """The index of the box that the move was made on. `ev` and `cost` are in units of that box's bet."""
    automatic: bool = False
    """Whether the move was made for a player who had left or run out of time. Such a move is never a mistake."""
    basic: Move | None = None
    """The basic strategy move."""
    mistake: bool = False
    """Whether the move was neither the best move nor the one that the standard teaches."""
    count: int | None = None
    """The count at that moment. Null unless the standard is `counting`."""
    counted: Move | None = None
    """The move at that count, by basic strategy with index plays."""
    custom: bool = False
    """Whether the round used custom rules instead of the table's defaults."""
    finished_at: datetime | None = None
    """When the round ended. Null in `GET /games/{id}/decisions`, which reads the round that is still on the table."""
    taught: Move | None = None
    """The move that the request's `standard` teaches. The best move is never a mistake either."""
    total: int | None = None
    """The hand's total before the move."""
    soft: bool = False
    """Whether an ace counts as 11 in that total."""
    dealer: list[Card] = field(default_factory=list)
    """The dealer's face-up cards: `upcard`, and the second card too where it is exposed."""
    doubles: int = 0
    """How many times the hand has doubled. After that, `double` is a redouble, and `surrender` a rescue."""
    free: bool = False
    """Whether the hand has only a free bet."""
    free_moves: list[Move] = field(default_factory=list)
    """The moves in `ev` that the house would have paid for."""


@reply
class RoundReview:
    """The decisions in a round, and the total cost of its mistakes."""

    decisions: list[Decision]
    cost: float


@reply
class RoundWorth:
    """A round's actual and expected results, summed over its boxes, each in units of its own bet, without side bets.

    `own_play` minus `best_play` measures skill, and `result` minus `own_play` measures luck.
    """

    game: str
    round: int
    bet: int
    """The bet on the first box, in chips."""
    result: float
    best_play: float
    """The expected result of the cards dealt, with best play."""
    own_play: float
    """`best_play` minus the cost of the player's mistakes."""


@reply
class Review:
    """A summary of the last 200 rounds."""

    round_count: int
    decision_count: int
    mistake_count: int
    cost: float
    """The total cost of the mistakes, in bets."""
    worst: list[Decision]
    """The ten costliest mistakes, costliest first."""
    timeline: list[RoundWorth]
    """One entry per round, oldest first."""


@reply
class Count:
    """A card count. Ranks are `A` and `2` to `10`."""

    seen: dict[str, int]
    unseen: dict[str, int]
    """The cards still in the shoe plus the dealer's hole card, by rank."""
    running_count: Chips
    """A whole number, unless the system has half-point tags."""
    true_count: float | None
    """The running count per deck of unseen cards: 52, or 48 with Spanish decks. Null in an unbalanced system."""
    count: int = 0
    """The count used for bets and index plays: the true count (running count if unbalanced), rounded down."""


@reply
class Cell:
    """A cell of the strategy chart, or the insurance decision."""

    kind: CellKind
    row: str | None
    """The row of the strategy chart. Null for insurance."""
    upcard: str
    """The column: a rank or, where the dealer's cards are exposed, a total such as `hard 12`."""


@reply
class Cells:
    """Every cell that can be practised, in chart order, with insurance last."""

    cells: list[Cell]


@reply
class Chances:
    """The probabilities behind a decision. Once the dealer has peeked, they allow for there being no blackjack."""

    bust: float
    """That the next card busts the hand."""
    charlie: float
    """That the next card makes the hand a winning Charlie."""
    dealer_bust: float
    """That the dealer busts, if the hand stays."""
    dealer_blackjack: float
    stay_wins: float
    """That the hand wins if it stays. What is left after this and `stay_loses` is a push."""
    stay_loses: float
    double_wins: float | None
    """That the hand wins if it doubles. This and `double_loses` are null if it may not."""
    double_loses: float | None
    dealer_22: float = 0.0
    """That the dealer ends on a 22 that pushes. `dealer_bust` leaves that out."""
    twenty_one: float = 0.0
    """That the next card makes 21."""
    bonus: float = 0.0
    """That a hit makes a 21 that pays a bonus."""


@reply
class Question:
    """A practice hand and its answer. `ev` assumes a full shoe or, for a past mistake, the cards left at the time."""

    hand: list[Card]
    upcard: Card
    best: Move
    ev: dict[str, float]
    basic: Move | None = None
    """The basic strategy move."""
    cell: Cell | None = None
    count: int | None = None
    """The count, if the answer depends on it."""
    counted: Move | None = None
    """The correct move at that count, if an index play covers the hand."""
    play: IndexPlay | None = None
    """The index play that covers the hand."""
    taught: Move | None = None
    """The answer: `counted` if it is set, otherwise the move that the request's `standard` teaches."""
    accepted: list[Move] = field(default_factory=list)
    """Every right answer: `taught` and, unless the question is about an index play, the moves with the best `ev`."""
    chances: Chances | None = None
    """The reasons for the answer, for the same cards as `ev`."""
    chances_at_count: Chances | None = None
    """With the kind `indices`, an estimate of `chances` for a typical shoe at `count`."""
    break_even: float | None = None
    """For insurance, the `dealer_blackjack` above which it is worth taking."""
    dealer: list[Card] = field(default_factory=list)
    """The dealer's face-up cards: `upcard`, and the second card too where it is exposed."""
    doubles: int = 0
    """How many times the hand has doubled. After that, `double` is a redouble, and `surrender` a rescue."""
    free: bool = False
    """Whether the hand has only a free bet."""
    free_moves: list[Move] = field(default_factory=list)
    """The moves in `ev` that the house pays for."""
    sheet: str | None = None
    """The title of the chart's sheet that the hand uses. Null for the last, main sheet."""


@reply
class Practice:
    """Hands to practise on."""

    questions: list[Question]
    unused_cells: list[Cell] = field(default_factory=list)
    """Those of the request's `cells` that this table's chart does not have."""


@reply
class Day:
    """One day's totals. Automatic moves do not count as decisions."""

    date: date
    """The date in UTC."""
    rounds: int
    decisions: int
    mistakes: int
    cost: float
    """The total cost of the mistakes, in bets."""
    net: Chips
    """The chips won or lost."""


@reply
class CellRecord(Cell):
    """How many decisions the player has made in a cell, and how many were mistakes."""

    decisions: int
    mistakes: int


@reply
class Progress:
    """A player's progress over all their rounds without a seed or stacked cards, under any rules."""

    days: list[Day]
    """The days on which the player played, oldest first."""
    cells: list[CellRecord]
    """Totals per cell over the same days, most mistakes first."""
