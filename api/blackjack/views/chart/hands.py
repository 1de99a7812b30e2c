"""The hands that each row of a chart serves, found by asking the engine."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from blackjack.game.actions import Move, free_moves, moves_for
from blackjack.game.cards import ACE, DECK, VALUES
from blackjack.game.hand import Hand
from blackjack.game.rules import Rules
from blackjack.game.stakes import splits_free
from blackjack.odds.chart import When, row_of

Row = tuple[str, str]
"""A group and a row."""

_CARDS = [DECK[value - 1] for value in VALUES]
_UPCARD = 2
"""An upcard against which surrender is an ordinary move, even at a table with early surrender."""


class Size(NamedTuple):
    """The hands of a row that have a given number of cards."""

    cards: int
    moves: frozenset[Move]
    """Every move that one of them may be allowed."""
    doubles_free: bool
    """Whether each of them can double, whatever chips the player has left."""


@lru_cache(maxsize=256)
def sizes_by_row(rules: Rules, longest: int) -> dict[When, dict[Row, tuple[Size, ...]]]:
    """For plain, free and doubled hands, in that order. A hand of more than `longest` cards counts as that long."""
    found: dict[When, dict[Row, dict[int, Size]]] = defaultdict(lambda: defaultdict(dict))
    for hand, free, moves in _decisions(rules, longest):
        sizes, cards = found[When(0, hand.doubles, free)][row_of(hand.values)], min(len(hand.cards), longest)
        _, others, all_free = sizes.get(cards, Size(cards, frozenset(), doubles_free=True))
        sizes[cards] = Size(cards, others.union(moves), all_free and "double" in free_moves(rules, hand, moves))
    return {kind: {row: tuple(sizes.values()) for row, sizes in found[kind].items()} for kind in sorted(found)}


def _decisions(rules: Rules, longest: int) -> Iterator[tuple[Hand, bool, tuple[Move, ...]]]:
    """One hand of each sort that has a decision, shortest first, with whether it is free, and its moves."""
    waiting = [(Hand.of(cards), False) for cards in product(_CARDS, repeat=2)]
    if rules.max_hands > 1:
        split = [hand._replace(split=True) for hand, _ in waiting]
        waiting += [(hand, free) for hand in split for free in {False, splits_free(rules, hand)}]
    seen = set()
    for hand, free in waiting:  # the list grows as hands draw
        size, from_ace = min(len(hand.cards), longest), hand.cards[0].value == ACE
        sort = (hand.total, hand.soft, hand.pair, hand.split, hand.doubles, size, from_ace, free)
        moves = moves_for(rules, hand, _UPCARD, may_split=rules.max_hands > 1 + hand.split)
        if sort in seen or not moves:
            continue
        seen.add(sort)
        yield hand, free, moves
        drawing = [hand] * ("hit" in moves) + [hand._replace(doubles=hand.doubles + 1)] * ("double" in moves)
        waiting += [(each.with_card(card), free) for each in drawing for card in _CARDS]
