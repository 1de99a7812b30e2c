"""The rules as arrays that a kernel can read. Each entry is the engine's own answer about a sample hand."""

from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack.game.actions import Move, moves_for
from blackjack.game.hand import Hand
from blackjack.game.rules import CHIP, Rules
from blackjack.game.settle import settle
from blackjack.odds.answers import ENDINGS
from blackjack.odds.hands import HANDS, KIND, SAMPLES, Floats, hand_of

PLAYS: tuple[Move, ...] = ("stay", "hit", "double")
"""The moves that play one hand on. Of two that are equally good, the earlier is chosen."""
STAY, HIT, DOUBLE = range(3)
BLACKJACK = ENDINGS.index("blackjack")

Plays = NDArray[np.uint8]
Origin = Literal["deal", "split", "split aces"]

_DEALER_HANDS = tuple(
    hand_of(*values) for values in ((10, 7), (10, 8), (10, 9), (10, 10), (10, 9, 2), (10, 1), (4,) * 5, (10, 6, 6))
)
"""One for each of the `ENDINGS`."""


class Book(NamedTuple):
    plays: Plays
    """For each hand, the `PLAYS` that are open to it, a bit each. A hand that has ended can only stay."""
    pays: Floats
    """`pays[KIND[hand], ending]` is what staying wins. A blackjack that the peek would have found counts nothing."""


EXAMPLE_BOOK = Book(np.zeros(HANDS, np.uint8), np.zeros((len(SAMPLES), len(ENDINGS))))


@lru_cache(maxsize=96)
def book_for(rules: Rules, origin: Origin) -> Book:
    """The rules for a player's hand that came about in this way."""
    # The engine knows a split ace by its place: it is the hand's first card.
    order = 1 if origin == "split aces" else -1
    hands = [hand._replace(cards=hand.cards[::order], split=origin != "deal") for hand in SAMPLES]
    pays = np.array([[settle(rules, hand, dealer).pays / CHIP for dealer in _DEALER_HANDS] for hand in hands])
    if rules.hole_card:
        pays[:, BLACKJACK] = 0
    plays = np.array([_plays_of(rules, hand) for hand in hands], np.uint8)
    return Book(plays[KIND], pays)


def _plays_of(rules: Rules, hand: Hand) -> int:
    if len(hand.cards) < 2:
        return 1 << HIT
    return sum(1 << PLAYS.index(move) for move in moves_for(rules, hand, rules.max_hands) if move in PLAYS) or 1 << STAY
