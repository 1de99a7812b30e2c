"""The player plays one hand out, as well as it can be played."""

import numpy as np
from numba.extending import register_jitable

from blackjack.compiled import kernel
from blackjack.odds.answers import NOISE
from blackjack.odds.dealer import stay_values
from blackjack.odds.hands import AFTER, BUST, HANDS, HELD, KIND, SIZE, Floats, Integers
from blackjack.odds.position import EXAMPLE_POSITION, NO_CARD, Position
from blackjack.odds.rule_arrays import (
    DOUBLE,
    DOUBLED_ROWS,
    EXAMPLE_ARRAYS,
    HIT,
    PLAYS,
    STAY,
    Plays,
    RuleArrays,
    mean_of,
)

BEST = len(PLAYS)
"""The column after those of the plays: the value of the one chosen."""
_DOUBLED = BEST + 1
"""The column after that: the value of having doubled into this hand."""
_TAKES_CARD = 1 << HIT | 1 << DOUBLE


def blank_values() -> Floats:
    return np.zeros((HANDS, _DOUBLED + 1))


@register_jitable(inline="always")
def _chance_of_blackjack(position: Position, cards: Integers, hand: int, taken: int, left: int) -> float:
    """The dealer's, once this hand has taken one more card and so many are left."""
    card = position.to_blackjack
    if card == NO_CARD:
        return 0.0
    if left:
        return float(cards[card] - HELD[hand, card] - (card == taken)) / left
    return float(position.discards[card]) / max(int(position.discards.sum()), 1)


@kernel(EXAMPLE_POSITION, EXAMPLE_ARRAYS, blank_values())
def play_out(position: Position, arrays: RuleArrays, values: Floats) -> Plays:
    """Fill in `values[hand, play]` for each hand that the position leads to, and return each one's best play as a bit.

    A value counts nothing for the deals that the peek ends: divide it by the chance of getting past the peek.
    Where a hand has emptied the shoe, `values` must already hold what its hit and its double are worth.
    """
    start, plays = position.hand, arrays.plays
    # The unseen cards with the hand put back: take any later hand from these, and what is then unseen remains.
    cards = np.zeros(10, np.int64)
    count = 0
    for card in range(10):
        cards[card] = position.unseen[card] + HELD[start, card]
        count += cards[card]

    # Forwards: find the hands that can be reached, and which of their plays are needed.
    needed = np.zeros(HANDS, np.uint8)
    needed[start] = plays[start]
    reached, reaches = np.empty(HANDS, np.uint16), 0
    # The hands that meet the dealer, each with its row of `pays` and its column of `values`.
    ended, ends = np.empty((3, 2 * HANDS), np.uint16), 0
    hands, rows, columns = ended[0], ended[1], ended[2]
    for hand in range(start, HANDS):
        if not needed[hand]:
            continue
        reached[reaches], reaches = hand, reaches + 1
        if needed[hand] & 1 << STAY:
            hands[ends], rows[ends], columns[ends], ends = hand, KIND[hand], STAY, ends + 1
        if needed[hand] & 1 << _DOUBLED:
            hands[ends], rows[ends], columns[ends], ends = hand, KIND[hand] + DOUBLED_ROWS, _DOUBLED, ends + 1
        if needed[hand] & _TAKES_CARD and count - SIZE[hand] > position.face_down:
            for card in range(10):
                after = AFTER[hand, card]
                if after == BUST:
                    break
                if cards[card] > HELD[hand, card]:
                    if needed[hand] & 1 << HIT:
                        needed[after] |= plays[after]
                    if needed[hand] & 1 << DOUBLE:
                        needed[after] |= 1 << _DOUBLED

    against_dealer = stay_values(position, hands[:ends], rows, arrays.pays)
    for place in range(ends):
        values[hands[place], columns[place]] = against_dealer[place]

    # Backwards: a hand's hit and double are means over the longer hands, which are done by then.
    chosen = np.zeros(HANDS, np.uint8)
    for hand in reached[:reaches][::-1]:
        left = count - SIZE[hand]
        if needed[hand] & _TAKES_CARD and left > position.face_down:
            hit = double = 0.0
            for card in range(10):
                copies, after = cards[card] - HELD[hand, card], AFTER[hand, card]
                if not copies:
                    continue
                if after != BUST:
                    hit += copies * values[after, BEST]
                    double += copies * values[after, _DOUBLED]
                else:
                    blackjack = _chance_of_blackjack(position, cards, hand, card, left - 1)
                    hit += copies * mean_of(arrays.bust, blackjack)
                    double += copies * mean_of(arrays.doubled_bust, blackjack)
            values[hand, HIT], values[hand, DOUBLE] = hit / left, double / left
        for play in range(BEST):
            if plays[hand] & 1 << play and (not chosen[hand] or values[hand, play] > values[hand, BEST] + NOISE):
                chosen[hand], values[hand, BEST] = 1 << play, values[hand, play]
    return chosen
