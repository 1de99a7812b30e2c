"""What a policy is given and what it answers: observations, masks and action numbers."""

from functools import cache
from itertools import compress
from operator import index
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete, Tuple
from numpy.typing import NDArray

from blackjack.game.actions import INSURANCE_MOVES, SURRENDER_MOVES, Move
from blackjack.game.cards import Card
from blackjack.game.hand import Hand
from blackjack.game.rules import Rules

ACTIONS: tuple[Move, ...] = ("stay", "hit", "double", "split", "surrender", "insure", "decline")
Observation = tuple[int, ...]
Mask = NDArray[np.int8]

MAX_COUNT = 30
_BUST, _MAX_CARDS = 22, 7
_MOVES = dict(enumerate(ACTIONS))
_OFFERS: dict[tuple[Move, ...], int] = {SURRENDER_MOVES: 1, INSURANCE_MOVES: 2}


class Observer:
    """Makes the observations of one set of rules, without the count."""

    def __init__(self, rules: Rules) -> None:
        self._exposed = rules.dealer_cards_exposed
        doubles = rules.max_doubles + 1 if rules.max_doubles > 1 or rules.double_rescue else 0
        self._extra_sizes = 2 if self._exposed else 0, doubles, 2 if rules.free_splits else 0
        """How many values each optional part can take. A part that these rules leave out has 0."""
        self._has_extras = any(self._extra_sizes)

    def space(self, *, with_count: bool) -> "Tuple[Any]":
        sizes = _BUST + 1, 2, 11, _MAX_CARDS + 1, 22 if self._exposed else 11, 3, *self._extra_sizes
        parts: list[Any] = [Discrete(size) for size in sizes if size]
        return Tuple([*parts, Discrete(2 * MAX_COUNT + 1, start=-MAX_COUNT)] if with_count else parts)

    def observe(self, hand: Hand, dealer: tuple[Card, ...], moves: tuple[Move, ...]) -> Observation:
        """Of the dealer's cards, only those that are dealt face up are read."""
        upcard, dealer_soft = dealer[0].value, False
        if self._exposed:
            shown = Hand.of(dealer[:2])
            upcard, dealer_soft = shown.total, shown.soft
        total, cards = hand.total, len(hand.cards)
        usual = (
            total if total < _BUST else _BUST,  # noqa: FURB136 (`min` is slow enough to show in the benchmark)
            1 if hand.soft else 0,
            hand.cards[0].value if hand.pair else 0,
            cards if cards < _MAX_CARDS else _MAX_CARDS,  # noqa: FURB136
            upcard,
            _OFFERS.get(moves, 0),
        )
        if not self._has_extras:
            return usual
        return (*usual, *compress((int(dealer_soft), hand.doubles, int(hand.free)), self._extra_sizes))


def mask_of(moves: tuple[Move, ...]) -> Mask:
    """A new array, since the caller may keep or change it."""
    return _mask(moves).copy()


@cache
def _mask(moves: tuple[Move, ...]) -> Mask:
    return np.array([move in moves for move in ACTIONS], np.int8)


def move_for(action: int, allowed: tuple[Move, ...]) -> Move:
    """The move that an action makes. One that is not allowed counts as stay or decline."""
    try:
        move = _MOVES[index(action)]
    except (KeyError, TypeError):
        raise ValueError(f"{action!r} is not an action: use a number from 0 to {len(ACTIONS) - 1}") from None
    return move if move in allowed else "decline" if "decline" in allowed else "stay"
