"""The mean value of each move over the hands of a chart's cell, and the order of the moves that follows from it."""

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from blackjack.compiled import kernel
from blackjack.game.actions import Move
from blackjack.odds.answers import TOLERANCE
from blackjack.odds.chart import ROWS, Chart, row_of
from blackjack.odds.classes import CLASS, MAX_SIZE
from blackjack.odds.hands import AFTER, BUST, HANDS, HELD, NUMBER, SIZE, Flags, Floats, Integers
from blackjack.odds.player import blank_values
from blackjack.odds.rule_arrays import DOUBLE, EXAMPLE_ARRAYS, HIT, MOVES, STAY, Plays, RuleArrays

ALL_ROWS = [(group, row) for group, rows in ROWS.items() for row in rows]
_ROW_NUMBERS = {row: number for number, row in enumerate(ALL_ROWS)}
ROW = np.array([_ROW_NUMBERS.get(row_of(hand), 0) for hand in NUMBER], np.uint8)
"""By a hand's number, its index in `ALL_ROWS`. It means nothing for hands of fewer than two cards."""

SUM, WEIGHT = range(2)
Totals = NDArray[np.float64]
"""The last axes are the row, the move, and then the weighted `SUM` of the move's values and their total `WEIGHT`."""

_OFF_PATH = 1e-4
"""How much a hand counts for each worse play that leads to it. A player who has strayed needs an answer too."""
_MOVES = len(MOVES)
_BASE = _MOVES + 1


def blank_totals(*shape: int) -> Totals:
    return np.zeros((*shape, len(ALL_ROWS), _MOVES, 2))


@kernel(
    np.zeros(10, np.int64),
    0.0,
    EXAMPLE_ARRAYS,
    blank_values(EXAMPLE_ARRAYS),
    EXAMPLE_ARRAYS.plays,
    blank_totals(1, 1),
)
def add_hands(
    cards: Integers, chance: float, arrays: RuleArrays, values: Floats, chosen: Plays, totals: Totals
) -> None:
    """Add what `play_out` found to `totals[layer, size]`, weighted by the chance that best play reaches a hand."""
    reach, count = np.zeros(chosen.shape), cards.sum()
    reach[0, 0] = chance
    for layer in range(len(chosen)):
        for hand in range(HANDS):
            if not (reach[layer, hand] and chosen[layer, hand]):
                continue
            weight, size = reach[layer, hand], min(SIZE[hand], MAX_SIZE)
            for play in range(_MOVES):
                if not arrays.plays[layer, hand] & 1 << play:
                    continue
                totals[layer, size, ROW[hand], play, SUM] += weight * values[layer, hand, play]
                totals[layer, size, ROW[hand], play, WEIGHT] += weight
                if play in (HIT, DOUBLE):
                    next_layer = layer if play == HIT else np.int64(arrays.doubles_to[layer, CLASS[hand]])
                    one_card = weight * (1 if chosen[layer, hand] == 1 << play else _OFF_PATH) / (count - SIZE[hand])
                    for card in range(10):
                        if AFTER[hand, card] == BUST:
                            break
                        reach[next_layer, AFTER[hand, card]] += one_card * (cards[card] - HELD[hand, card])


def ranked(totals: Totals, first: Mapping[Move, Flags]) -> list[list[list[Move]]]:
    """By row and column, the moves in order, up to `hit` or `stay`. `totals` and `first` are by column and row.

    Where `first[move]` is set, the cell starts with that move.
    """
    allowed = totals[..., WEIGHT] > 0
    means = np.where(allowed, totals[..., SUM] / np.where(allowed, totals[..., WEIGHT], 1), -np.inf)
    for move, cells in first.items():
        means[cells, MOVES.index(move)] = np.inf
    codes, unfinished = np.zeros(means.shape[:-1], int), means.max(axis=-1) > -np.inf
    while unfinished.any():
        best = np.argmax(means >= means.max(axis=-1, keepdims=True) - TOLERANCE, axis=-1)
        codes[unfinished] = codes[unfinished] * _BASE + best[unfinished] + 1
        np.put_along_axis(means, best[..., None], -np.inf, axis=-1)
        unfinished &= (best != HIT) & (best != STAY) & (means.max(axis=-1) > -np.inf)
    return [list(map(_moves_of, row)) for row in codes.T.tolist()]


def chart_of(cells: list[list[list[Move]]], rows: Sequence[int], columns: Sequence[str]) -> Chart:
    chart: Chart = {group: {} for group in ROWS}
    for number in rows:
        group, row = ALL_ROWS[number]
        chart[group][row] = dict(zip(columns, cells[number], strict=True))
    return chart


@cache
def _moves_of(code: int) -> list[Move]:
    """Each digit of the code is a move."""
    return [*_moves_of(code // _BASE), MOVES[code % _BASE - 1]] if code else []
