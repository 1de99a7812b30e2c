"""Every set of cards that is not bust, listed once and numbered. The player and the dealer both move through this list.

A hand comes after all those with fewer cards. In arrays a card is its value less one: 0 is an ace, and 9 a ten.
"""

import numpy as np
from numpy.typing import NDArray

from blackjack.game.cards import DECK, VALUES
from blackjack.game.hand import Hand
from blackjack.game.money import ONE_CHIP
from blackjack.game.rules import RULES

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Numbers = NDArray[np.uint16]
"""Of hands, or of their kinds. Without a sign they are quicker to look up by."""

_LONGEST_CHARLIE = max(RULES["charlie_cards"].range or ())


def hand_of(*values: int) -> Hand:
    """It stakes one chip, so what the engine pays it is its value in bets."""
    return Hand.of((DECK[value - 1] for value in values), ONE_CHIP)


def _every_hand() -> dict[tuple[int, ...], Hand]:
    hands: dict[tuple[int, ...], Hand] = {}
    longest: dict[tuple[int, ...], Hand] = {(): hand_of()}
    while longest:
        hands |= longest
        longest = {
            (*values, value): hand.taking(DECK[value - 1])
            for values, hand in longest.items()
            for value in range(max(values, default=1), min(10, 21 - sum(values)) + 1)
        }
    return hands


def _kind_of(hand: Hand) -> object:
    """All that the rules ask of a hand: its cards up to two, then just its total and its size up to a Charlie's."""
    return hand.cards if len(hand.cards) <= 2 else (hand.total, hand.soft, min(len(hand.cards), _LONGEST_CHARLIE))


_HANDS = _every_hand()
_KINDS = {_kind_of(hand): hand for hand in _HANDS.values()}
_KIND_NUMBERS = {kind: number for number, kind in enumerate(_KINDS)}

NUMBER = {values: number for number, values in enumerate(_HANDS)}
"""A hand's number, from its values, lowest first."""
HANDS = len(NUMBER)
BUST = HANDS
"""In place of a hand's number."""
HELD = np.array([[values.count(value) for value in VALUES] for values in NUMBER], np.int8)
"""`HELD[hand, card]` is how many of that card the hand holds."""
SIZE = np.array([len(values) for values in NUMBER], np.int8)
AFTER = np.array([[NUMBER.get(tuple(sorted((*values, v))), BUST) for v in VALUES] for values in NUMBER], np.uint16)
"""`AFTER[hand, card]` is the hand that taking the card leads to."""
SAMPLES = tuple(_KINDS.values())
"""One hand of each kind that the rules can tell apart."""
KIND = np.array([_KIND_NUMBERS[_kind_of(hand)] for hand in _HANDS.values()], np.uint16)
"""Each hand's place in `SAMPLES`."""
