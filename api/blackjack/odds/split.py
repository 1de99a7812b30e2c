"""A split, with its resplits, as a weighted sum of a few one-hand values."""

from functools import cache

import numpy as np

from blackjack.game.actions import moves_for
from blackjack.game.cards import ACE
from blackjack.game.situation import Situation
from blackjack.odds.book import EXAMPLE_BOOK, Book, book_for
from blackjack.odds.hands import AFTER, Floats, hand_of
from blackjack.odds.kernel import kernel
from blackjack.odds.player import BEST, blank_values, play_out
from blackjack.odds.position import EXAMPLE_POSITION, Position, position_in
from blackjack.odds.refill import values_past_refill

_ANY, _PAIRED = range(2)
"""A split hand that takes any second card, and one that is known to take another pair card."""
_MOST_GONE = 4
"""With room for four hands, no more second cards than this are dealt before the last resplit is settled."""


def split_value(situation: Situation) -> float:
    """What all the hands that this split leads to are worth together, on the scale of `play_out`."""
    rules, pair = situation.rules, situation.hand[0]
    book = book_for(rules, "split aces" if pair == ACE else "split")
    may_resplit = "split" in moves_for(rules, hand_of(pair, pair)._replace(split=True), situation.hands + 1)
    weights = _weights(2, rules.max_hands - situation.hands - 1 if may_resplit else 0)
    one_hand = situation._replace(hand=(pair,))
    return _sum_hands(position_in(one_hand), book, values_past_refill(one_hand, book), pair - 1, weights)


@cache
def _weights(hands: int, resplits: int, gone: int = 0) -> Floats:
    """How often each one-hand value counts, by how many more pair cards are gone, for hands that lack a second card."""
    weights = np.zeros((_MOST_GONE + 1, 2))
    if not hands or not resplits:
        weights[gone, _ANY] = hands
        return weights
    # "The second card is no pair card" is "any card" less "a pair card", both for this hand and for those after it.
    weights[gone] = 1, -1
    weights += _weights(hands - 1, resplits, gone) - _weights(hands - 1, resplits, gone + 1)
    return weights + _weights(hands + 1, resplits - 1, gone + 1)


@kernel(EXAMPLE_POSITION, EXAMPLE_BOOK, blank_values(), 0, _weights(2, 0))
def _sum_hands(position: Position, book: Book, values: Floats, card: int, weights: Floats) -> float:
    hand, draws, face_down, barred, _, discards, waiting = position
    unseen, left = np.zeros(10, np.int64), 0
    for other in range(10):
        unseen[other] = position.unseen[other]
        left += unseen[other]
    total, chance = 0.0, 1.0
    for gone in range(_MOST_GONE + 1):
        if chance == 0 or not (weights[gone, _ANY] or weights[gone, _PAIRED]):
            break
        chosen = play_out(Position(hand, draws, face_down, barred, unseen, discards, waiting), book, values)
        if gone == 0:
            # Every hand is played as the first is, so the later passes visit only the hands that this play reaches.
            book = Book(chosen, book.pays)
        total += chance * weights[gone, _ANY] * values[hand, BEST]
        chance *= unseen[card] / left if left > face_down else 0.0
        total += chance * weights[gone, _PAIRED] * values[AFTER[hand, card], BEST]
        unseen[card] -= 1
        left -= 1
    return total
