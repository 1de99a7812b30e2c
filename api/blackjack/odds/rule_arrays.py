"""The rules as arrays that a kernel can read. Each entry is the engine's own answer about a sample hand."""

from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack.game.actions import Move, moves_for
from blackjack.game.hand import Hand
from blackjack.game.rules import Rules
from blackjack.game.settle import settle
from blackjack.odds.answers import ENDINGS
from blackjack.odds.hands import HANDS, KIND, SAMPLES, Floats, hand_of

PLAYS: tuple[Move, ...] = ("stay", "hit", "double")
"""The moves that play one hand on. Of two that are equally good, the earlier is chosen."""
STAY, HIT, DOUBLE = range(3)
DOUBLED_ROWS = len(SAMPLES)
BLACKJACK = ENDINGS.index("blackjack")

Plays = NDArray[np.uint8]
Origin = Literal["deal", "split", "split aces"]

_DEALER_HANDS = tuple(
    hand_of(*values) for values in ((10, 7), (10, 8), (10, 9), (10, 10), (10, 9, 2), (10, 1), (4,) * 5, (10, 6, 6))
)
"""One for each of the `ENDINGS`."""


class RuleArrays(NamedTuple):
    plays: Plays
    """For each hand, the `PLAYS` that are open to it, a bit each. A hand that has ended can only stay."""
    pays: Floats
    """`pays[KIND[hand], ending]` is what ending on this hand wins. `DOUBLED_ROWS` further down, it has doubled.

    A blackjack that the peek would have found counts nothing.
    """
    bust: float
    doubled_bust: float


EXAMPLE_ARRAYS = RuleArrays(np.zeros(HANDS, np.uint8), np.zeros((2 * DOUBLED_ROWS, len(ENDINGS))), 0.0, 0.0)


@lru_cache(maxsize=96)
def arrays_for(rules: Rules, origin: Origin) -> RuleArrays:
    """The rules for a player's hand that came about in this way."""
    # The engine knows a split ace by its place: it is the hand's first card.
    order = 1 if origin == "split aces" else -1
    hands = [hand._replace(cards=hand.cards[::order], split=origin != "deal") for hand in SAMPLES]
    pays = np.array([_pays(rules, hand) for hand in (*hands, *map(Hand.doubled_down, hands))])
    if rules.hole_card:
        pays[:, BLACKJACK] = 0
    plays = np.array([_plays_of(rules, hand) for hand in hands], np.uint8)
    bust = hand_of(10, 10, 10)._replace(split=origin != "deal")
    return RuleArrays(plays[KIND], pays, _sure_value(rules, bust), _sure_value(rules, bust.doubled_down()))


@lru_cache(maxsize=32)
def surrender_value(rules: Rules) -> float:
    return _sure_value(rules, hand_of(10, 6)._replace(surrendered=True))


def _sure_value(rules: Rules, hand: Hand) -> float:
    """What a hand wins whatever the dealer has. A rule that makes the dealer matter fails here, and not in silence."""
    (value,) = set(_pays(rules, hand))
    return value


def _pays(rules: Rules, hand: Hand) -> list[float]:
    return [float(settle(rules, hand, dealer).net.chips) for dealer in _DEALER_HANDS]


def _plays_of(rules: Rules, hand: Hand) -> int:
    if len(hand.cards) < 2:
        return 1 << HIT
    return sum(1 << PLAYS.index(move) for move in moves_for(rules, hand, rules.max_hands) if move in PLAYS) or 1 << STAY
