"""Every possible deal: two cards for the player, and what the dealer shows."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from math import perm
from typing import NamedTuple

import numpy as np

from blackjack.game.actions import moves_for
from blackjack.game.cards import VALUES, Counts, count_values, without
from blackjack.game.rules import Rules
from blackjack.game.settle import is_blackjack
from blackjack.game.situation import Situation, Values
from blackjack.odds.chart import dealer_hands
from blackjack.odds.hands import HELD, NUMBER, Flags, Floats, hand_of
from blackjack.odds.moves import against_blackjack, early_surrender_value
from blackjack.odds.position import blackjack_value
from blackjack.odds.rule_arrays import MOVES

FIRST_CARDS: tuple[Values, ...] = tuple(combinations_with_replacement(VALUES, 2))
FIRST_HANDS = np.array([NUMBER[cards] for cards in FIRST_CARDS])
PAIRS = np.array([FIRST_CARDS.index((value, value)) for value in VALUES])
"""By card, the index of its pair in `FIRST_CARDS`."""
_LOW, _HIGH = np.array(FIRST_CARDS).T - 1


class Openings(NamedTuple):
    """What the rules say about each deal. Arrays are indexed by the dealer's hand, then by the `FIRST_CARDS`."""

    allowed: Flags
    """For each of the `MOVES`, whether it is allowed after the peek. A hand that has ended has none."""
    asks_surrender: Flags
    against_blackjack: Floats


@lru_cache(maxsize=32)
def openings_for(rules: Rules) -> Openings:
    hands, dealers = [hand_of(*cards) for cards in FIRST_CARDS], dealer_hands(rules)
    by_upcard = [[moves_for(rules, hand, upcard) for hand in hands] for upcard in VALUES]
    allowed = np.array([[[move in moves for move in MOVES] for moves in row] for row in by_upcard])
    allowed = allowed[[dealer[0] - 1 for dealer in dealers]]
    asks = np.array([rules.asks_surrender(dealer[0]) for dealer in dealers])[:, None] & allowed.any(axis=2)
    return Openings(allowed, asks, np.array([against_blackjack(rules, cards) for cards in FIRST_CARDS], float))


class Deals:
    """The deals from one shoe. Arrays are indexed as those of `Openings` are.

    The real discards are ignored: a round that uses up the shoe continues with a second copy of it.
    """

    def __init__(self, rules: Rules, shoe: Counts) -> None:
        self.rules, self.openings, dealers = rules, openings_for(rules), dealer_hands(rules)
        self.starts = [Situation(rules, (), (), cards, without(shoe, count_values(cards)), shoe) for cards in dealers]
        """An empty hand against each of the dealer's hands."""
        left, shown = np.array([start.unseen for start in self.starts]), len(dealers[0])
        dealer_ways = np.array([_ways_to_deal(cards, shoe) for cards in dealers])
        ways = np.where(_LOW == _HIGH, left[:, _LOW] * (left[:, _LOW] - 1), 2 * left[:, _LOW] * left[:, _HIGH])
        self.unseen_cards = sum(shoe) - shown - 2
        self.chance: Floats = dealer_ways[:, None] * ways / perm(sum(shoe), shown + 2)
        self.unseen: Floats = (left[:, None] - HELD[FIRST_HANDS]) / self.unseen_cards
        """For each card, its share of the unseen cards."""
        self.blackjack = np.zeros_like(self.chance)
        for number, start in enumerate(self.starts):
            if value := blackjack_value(start):
                self.blackjack[number] = self.unseen[number, :, value - 1]
            elif shown == 2:
                self.blackjack[number] = is_blackjack(rules, hand_of(*start.dealer))
        self.past_peek: Floats = 1 - self.blackjack * rules.hole_card
        self.played: Floats = self.chance * self.past_peek
        """The probability that the hand is dealt, and that the round does not end at the peek."""

    def __iter__(self) -> Iterator[tuple[int, Situation]]:
        """The dealer's hands against which some hand is played, each with its index."""
        return ((number, self.starts[number]) for number in np.flatnonzero(self.played.any(axis=1)).tolist())

    def before_peek(self, played_on: Floats) -> Floats:
        """Each deal's value, given its value on the scale of `play_out`."""
        values: Floats = played_on + (1 - self.past_peek) * self.openings.against_blackjack
        return values

    def surrender_gain(self, played_on: Floats) -> Floats:
        """What an early surrender gains on each deal, or 0 where none is offered."""
        gain = early_surrender_value(self.rules) - self.before_peek(played_on)
        return np.where(self.openings.asks_surrender, gain, 0.0)


def _ways_to_deal(cards: Values, shoe: Counts) -> int:
    first, *others = (shoe[value - 1] for value in cards)
    return first if not others else perm(first, 2) if cards[0] == cards[1] else 2 * first * others[0]
