"""The player's kernel: the value of each play on a hand, with optimal play afterwards."""

import numpy as np
from numba.extending import register_jitable

from blackjack.compiled import kernel
from blackjack.odds.answers import TOLERANCE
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
"""The column after the plays' columns: the value of the best play."""
_DOUBLED = BEST + 1
"""The next column: the value of having reached this hand by doubling."""
_TAKES_CARD = 1 << HIT | 1 << DOUBLE


def blank_values() -> Floats:
    return np.zeros((HANDS, _DOUBLED + 1))


@register_jitable(inline="always")
def _chance_of_blackjack(position: Position, cards: Integers, hand: int, taken: int, left: int) -> float:
    """The probability of a dealer's blackjack after `hand` has drawn the card `taken`, leaving `left` cards."""
    card = position.to_blackjack
    if card == NO_CARD:
        return 0.0
    if left:
        return float(cards[card] - HELD[hand, card] - (card == taken)) / left
    return float(position.discards[card]) / max(int(position.discards.sum()), 1)


@kernel(EXAMPLE_POSITION, EXAMPLE_ARRAYS, blank_values())
def play_out(position: Position, arrays: RuleArrays, values: Floats) -> Plays:
    """Fill in `values[hand, play]` for each hand reachable from the position. Return each hand's best play as a bit.

    Deals that end at the peek count as 0, so divide a value by the probability of getting past the peek.
    For a hand that has emptied the shoe, `values` must already contain the values of hitting and doubling.
    """
    start, plays = position.hand, arrays.plays
    # The unseen cards plus the starting hand. Subtracting any later hand from these gives the cards then unseen.
    cards = np.zeros(10, np.int64)
    count = 0
    for card in range(10):
        cards[card] = position.unseen[card] + HELD[start, card]
        count += cards[card]

    # Forward pass: find the reachable hands, and which of their plays are needed.
    needed = np.zeros(HANDS, np.uint8)
    needed[start] = plays[start]
    reached, reached_count = np.empty(HANDS, np.uint16), 0
    # The hands to value against the dealer, each with its row in `pays` and its column in `values`.
    ended, ended_count = np.empty((3, 2 * HANDS), np.uint16), 0
    hands, rows, columns = ended[0], ended[1], ended[2]
    for hand in range(start, HANDS):
        if not needed[hand]:
            continue
        reached[reached_count] = hand
        reached_count += 1
        if needed[hand] & 1 << STAY:
            hands[ended_count], rows[ended_count], columns[ended_count] = hand, KIND[hand], STAY
            ended_count += 1
        if needed[hand] & 1 << _DOUBLED:
            hands[ended_count], rows[ended_count], columns[ended_count] = hand, KIND[hand] + DOUBLED_ROWS, _DOUBLED
            ended_count += 1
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

    against_dealer = stay_values(position, hands[:ended_count], rows, arrays.pays)
    for index in range(ended_count):
        values[hands[index], columns[index]] = against_dealer[index]

    # Backward pass: hitting and doubling are worth a mean over longer hands, whose values are already known.
    chosen = np.zeros(HANDS, np.uint8)
    for hand in reached[:reached_count][::-1]:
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
            if plays[hand] & 1 << play and (not chosen[hand] or values[hand, play] > values[hand, BEST] + TOLERANCE):
                chosen[hand], values[hand, BEST] = 1 << play, values[hand, play]
    return chosen
