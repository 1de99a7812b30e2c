"""Exact odds. Expected values are in units of the box's bet, and are not rounded."""

from dataclasses import field
from typing import NotRequired

from pydantic import with_config
from typing_extensions import TypedDict

from blackjack.contract.common import DOCUMENTED, Move, reply


@reply
class ChartCell:
    """A position in the strategy chart: `chart[group][row][upcard]`."""

    group: str
    row: str
    upcard: str
    """The column: a rank or, where the dealer's cards are exposed, a total such as `hard 12`."""


@reply
class Odds:
    """The odds of one decision."""

    best: Move
    ev: dict[str, float]
    """The expected value of each allowed move, assuming best play afterwards."""
    dealer_probabilities: dict[str, float]
    """The probability of each dealer outcome if the player stays: `17` to `22`, `blackjack`, `five_cards`, `bust`.
    `22` is 0 unless it pushes, and then `bust` leaves it out."""
    estimated: bool
    """Whether the odds are estimates: only if the shoe may run out during a split, or other boxes have yet to draw."""
    chart_cell: ChartCell | None
    """The hand's cell in the strategy chart, if it has one."""
    basic: Move | None = field(default=None, kw_only=True)
    """The basic strategy move."""
    sheet: int = field(default=0, kw_only=True)
    """The index of the sheet that the hand uses, in the `sheets` of any shoe under these rules."""


@reply
class GameOdds(Odds):
    """The odds of a game's current decision."""

    version: int
    """The version of the game that these odds apply to."""
    count: int | None = field(default=None, kw_only=True)
    """The current count. Null unless the standard is `counting`."""
    counted: Move | None = field(default=None, kw_only=True)
    """The move at that count, by basic strategy with index plays."""
    taught: Move | None = field(default=None, kw_only=True)
    """The move that the request's `standard` teaches. The best move is never a mistake either."""
    display_cell: ChartCell | None = field(default=None, kw_only=True)
    """Where to look for the hand in a chart's `display`, which may have a row that the hand's own sheet lacks."""


@reply
class Chart:
    """A strategy chart, keyed by hand and then by column. Each cell lists moves, best first, up to `hit` or `stay`."""

    hard: dict[str, dict[str, list[Move]]]
    soft: dict[str, dict[str, list[Move]]]
    pairs: dict[str, dict[str, list[Move]]]


@with_config(DOCUMENTED)
class When(TypedDict):
    """What a hand must have to use a sheet. Every hand meets an empty one."""

    cards: NotRequired[int]
    """The minimum number of cards."""
    doubles: NotRequired[int]
    """The minimum number of doubles."""
    free: NotRequired[bool]
    """The hand must have only a free bet."""


@reply
class Sheet:
    """A hand uses the first sheet whose `when` it meets, and takes its cell's first allowed move, or else stays."""

    title: str
    when: When
    chart: Chart


@reply
class MarkStep:
    """What a mark says for hands with at least this number of cards, up to its next step."""

    cards: int
    moves: list[Move]
    """Best first. If they end with `split`, a pair that cannot be split goes by its total."""


@reply
class ChartMark:
    """What a mark such as `Dh` or `S4` means."""

    meaning: str
    """In words, for a legend."""
    steps: list[MarkStep]
    """Empty if the hand cannot be dealt."""


@reply
class ChartRow:
    """A line of a grid."""

    label: str
    rows: list[str]
    """The rows of the sheets that it stands for. There are several if its label is a range, such as `13-16`."""
    marks: list[str | None]
    """One for each column. Null where the previous part has the answer."""


@reply
class ChartGrid:
    """One group of hands against at most ten of the dealer's."""

    group: str
    against: str | None
    """Where the dealer's cards are exposed, which totals the columns are, such as `hard 4 to 11`."""
    columns: list[str]
    rows: list[ChartRow]


@reply
class ChartPart:
    """The grids for plain, free or doubled hands, with any number of cards."""

    title: str
    note: str
    """How to read it."""
    when: When
    extends: bool
    """Whether it has only what differs from the previous part. If not, a hand that has no row stays."""
    grids: list[ChartGrid]
    legend: dict[str, ChartMark]
    """The marks that its grids use."""


@reply
class ChartDisplay:
    """The sheets merged as a printed strategy card merges them. It gives the same moves."""

    parts: list[ChartPart]
    """The main chart comes first. A hand uses the last part whose `when` it meets."""
    index_note: str | None
    """Which hands index plays are for, as a sentence. Null if they are for all."""


@reply
class CellCost:
    """A cell in which the player's own chart differs from basic strategy."""

    group: str
    row: str
    upcard: str
    moves: list[Move]
    basic: list[Move]
    cost: float
    """What a round loses if this cell alone is changed. It can be negative in a shoe that is not full."""


@reply
class ShoeOdds:
    """The odds of the next round dealt from a given shoe."""

    ev: float
    """The expected value with best play and no insurance. The house edge is its negative."""
    chart: Chart
    basic_ev: float | None = None
    """The expected value of this shoe when playing basic strategy, which is the sheets for a full shoe."""
    sheets: list[Sheet] = field(default_factory=list)
    """The whole strategy. The last sheet is `chart`, and an ordinary table has only that one."""
    display: ChartDisplay | None = None
    """The sheets, ready to show."""
    chart_ev: float | None = None
    """The expected value of this shoe when playing the request's `chart`. Null without one, as are the next three."""
    costliest_cells: list[CellCost] | None = None
    """Up to 20 of the cells in which that chart differs from basic strategy, the costliest first."""
    own_sheets: list[Sheet] | None = None
    """That chart, completed by basic strategy."""
    own_display: ChartDisplay | None = None
    """`own_sheets`, ready to show."""


@reply
class SideBetChance:
    """A line of a pay table, with the probability that it is the line paid."""

    result: str
    pays: int
    """The payout odds: 25 means 25 to 1."""
    chance: float


@reply
class SideBetOdds:
    """The odds of a side bet on the next round dealt from a given shoe."""

    name: str
    ev: float
    """The expected value, in units of the side bet. The house edge is its negative."""
    results: list[SideBetChance]
    """The winning lines. The remaining probability is that of losing the bet."""


@reply
class SideBetAnalysis:
    """The odds of every side bet, whether the table offers it or not."""

    side_bets: list[SideBetOdds]


@reply
class Outlook:
    """The odds for a game's shoe: during a round, as it was before the deal; otherwise, as it is for the next deal.

    If that shoe has fewer than 26 cards, every field except `version` is null.
    """

    version: int
    """The version of the game that this outlook applies to."""
    ev: float | None
    """The expected value of one box, with best play and no insurance."""
    chart: Chart | None
    side_bets: list[SideBetOdds] | None
    """The odds of the side bets that the table offers."""
    basic_ev: float | None
    """The expected value of one box when playing basic strategy."""
    sheets: list[Sheet] | None = None
    """The whole strategy. The last sheet is `chart`."""
    display: ChartDisplay | None = None
    """The sheets, ready to show."""
