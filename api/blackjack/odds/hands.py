"""Numbers every combination of card values that is not bust. Both the player's and the dealer's hands use the numbers.

Hands with fewer points, counting an ace as 1, have lower numbers.
In arrays, a card is its value minus one: 0 is an ace, and 9 a ten.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from blackjack.game.cards import DECK, RANKS, VALUES, Card
from blackjack.game.hand import Hand
from blackjack.game.money import ONE_CHIP

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]
Numbers = NDArray[np.uint16]
"""Numbers of hands or classes. They are unsigned because Numba indexes faster with unsigned integers."""
U: Any = np.uint64
S: Any = np.int64
"""Casts to unsigned and signed integers, for kernels. Numba would add one of each kind as floats."""
VECTOR = 8
"""How many floats fit in the widest SIMD registers."""


def padded(length: int) -> int:
    """Rounded up to whole vectors, so that a loop over them has no remainder."""
    return -(-length // VECTOR) * VECTOR


def with_value(hand: Hand, value: int) -> Hand:
    """The hand with one more card. Its suits alternate, so that it earns no suited bonus."""
    card: Card = DECK[len(hand.cards) % 2 * len(RANKS) + value - 1]
    return hand.with_card(card)


def hand_of(*values: int) -> Hand:
    """A hand with a stake of one chip, so that its payout in chips is its value in bets."""
    hand = Hand(stake=ONE_CHIP)
    for value in values:
        hand = with_value(hand, value)
    return hand


def _every_hand() -> dict[tuple[int, ...], Hand]:
    hands: dict[tuple[int, ...], Hand] = {}
    longest: dict[tuple[int, ...], Hand] = {(): hand_of()}
    while longest:
        hands |= longest
        longest = {
            (*values, value): with_value(hand, value)
            for values, hand in longest.items()
            for value in range(max(values, default=1), min(10, 21 - sum(values)) + 1)
        }
    return dict(sorted(hands.items(), key=lambda item: sum(item[0])))


EVERY_HAND = _every_hand()
"""By its values, lowest first."""
NUMBER = {values: number for number, values in enumerate(EVERY_HAND)}
HANDS = len(NUMBER)
BUST = HANDS
"""The number that stands for any bust hand."""
HELD = np.array([[values.count(value) for value in VALUES] for values in NUMBER], np.int8)
"""`HELD[hand, card]` is how many of that card the hand holds."""
SIZE = np.array([len(values) for values in NUMBER], np.int8)
AFTER = np.array([[NUMBER.get(tuple(sorted((*values, v))), BUST) for v in VALUES] for values in NUMBER], np.uint16)
"""`AFTER[hand, card]` is the hand after drawing the card."""
SAFE_CARDS = (AFTER != BUST).sum(axis=1).astype(np.uint8)
"""By hand: the cards below this do not bust it."""
POINTS = np.array(list(map(sum, NUMBER)), np.uint8)
BY_POINTS = np.searchsorted(POINTS, range(23)).astype(np.uint16)
"""The hands with `n` points run from `BY_POINTS[n]` up to `BY_POINTS[n + 1]`."""

MAX_PAIR_CARDS = 5
"""The most pair cards that a split's formula takes out of the shoe, besides those in the hand."""


def _removed_sets() -> Numbers:
    digits = 32 ** np.arange(len(VALUES), dtype=np.int64)
    keys = HELD @ digits
    pair_cards = np.arange(MAX_PAIR_CARDS + 1)[:, None, None] * (HELD.T > 0)
    _, firsts, sets = np.unique(keys + pair_cards * digits[:, None], return_index=True, return_inverse=True)
    # Number the sets in the order of their first use, so that a cache of them is read in order.
    return firsts.argsort().argsort()[sets].reshape(pair_cards.shape).astype(np.uint16)


REMOVED = _removed_sets()
"""`REMOVED[n, card, hand]` numbers the set of cards made of a hand that holds the card, and `n` more of that card."""
