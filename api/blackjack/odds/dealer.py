"""The dealer plays out, against many of the player's hands at a time. An analysis spends most of its time here."""

import numpy as np
from numba.np.unsafe.ndarray import to_fixed_tuple

from blackjack.odds.answers import ENDINGS
from blackjack.odds.book import DEALER_BUST, DRAWS, EXAMPLE_BOOK
from blackjack.odds.hands import AFTER, BUST, HANDS, HELD, SIZE, Floats, Integers
from blackjack.odds.kernel import kernel
from blackjack.odds.position import EXAMPLE_POSITION, Position

_ENDINGS = len(ENDINGS)
_LANES = 64
"""How many of the player's hands go side by side: enough to fill the processor's vectors, and few enough for its cache."""


@kernel(EXAMPLE_POSITION, EXAMPLE_BOOK.endings, EXAMPLE_BOOK.plays, EXAMPLE_BOOK.pays)
def stay_values(position: Position, endings: Integers, hands: Integers, pays: Floats) -> Floats:
    """For each of the `hands` that the player may draw to, the mean of its row of `pays` over the dealer's endings."""
    # Give a row to each ending, and then to each hand on which the dealer draws, the shortest first.
    row_of = np.zeros(HANDS, np.int64)
    hand_in = np.zeros(HANDS, np.int64)
    next_row = np.empty((HANDS, 10), np.uint32)
    first, rows = endings[position.dealer], _ENDINGS
    if first == DRAWS:
        first, hand_in[rows], rows = rows, position.dealer, rows + 1
    row = _ENDINGS
    while row < rows:
        for card in range(10):
            after = AFTER[hand_in[row], card]
            if after == BUST:
                next_row[row, card] = DEALER_BUST
            elif endings[after] != DRAWS:
                next_row[row, card] = endings[after]
            else:
                if not row_of[after]:
                    row_of[after], hand_in[rows], rows = rows, after, rows + 1
                next_row[row, card] = row_of[after]
        row += 1

    unseen = discards = 0
    for card in range(10):
        unseen += position.unseen[card]
        discards += position.discards[card]

    results = np.zeros(len(hands))
    value = np.empty((rows, _LANES))
    shoe = np.empty((10, _LANES))  # Each lane's cards to draw from, with those that the dealer holds put back.
    one_card = np.zeros(_LANES)  # The chance of any one of them.
    left = np.zeros(_LANES)  # How many cards the old shoe has for the dealer.
    for start in range(0, len(hands), _LANES):
        lanes = min(_LANES, len(hands) - start)
        for lane in range(lanes):
            hand = hands[start + lane]
            left[lane] = unseen - (SIZE[hand] - SIZE[position.hand])
            for ending in range(_ENDINGS):
                value[ending, lane] = pays[start + lane, ending]
            # The walk below goes backwards, from the dealer's last draw: so it begins with the refill in the shoe.
            for card in range(10):
                taken = HELD[hand, card] - HELD[position.hand, card] - HELD[position.dealer, card]
                shoe[card, lane] = position.unseen[card] - taken + position.discards[card]

        size = 0
        for row in range(rows - 1, _ENDINGS - 1, -1):
            dealer = hand_in[row]
            if size != SIZE[dealer]:
                drawn = SIZE[dealer] - SIZE[position.dealer]
                for lane in range(lanes):
                    one_card[lane] = 1 / max(left[lane] - drawn + (discards if drawn >= left[lane] else 0), 1)
                    if drawn < left[lane] and (size == 0 or drawn + 1 == left[lane]):
                        for card in range(10):
                            shoe[card, lane] -= position.discards[card]
                size = SIZE[dealer]
            # Tuples stay in registers. With arrays here, the compiler leaves the loop over lanes unvectorised.
            held, leads_to = to_fixed_tuple(HELD[dealer], 10), to_fixed_tuple(next_row[row], 10)
            for lane in range(lanes):
                total = 0.0
                for card in range(10):
                    total += (shoe[card, lane] - held[card]) * value[leads_to[card], lane]
                value[row, lane] = total * one_card[lane]

        for lane in range(lanes):
            results[start + lane] = value[first, lane]
    return results
