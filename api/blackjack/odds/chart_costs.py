"""The exact value of a player's own chart, and what each of its cells costs."""

from collections import defaultdict
from typing import NamedTuple

from blackjack.game.actions import Move
from blackjack.game.cards import Counts
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation
from blackjack.odds.answers import TOLERANCE, CellCost, ChartValue
from blackjack.odds.chart import BasicStrategy, cell_of, column_of, sheet_for
from blackjack.odds.fixed_play import Choose, FixedPlay
from blackjack.odds.openings import Deals
from blackjack.odds.own_chart import cells_of
from blackjack.odds.position import position_in

_Row = tuple[str, str | None]


class _Change(NamedTuple):
    moves: list[Move]
    basic: list[Move]


def value_and_costs(rules: Rules, shoe: Counts, basic: BasicStrategy, own: BasicStrategy) -> ChartValue:
    deals = Deals(rules, shoe)
    positions = {number: position_in(start) for number, start in deals}

    def by_column(choose: Choose, columns: set[str]) -> dict[str, float]:
        wanted = {number: at for number, at in positions.items() if column_of(deals.starts[number].dealer) in columns}
        values: defaultdict[str, float] = defaultdict(float)
        for start, value in zip(deals.starts, FixedPlay(rules, choose).values_by_dealer(deals, wanted), strict=True):
            values[column_of(start.dealer)] += value
        return {column: value for column, value in values.items() if column in columns}

    def own_in(row: _Row) -> Choose:
        def choose(situation: Situation) -> Move:
            return (own if cell_of(situation)[:2] == row else basic).move(situation)

        return choose

    every_column = {column_of(start.dealer) for start in deals.starts}
    usual, costs = by_column(basic.move, every_column), []
    # No round meets two columns, so one evaluation prices every changed cell of a row.
    for row, changes in _changes(basic, own).items():
        for column, value in by_column(own_in(row), set(changes)).items():
            if abs(cost := usual[column] - value) > TOLERANCE:
                costs.append(CellCost((*row, column), *changes[column], cost))
    return ChartValue(sum(by_column(own.move, every_column).values()), sorted(costs, key=lambda cell: -cell.cost))


def _changes(basic: BasicStrategy, own: BasicStrategy) -> dict[_Row, dict[str, _Change]]:
    """The cells that differ on any sheet, with their moves on the most general of those sheets."""
    changes: defaultdict[_Row, dict[str, _Change]] = defaultdict(dict)
    for sheet in own.sheets:
        usual = basic.sheets[sheet_for(basic.sheets, *sheet.when)]
        for cell, moves in cells_of(sheet):
            if moves and moves != (basic_moves := usual.moves_in(cell) or ["stay"]):
                changes[cell[:2]][cell[2]] = _Change(moves, basic_moves)
    return changes
