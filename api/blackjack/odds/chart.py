"""The strategy chart: its cells, and the moves in each."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from blackjack.game.actions import INSURANCE_MOVES, Move
from blackjack.game.cards import ACE, value_name
from blackjack.game.hand import total_with
from blackjack.game.situation import Situation
from blackjack.odds.answers import TOLERANCE, Chart, Opening, best_of

UPCARDS = tuple(map(value_name, (*range(2, 11), ACE)))
ROWS = {"hard": tuple(map(str, range(5, 20))), "soft": tuple(map(str, range(13, 21))), "pairs": UPCARDS}

Cell = tuple[str, str, str]
"""A group, a row and an upcard."""


def chart_cell(situation: Situation) -> Cell | None:
    """The chart's cell for this decision, if it has one."""
    return None if situation.moves == INSURANCE_MOVES else _cell_of(situation.hand, situation.upcard)


def chart_of(
    openings: Mapping[Opening, Mapping[Move, float]], chances: Mapping[Opening, float], gains: Mapping[Opening, float]
) -> Chart:
    """Rank each cell's moves by their mean value over the cell's hands, weighted by each hand's probability.

    `gains` are the gains from early surrender, already weighted. A cell with a positive total starts with `surrender`.
    """
    gain_of: defaultdict[Cell | None, float] = defaultdict(float)
    for opening, gain in gains.items():
        gain_of[_cell_of(opening[:2], opening[2])] += gain
    deals: defaultdict[Cell | None, list[Opening]] = defaultdict(list)
    for opening in openings:
        deals[_cell_of(opening[:2], opening[2])].append(opening)

    def mean_values(cell: list[Opening]) -> dict[Move, float]:
        if len(cell) == 1:
            return dict(openings[cell[0]])
        means: dict[Move, float] = {}
        total = sum([chances[opening] for opening in cell])
        for opening in cell:
            share = chances[opening] / total
            for move, value in openings[opening].items():
                means[move] = means.get(move, 0.0) + value * share
        return means

    def ranked(cell: Cell) -> list[Move]:
        means = mean_values(deals[cell])
        moves: list[Move] = ["surrender"] if gain_of[cell] > TOLERANCE else []
        while "hit" in means and "stay" in means:
            moves.append(best_of(means))
            del means[moves[-1]]
        return moves

    return {
        group: {row: {upcard: ranked((group, row, upcard)) for upcard in UPCARDS} for row in rows}
        for group, rows in ROWS.items()
    }


@lru_cache(maxsize=1024)
def _cell_of(hand: tuple[int, ...], upcard: int) -> Cell | None:
    if len(hand) == 2 and hand[0] == hand[1]:
        return "pairs", value_name(hand[0]), value_name(upcard)
    total, soft = 0, False
    for value in hand:
        total, soft = total_with(total, soft, value)
    group, row = "soft" if soft else "hard", str(total)
    return (group, row, value_name(upcard)) if row in ROWS[group] else None
