"""Classes of hands that the engine treats alike, so that it need not be asked about every hand."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

import numpy as np

from blackjack.game.bonuses import bonus_for
from blackjack.game.cards import VALUES, value_name
from blackjack.game.hand import Hand
from blackjack.odds.hands import EVERY_HAND, with_value

T = TypeVar("T")
Pick = Callable[[Sequence[Hand]], Sequence[Hand]]
"""Chooses the members of a class that the engine is asked about."""

MAX_SIZE = 7
"""Longer hands are in the same class as those of this many cards."""


class MixedClass(Exception):
    """The engine treats two hands of one class differently, so the odds and the simulator would be wrong."""


def _key_of(hand: Hand) -> Hashable:
    """All that a rule may depend on. For a rule that looks at more, add that here."""
    if len(hand.cards) <= 2:
        return hand.values
    return hand.total, hand.soft, min(len(hand.cards), MAX_SIZE), bonus_for(hand)


def _grouped(hands: Iterable[Hand]) -> dict[Hashable, list[Hand]]:
    classes = defaultdict(list)
    for hand in hands:
        classes[_key_of(hand)].append(hand)
    return classes


_LIVE = _grouped(EVERY_HAND.values())
_BUST = _grouped(longer for hands in _LIVE.values() for value in VALUES if (longer := with_value(hands[0], value)).bust)
_NUMBERS = {key: number for number, key in enumerate(_LIVE | _BUST)}

LIVE_CLASSES, BUST_CLASSES = tuple(_LIVE.values()), tuple(_BUST.values())
"""The members of each class. Classes are numbered in this order, those that are not bust first."""
CLASS = np.array([_NUMBERS[_key_of(hand)] for hand in EVERY_HAND.values()], np.uint16)
"""By a hand's number, that of its class."""
CLASS_AFTER = np.array(
    [[_NUMBERS[_key_of(with_value(hands[0], value))] for value in VALUES] for hands in LIVE_CLASSES], np.uint16
)
"""`CLASS_AFTER[class, card]` is the class after drawing the card."""


def first_and_last(members: Sequence[Hand]) -> Sequence[Hand]:
    """The two members that differ most. Asking about all would take seconds, so that is left to the tests."""
    return members[:1] if len(members) == 1 else (members[0], members[-1])


def agreed(members: Sequence[Hand], answer: Callable[[Hand], T]) -> T:
    """The engine's answer for a class, which must be the same for all of these members."""
    first, *others = members
    expected = answer(first)
    for other in others:
        if answer(other) != expected:
            raise MixedClass(f"the engine treats {_named(first)} and {_named(other)} differently: see odds/classes.py")
    return expected


def _named(hand: Hand) -> str:
    return "-".join(map(value_name, hand.values))
