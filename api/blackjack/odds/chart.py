"""The strategy chart: its sheets, and the cell that a hand is in."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from blackjack.game.actions import INSURANCE_MOVES, Move
from blackjack.game.cards import ACE, VALUES, value_name
from blackjack.game.hand import total_with
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation, Values

UPCARDS = tuple(map(value_name, (*range(2, 11), ACE)))
DEALER_TOTALS = (*(f"hard {total}" for total in range(4, 21)), *(f"soft {total}" for total in range(12, 22)))
"""The columns where both of the dealer's cards are exposed."""
USUAL_ROWS = {"hard": tuple(map(str, range(5, 20))), "soft": tuple(map(str, range(13, 21))), "pairs": UPCARDS}
ROWS = USUAL_ROWS | {"hard": (*USUAL_ROWS["hard"], "20", "21"), "soft": (*USUAL_ROWS["soft"], "21")}
"""A sheet has the further rows only if they do not always stay."""
TOTAL_OF_PAIR = {("pairs", str(value)): ("hard", str(2 * value)) for value in range(2, 11)}
"""The row that a pair goes by if it is not split. Aces have none."""
LETTERS: dict[Move, str] = {"hit": "h", "stay": "s", "double": "d", "split": "p", "surrender": "r"}
"""Each move's letter in a mark such as `Dh`."""

Chart = dict[str, dict[str, dict[str, list[Move]]]]
"""`chart[group][row][column]` lists the moves, best first."""
Cell = tuple[str, str | None, str]
"""A group, a row and a column, or else `INSURANCE`."""
INSURANCE: Cell = ("insurance", None, "A")


class When(NamedTuple):
    """The hands that a sheet is for. The defaults are met by every hand."""

    cards: int = 0
    """The minimum number of cards."""
    doubles: int = 0
    free: bool = False
    """Hands with only a free bet."""

    def is_met_by(self, cards: int, doubles: int, free: bool) -> bool:
        return cards >= self.cards and doubles >= self.doubles and free >= self.free

    @property
    def precedence(self) -> tuple[bool, int, int]:
        """A hand uses the first sheet that it meets, so sheets go from the highest of these to the main chart."""
        return self.free, self.doubles, self.cards

    @property
    def stated(self) -> dict[str, int]:
        """The conditions that not every hand meets."""
        return {name: value for name, value in self._asdict().items() if value}

    @property
    def title(self) -> str:
        parts = [
            ("", "after a double", "after two doubles", "after three doubles")[self.doubles],
            "on a free bet" if self.free else "",
            f"with {self.cards} or more cards" if self.cards else "",
        ]
        return ", ".join(filter(None, parts)).capitalize() or "Main chart"


class Sheet(NamedTuple):
    when: When
    chart: Chart

    def moves_in(self, cell: Cell) -> list[Move] | None:
        """None if the sheet has no such cell."""
        group, row, column = cell
        return self.chart.get(group, {}).get(row or "", {}).get(column)

    def move_in(self, cell: Cell, allowed: Collection[Move], otherwise: Move = "stay") -> Move:
        """The first allowed move in the cell."""
        return next((move for move in self.moves_in(cell) or () if move in allowed), otherwise)


class Lookup(NamedTuple):
    """Where a decision is found in a chart, and what the chart says."""

    move: Move
    cell: Cell | None
    sheet: int
    """The index of the sheet."""
    main: bool
    """Whether that is the last sheet, which is the only one that index plays change."""


@dataclass(frozen=True, eq=False)
class BasicStrategy:
    """The sheets for a full shoe, followed by hand total as a person would follow them."""

    sheets: list[Sheet]

    @property
    def chart(self) -> Chart:
        return self.sheets[-1].chart

    def move(self, situation: Situation) -> Move:
        return self.look_up(situation).move

    def look_up(self, situation: Situation) -> Lookup:
        """A hand takes the first allowed move in its cell of the first sheet that it meets. Without one, it stays."""
        last = len(self.sheets) - 1
        if situation.moves == INSURANCE_MOVES:
            return Lookup("decline", INSURANCE, last, main=True)
        number = sheet_for(self.sheets, len(situation.hand), situation.doubles, situation.free)
        sheet, cell = self.sheets[number], cell_of(situation)
        move = sheet.move_in(cell, situation.moves, "decline" if situation.before_peek else "stay")
        return Lookup(move, None if sheet.moves_in(cell) is None else cell, number, number == last)


def sheet_for(sheets: Sequence[Sheet], cards: int, doubles: int, free: bool) -> int:
    return next(number for number, sheet in enumerate(sheets) if sheet.when.is_met_by(cards, doubles, free))


def cell_of(situation: Situation) -> tuple[str, str, str]:
    """Where the hand belongs, whether or not a sheet has that row."""
    return *row_of(situation.hand), column_of(situation.dealer)


@lru_cache(maxsize=4096)
def row_of(hand: Values) -> tuple[str, str]:
    return ("pairs", value_name(hand[0])) if len(hand) == 2 and hand[0] == hand[1] else _total_of(hand)


@lru_cache(maxsize=128)
def column_of(dealer: Values) -> str:
    return value_name(dealer[0]) if len(dealer) == 1 else " ".join(_total_of(dealer))


def columns_for(rules: Rules) -> tuple[str, ...]:
    if not rules.dealer_cards_exposed:
        return UPCARDS
    return DEALER_TOTALS[:-1] if rules.blackjack_pays else DEALER_TOTALS  # a blackjack leaves nothing to decide


def dealer_hands(rules: Rules) -> list[Values]:
    """Everything that the dealer may show while the player decides."""
    return list(combinations_with_replacement(VALUES, 2 if rules.dealer_cards_exposed else 1))


def _total_of(hand: Values) -> tuple[str, str]:
    total, soft = 0, False
    for value in hand:
        total, soft = total_with(total, soft, value)
    return "soft" if soft else "hard", str(total)
