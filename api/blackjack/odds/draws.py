"""The dealer's state machine: every hand on which the dealer draws, and the hand that each next card leads to."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack.game.situation import Values
from blackjack.odds.classes import CLASS, CLASS_AFTER
from blackjack.odds.hands import AFTER, HELD, NUMBER, SIZE, Floats

Indexes = NDArray[np.uint32]


class Draws(NamedTuple):
    """One row for each ending, then one for each hand on which the dealer draws, shortest first."""

    endings: int
    first: int
    """The row of the cards that the dealer starts with."""
    leads_to: Indexes
    """`leads_to[row, card]` is the row after taking that card."""
    taken: Floats
    """`taken[row, card]` is how many of that card the dealer has taken since the start."""
    drawn: Indexes
    """How many cards that is in all."""


class Tree(NamedTuple):
    """The same hands, each reached by one order of its cards, depth first. `docs/odds.md` explains the sums."""

    steps: Indexes
    """For each hand: the number of cards drawn, the last card, its earlier copies, and where the hand's terms end."""
    targets: Indexes
    """For each term, the sum that it adds to: an ending's, or after those a group's."""
    factors: Floats
    group_edges: Indexes
    """A group's sum, a card, and the ending that the card gives every hand of that group."""
    sums: int
    rest: int
    """The ending that most cards lead to. It has no terms: its probability is what the others leave."""


@lru_cache(maxsize=512)
def draws_from(ending_of_class: tuple[int | None, ...], dealer: Values) -> tuple[Draws, Tree]:
    """The state machine for a dealer who starts with these cards. Rules with the same endings share it."""
    endings, start = 1 + max(ending or 0 for ending in ending_of_class), NUMBER[dealer]
    hands: list[int] = []
    rows: dict[int, int] = {}

    def row_of(hand: int, hand_class: int) -> int:
        if (ending := ending_of_class[hand_class]) is not None:
            return ending
        if hand not in rows:
            rows[hand] = endings + len(hands)
            hands.append(hand)
        return rows[hand]

    first = row_of(start, CLASS[start])
    leads_to = [[ending] * AFTER.shape[1] for ending in range(endings)]
    leads_to += (list(map(row_of, AFTER[hand].tolist(), CLASS_AFTER[CLASS[hand]].tolist())) for hand in hands)
    numbers = [start] * endings + hands
    taken, drawn = (HELD[numbers] - HELD[start]).astype(float), (SIZE[numbers] - SIZE[start]).astype(np.uint32)
    draws = Draws(endings, first, np.array(leads_to, np.uint32), taken, drawn)
    return draws, _tree_of(draws)


def _tree_of(draws: Draws) -> Tree:
    endings, leads_to, taken = draws.endings, draws.leads_to.tolist(), draws.taken.astype(int).tolist()
    orders = Counter({draws.first: 1})
    for row in range(endings, len(leads_to)):
        for after in leads_to[row]:
            orders[after] += orders[row]

    rest = int(np.bincount(draws.leads_to.ravel())[:endings].argmax())
    steps: list[tuple[int, ...]] = []
    terms: list[tuple[int, int]] = []
    groups: dict[tuple[tuple[int, int], ...], int] = {}
    visited = set(range(endings))

    def visit(row: int, last_card: int) -> None:
        if row in visited:
            return
        visited.add(row)
        if edges := tuple((card, after) for card, after in enumerate(leads_to[row]) if rest != after < endings):
            terms.append((groups.setdefault(edges, endings + len(groups)), orders[row]))
            # The group's sum is multiplied by a card's copies before the dealer drew, so subtract those now taken.
            missing: Counter[int] = Counter()
            for card, ending in edges:
                missing[ending] += taken[row][card]
            terms.extend((ending, -orders[row] * copies) for ending, copies in missing.items() if copies)
        steps.append((sum(taken[row]), last_card, max(taken[row][last_card] - 1, 0), len(terms)))
        for card, after in enumerate(leads_to[row]):
            visit(after, card)

    visit(draws.first, 0)
    return Tree(
        steps=np.array(steps, np.uint32).reshape(-1, 4),
        targets=np.array([target for target, _ in terms], np.uint32),
        factors=np.array([factor for _, factor in terms], float),
        group_edges=np.array([(sum_, *edge) for edges, sum_ in groups.items() for edge in edges], np.uint32).reshape(
            -1, 3
        ),
        sums=endings + len(groups),
        rest=rest,
    )
