"""Builds a chart's sheets. A game gets a sheet only where its hands are played better than by the sheets after it."""

from collections.abc import Iterator, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np

from blackjack.game.actions import Move
from blackjack.game.cards import TEN
from blackjack.odds.answers import TOLERANCE
from blackjack.odds.cells import ALL_ROWS, ROW, SUM, WEIGHT, Totals, add_hands, blank_totals, chart_of, ranked
from blackjack.odds.chart import USUAL_ROWS, Sheet, When, column_of, columns_for, sheet_for
from blackjack.odds.classes import MAX_SIZE
from blackjack.odds.first_moves import Solved, solve
from blackjack.odds.hands import Flags, Floats
from blackjack.odds.layers import DEAL, Origin, layers_for, origins_after_split
from blackjack.odds.openings import FIRST_HANDS, Deals
from blackjack.odds.position import Position
from blackjack.odds.rule_arrays import MOVES, STAY, arrays_for, sizes_matter

_USUAL = [number for number, (group, row) in enumerate(ALL_ROWS) if row in USUAL_ROWS[group]]
_FURTHER = [number for number in range(len(ALL_ROWS)) if number not in _USUAL]
_AFTER_A_SPLIT = [move for move in MOVES if move != "surrender"]
_FIRST_ROWS = np.eye(len(ALL_ROWS))[ROW[FIRST_HANDS]].T
"""`[row, first cards]` is 1 where those cards are in that row."""
_MIN_GAIN, _MAX_LOSS = 1e-6, 0.05
"""A sheet is worth learning if it gains this many bets a round, or saves some hand this share of its stake."""


class _Candidate(NamedTuple):
    when: When
    totals: Totals
    first: dict[Move, Flags]


class SheetBuilder:
    """Collects the values of the hands against each of the dealer's hands, and then ranks each cell's moves.

    With a `layout`, the result has the sheets and rows of that chart, whatever the shoe.
    """

    def __init__(self, deals: Deals, layout: Sequence[Sheet] | None) -> None:
        rules = self._rules = deals.rules
        self._deals, self._layout, self._columns = deals, layout, columns_for(rules)
        # A dealer's blackjack has no column. Nothing is played against it, so it can be added to any.
        numbers = {name: number for number, name in enumerate(self._columns)}
        self._column_of = [numbers.get(column_of(start.dealer), 0) for start in deals.starts]
        _, later_hand = origins_after_split(rules, DEAL, TEN - 1)
        origins = [DEAL, later_hand] if later_hand.free and rules.max_hands > 1 else [DEAL]
        # An ordinary chart needs only the first two cards, so it saves the work for longer hands.
        ordinary = layout is not None and len(layout) == 1 and _rows_in(layout[0]) == _USUAL
        self._longer = {
            origin: blank_totals(len(self._columns), len(layers_for(rules, origin)), MAX_SIZE + 1)
            for origin in ([] if ordinary else origins)
        }

    def add(self, number: int, position: Position, dealt: Solved) -> None:
        for origin, totals in self._longer.items():
            arrays = arrays_for(self._rules, origin, mean_suits=True)
            found = dealt if origin == DEAL else solve(self._deals.starts[number], position, arrays)
            add_hands(position.cards, self._deals.chance[number].sum(), *found, totals[self._column_of[number]])

    def sheets(self, first_moves: Floats, surrender_gain: Floats) -> list[Sheet]:
        """`first_moves` are the values for each deal, on the scale of `play_out`."""
        deals, main_totals = self._deals, blank_totals(len(self._columns))
        played = deals.openings.allowed & (deals.played > 0)[..., None]
        main_totals[..., SUM] = self._by_cell(np.where(played, first_moves, 0) * deals.chance[..., None])
        main_totals[..., WEIGHT] = self._by_cell(played * deals.played[..., None])
        surrenders = self._by_cell((surrender_gain * deals.chance)[..., None])[..., 0] > TOLERANCE
        if DEAL in self._longer and not sizes_matter(layers_for(self._rules, DEAL)[0]):
            main_totals[:, _FURTHER] = self._longer[DEAL][:, 0, 2:, _FURTHER].sum(axis=2).swapaxes(0, 1)
        main = self._sheet(_Candidate(When(), main_totals, {"surrender": surrenders}))

        sheets = [main]
        wanted = None if self._layout is None else [sheet.when for sheet in self._layout]
        for origin in self._longer:
            for candidate in self._candidates(origin, main):
                if wanted is None or candidate.when in wanted:
                    sheet = self._sheet(candidate)
                    if wanted or self._is_needed(candidate, sheet, sheets):
                        sheets.insert(0, sheet)
        return sheets

    def _by_cell(self, by_deal: Floats) -> Floats:
        by_column = np.zeros((len(self._columns), *by_deal.shape[1:]))
        for column, of_dealer in zip(self._column_of, by_deal, strict=True):
            by_column[column] += of_dealer
        by_cell: Floats = _FIRST_ROWS @ by_column
        return by_cell

    def _candidates(self, origin: Origin, main: Sheet) -> Iterator[_Candidate]:
        """Every sheet that the origin's hands could need, from the most general."""
        for number, layer in enumerate(layers_for(self._rules, origin)):
            if not any(layer.moves):
                continue
            by_size, doubles = self._longer[origin][:, number], layer.staked.doubles
            shortest, sized = 2 + doubles, sizes_matter(layer)
            when, totals = When(0, doubles, origin.free), by_size[:, shortest]
            if not sized:
                # Use a row's two-card hands if it has any, because only they can make every move.
                is_opening = (totals[..., WEIGHT].sum(axis=-1) > 0) & (not doubles)
                totals = np.where(is_opening[..., None, None], totals, by_size[:, shortest:].sum(axis=1))
            if when != main.when:
                yield _Candidate(when, totals, {"split": self._splits(main)} if origin.free else {})
            for size in range(shortest + 1, MAX_SIZE + 1) if sized else ():
                yield _Candidate(when._replace(cards=size), by_size[:, size], {})

    def _splits(self, main: Sheet) -> Flags:
        """Where a free hand splits again: wherever the main sheet splits, which is what a split's value assumes."""
        cells = [[(*row, column) for row in ALL_ROWS] for column in self._columns]
        return np.array([[main.move_in(cell, _AFTER_A_SPLIT) == "split" for cell in row] for row in cells])

    def _sheet(self, candidate: _Candidate) -> Sheet:
        when, cells = candidate.when, ranked(candidate.totals, candidate.first)
        if self._layout is not None:
            rows = _rows_in(next(sheet for sheet in self._layout if sheet.when == when))
        else:
            rows = [number for number in _USUAL if any(cells[number]) or when == When()]
            rows += [number for number in _FURTHER if any(moves not in ([], ["stay"]) for moves in cells[number])]
        return Sheet(when, chart_of(cells, sorted(rows), self._columns))

    def _is_needed(self, candidate: _Candidate, sheet: Sheet, later: list[Sheet]) -> bool:
        """Whether the later sheets would play its hands worse by enough to matter."""
        (cards, doubles, free), totals = candidate.when, candidate.totals
        other = later[sheet_for(later, cards or 2 + doubles, doubles, free)]
        if (bool(doubles), free) != (bool(other.when.doubles), other.when.free):
            return bool(totals[..., STAY + 1 :, WEIGHT].any())
        gain = 0.0
        for column, row in np.argwhere(totals[..., STAY, WEIGHT]).tolist():
            cell, (sums, weights) = (*ALL_ROWS[row], self._columns[column]), totals[column, row].T
            allowed = list(compress(MOVES, weights))
            own, theirs = (sums[MOVES.index(one.move_in(cell, allowed))] for one in (sheet, other))
            gain += own - theirs
            if gain > _MIN_GAIN or (own - theirs) / weights[STAY] > _MAX_LOSS * 2**doubles:
                return True
        return False


def _rows_in(sheet: Sheet) -> list[int]:
    return [number for number, (group, row) in enumerate(ALL_ROWS) if row in sheet.chart[group]]
