"""Numbers every combination of card values that is not bust. Both the player's and the dealer's hands use the numbers.

Shorter hands have lower numbers. In arrays, a card is its value minus one: 0 is an ace, and 9 a ten.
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
"""Hand numbers or kinds. They are unsigned because Numba indexes faster with unsigned integers."""

_MAX_CHARLIE_CARDS = max(RULES["charlie_cards"].range or ())


def hand_of(*values: int) -> Hand:
    """A hand with a stake of one chip, so that its payout in chips is its value in bets."""
    return Hand.of((DECK[value - 1] for value in values), ONE_CHIP)


def _every_hand() -> dict[tuple[int, ...], Hand]:
    hands: dict[tuple[int, ...], Hand] = {}
    longest: dict[tuple[int, ...], Hand] = {(): hand_of()}
    while longest:
        hands |= longest
        longest = {
            (*values, value): hand.with_card(DECK[value - 1])
            for values, hand in longest.items()
            for value in range(max(values, default=1), min(10, 21 - sum(values)) + 1)
        }
    return hands


def _kind_of(hand: Hand) -> object:
    """What the rules can depend on: the cards of a hand of up to two, or else its total and its (capped) size."""
    return hand.cards if len(hand.cards) <= 2 else (hand.total, hand.soft, min(len(hand.cards), _MAX_CHARLIE_CARDS))


_HANDS = _every_hand()
_KINDS = {_kind_of(hand): hand for hand in _HANDS.values()}
_KIND_NUMBERS = {kind: number for number, kind in enumerate(_KINDS)}

NUMBER = {values: number for number, values in enumerate(_HANDS)}
"""A hand's number, from its values, lowest first."""
HANDS = len(NUMBER)
BUST = HANDS
"""The number that stands for any bust hand."""
HELD = np.array([[values.count(value) for value in VALUES] for values in NUMBER], np.int8)
"""`HELD[hand, card]` is how many of that card the hand holds."""
SIZE = np.array([len(values) for values in NUMBER], np.int8)
AFTER = np.array([[NUMBER.get(tuple(sorted((*values, v))), BUST) for v in VALUES] for values in NUMBER], np.uint16)
"""`AFTER[hand, card]` is the hand after drawing the card."""
SAMPLES = tuple(_KINDS.values())
"""One hand of each kind that the rules can tell apart."""
KIND = np.array([_KIND_NUMBERS[_kind_of(hand)] for hand in _HANDS.values()], np.uint16)
"""Each hand's index in `SAMPLES`."""
