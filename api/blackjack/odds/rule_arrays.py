"""The rules as arrays that a kernel can read. Each entry comes from running the engine on a sample hand."""

from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from blackjack.game.actions import Move, plays_for
from blackjack.game.cards import ACE
from blackjack.game.hand import Hand
from blackjack.game.rules import Rules
from blackjack.game.settle import settle
from blackjack.odds.answers import ENDINGS
from blackjack.odds.hands import HANDS, KIND, SAMPLES, Floats, hand_of

PLAYS: tuple[Move, ...] = ("stay", "hit", "double")
"""The moves that continue a single hand. Of two with equal values, the earlier is chosen."""
STAY, HIT, DOUBLE = range(3)
DOUBLED_ROWS = len(SAMPLES)
BLACKJACK = ENDINGS.index("blackjack")

Plays = NDArray[np.uint8]
"""For each hand, a set of `PLAYS` as a bit mask."""
Origin = Literal["deal", "split", "split aces"]
Payoff = tuple[float, float]
"""The result of a hand that the dealer's draws cannot affect: normally, and against a dealer's blackjack."""

DEALER_HANDS = tuple(
    hand_of(*values) for values in ((10, 7), (10, 8), (10, 9), (10, 10), (10, 9, 2), (10, 1), (3,) * 7, (10, 6, 6))
)
"""A sample dealer's hand for each of the `ENDINGS`."""


class RuleArrays(NamedTuple):
    """A blackjack that the peek would have found pays 0 here. Split hands are paid as if none were its box's first."""

    plays: Plays
    """The allowed plays. A hand that has ended can only stay."""
    pays: Floats
    """`pays[KIND[hand], ending]` is the hand's net result. Add `DOUBLED_ROWS` to the row for a doubled hand."""
    bust: Payoff
    doubled_bust: Payoff


EXAMPLE_ARRAYS = RuleArrays(
    np.zeros(HANDS, np.uint8), np.zeros((2 * DOUBLED_ROWS, len(ENDINGS))), (0.0, 0.0), (0.0, 0.0)
)


def split_origin(pair: int) -> Origin:
    return "split aces" if pair == ACE else "split"


def samples_from(origin: Origin) -> list[Hand]:
    """The `SAMPLES`, marked as hands with this origin."""
    # The engine recognises split aces by the hand's first card, so an ace must come first for those and last otherwise.
    order = 1 if origin == "split aces" else -1
    return [hand._replace(cards=hand.cards[::order], split=origin != "deal") for hand in SAMPLES]


@lru_cache(maxsize=96)
def arrays_for(rules: Rules, origin: Origin) -> RuleArrays:
    """The arrays for a player's hands with this origin."""
    hands = samples_from(origin)
    pays = np.array([_pays(rules, hand) for hand in (*hands, *map(Hand.doubled_down, hands))])
    plays = np.array([_plays_of(rules, hand) for hand in hands], np.uint8)
    bust = hand_of(10, 10, 10)._replace(split=origin != "deal")
    return RuleArrays(plays[KIND], pays, _payoff(rules, bust), _payoff(rules, bust.doubled_down()))


@lru_cache(maxsize=32)
def surrender_payoff(rules: Rules) -> Payoff:
    return _payoff(rules, hand_of(10, 6)._replace(surrendered=True))


@lru_cache(maxsize=32)
def first_hand_extra(rules: Rules) -> float:
    """The result of a split box's first hand against a blackjack, minus the result of a later hand."""
    hand, dealer = hand_of(10, 6)._replace(split=True), DEALER_HANDS[BLACKJACK]
    return (settle(rules, hand, dealer).net - settle(rules, hand, dealer, first=False).net).chips


def against_blackjack(rules: Rules, hand: Hand) -> float:
    return settle(rules, hand, DEALER_HANDS[BLACKJACK]).net.chips


@register_jitable(inline="always")
def mean_of(payoff: Payoff, blackjack: float) -> float:
    """The mean payoff, given the probability of a dealer's blackjack."""
    return payoff[0] + blackjack * (payoff[1] - payoff[0])


def _payoff(rules: Rules, hand: Hand) -> Payoff:
    """Raises if a rule makes the payoff depend on the dealer's other outcomes, rather than return wrong odds."""
    pays = _pays(rules, hand)
    (usual,) = set(pays[:BLACKJACK] + pays[BLACKJACK + 1 :])
    return usual, pays[BLACKJACK]


def _pays(rules: Rules, hand: Hand) -> list[float]:
    pays = [float(settle(rules, hand, dealer, first=not hand.split).net.chips) for dealer in DEALER_HANDS]
    if rules.hole_card:
        pays[BLACKJACK] = 0.0
    return pays


def _plays_of(rules: Rules, hand: Hand) -> int:
    if len(hand.cards) < 2:
        return 1 << HIT
    return sum(1 << PLAYS.index(move) for move in plays_for(rules, hand, rules.max_hands) if move in PLAYS) or 1 << STAY
