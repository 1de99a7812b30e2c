"""The simulator's kernel. It shuffles and plays rounds, taking every rule from its `LookupArrays`.

All array indexes are unsigned, because Numba checks each signed index for a negative value.
"""

from typing import Any, NamedTuple

import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from blackjack.compiled import kernel
from blackjack.game.bets import MAX_BOXES_PER_SEAT
from blackjack.game.counting import HI_LO
from blackjack.game.rules import RULES
from blackjack.game.tables import TABLES
from blackjack.lab.decisions import INSURE
from blackjack.lab.lookup_arrays import (
    FRACTION_BITS,
    LEFT_HAND,
    RIGHT_HAND,
    ROW,
    SURRENDERED,
    UNSPLITTABLE,
    LookupArrays,
    lookup_arrays_for,
)
from blackjack.odds.hands import U
from blackjack.odds.rule_arrays import DOUBLE, HIT, STAY, SURRENDER

Tallies = NDArray[np.int64]


class Seating(NamedTuple):
    """Who plays. The counts here are indexes, as for `LookupArrays.levels`."""

    others: int
    boxes: NDArray[np.uint8]
    """By the count before the deal: how many boxes the counter plays. They come after the others'."""
    leave_below: int


_EXAMPLE = lookup_arrays_for(TABLES["simple"].rules, HI_LO, "exact", ())
# Kernels do not check bounds, so the sizes of their arrays follow the rules' own limits.
_MAX_BOXES = max(table.rules.max_table_boxes for table in TABLES.values())
_MAX_HANDS = max(RULES["max_hands"].range or ())
_MAX_CARDS = _MAX_BOXES * _MAX_HANDS * 21 + 21
"""An upper bound on the cards in one round."""
_CARDS_AHEAD = 8
"""How many cards for each hand are shuffled beyond the cut card. That is enough for most last rounds."""
_BRANCHLESS_DRAWS = 3
_LOW_HALF = U(0xFFFFFFFF)
_ROUNDING_NUDGE = 1 << FRACTION_BITS // 2
"""Added before rounding down, for a product that should be a whole number but comes out just below it."""


@register_jitable(inline="always")
def _random(state: Any) -> tuple[Any, Any]:
    """SplitMix64: the next state, and 64 random bits."""
    state += U(0x9E3779B97F4A7C15)
    bits = (state ^ (state >> U(30))) * U(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> U(27))) * U(0x94D049BB133111EB)
    return state, bits ^ (bits >> U(31))


@register_jitable
def _shuffle(cards: Any, running: Any, tags: Any, start: Any, stop: Any, end: Any, count: Any, state: Any) -> Any:
    """Fisher–Yates: fill positions `start` to `stop` from the cards up to `end`, recording the running count."""
    position = start
    while position < stop:
        state, bits = _random(state)
        for _ in range(2):
            choices = end - position
            product, bits = (bits & _LOW_HALF) * choices, bits >> U(32)
            # Lemire's method: reject a product in the uneven remainder, so that the shuffle is unbiased.
            if position == stop or (
                (product & _LOW_HALF) < choices and (product & _LOW_HALF) < (U(1) << U(32)) % choices
            ):
                break
            other = position + (product >> U(32))
            card = cards[other]
            cards[other] = cards[position]
            cards[position] = card
            count += tags[card]
            position += U(1)
            running[position] = count
    return state


@register_jitable(inline="always")
def _count(running: Any, scale: Any, highest: int) -> Any:
    """The count plus `highest`, for use as an index. Only a round that will be replayed can exceed the limit."""
    return min(U(running * scale + (highest << FRACTION_BITS) + _ROUNDING_NUDGE) >> U(FRACTION_BITS), U(2 * highest))


@register_jitable
def _refill(cards: Any, running: Any, scale: Any, arrays: LookupArrays, first: Any, state: Any) -> Any:
    """Append the shuffled discards to the shoe. The count restarts from the cards of the current round."""
    size = U(len(arrays.shoe))
    for position in range(first):
        cards[size + position] = cards[position]
        left = first - position - U(1)
        scale[0, size + position + U(1)] = arrays.scale[left]
        scale[1, size + position + U(1)] = arrays.scale[left + U(1)]
    count = np.int32(running[size] - running[first] + arrays.start)
    return _shuffle(cards, running, arrays.tags, size, size + first, size + first, count, state)


@register_jitable
def _start_from_refill(cards: Any, running: Any, arrays: LookupArrays, first: Any) -> None:
    """Move the round that began at `first`, and the refill after it, to the start of the shoe."""
    for position in range(len(arrays.shoe)):
        cards[position] = cards[first + U(position)]
        running[position + 1] = running[position] + arrays.tags[cards[position]]


@register_jitable
def _suited_extra(chances: Any, extras: Any, hand: Any, ending: Any, bits: Any) -> int:
    """What a suited bonus adds. No move depends on suits, so they can be drawn once the hand has ended."""
    luck = bits / 2.0**64
    for suit in range(chances.shape[1]):
        luck -= chances[hand, suit]
        if luck < 0:
            return int(extras[hand, suit, ending])
    return 0


@kernel(_EXAMPLE, Seating(1, np.ones(1, np.uint8), 0), 1, U(0), np.zeros((1, 3), np.int64), np.zeros((0, 1), np.int64))
def play_rounds(arrays: LookupArrays, seating: Seating, rounds: int, seed: Any, tallies: Tallies, log: Tallies) -> int:
    """Play rounds, adding to `tallies[count]` for each: 1, its result in tenths of a bet, and that result squared.

    Returns how often the counter left a shoe. The first rounds are also written to the rows of `log`, if it has any:
    the count, the result in mixed suits, and the card values.
    """
    after, moves, levels, pays = arrays.after, arrays.moves, arrays.levels, arrays.pays
    needs_dealer, dealer_after, tags, row = arrays.needs_dealer, arrays.dealer_after, arrays.tags, U(ROW)
    size, hole, cut = U(len(arrays.shoe)), U(arrays.hole), U(arrays.cut)
    others, own_boxes, leave_below = U(seating.others), seating.boxes, U(seating.leave_below)
    boxes, follows_count = others + U(own_boxes.max()), leave_below > 0 or own_boxes.min() < own_boxes.max()
    highest, basic, blackjack, one = len(levels) // 2, U(arrays.basic), U(arrays.blackjack), U(1)
    after_double, columns, face_down = arrays.after_double, arrays.columns, np.int32(arrays.face_down)
    suited_chances, suited_extras, suit_state = arrays.suited_chances, arrays.suited_extras, ~seed

    # For speed, a round does not check whether it reads past the shuffled cards. If it turns out that it did, the rest
    # are shuffled and the round is replayed. The discards are placed after the end of the shoe, as in a refill.
    cards = np.zeros(2 * len(arrays.shoe) + _MAX_CARDS, np.uint8)
    running = np.zeros(len(cards) + 1, np.int32)
    scale = np.zeros((2, len(cards) + 1), np.int64)  # by position: row 0 with no card face down, row 1 with a hole card
    for number in range(len(arrays.shoe)):
        cards[number] = arrays.shoe[number]
    for unseen in range(len(arrays.scale)):
        scale[0, len(arrays.shoe) - unseen] = scale[1, len(arrays.shoe) - unseen + 1] = arrays.scale[unseen]
    running[0] = arrays.start
    before_deal, in_play = scale[0], scale[face_down]
    ends, own_ends = np.zeros(boxes, np.uint64), np.zeros(MAX_BOXES_PER_SEAT * _MAX_HANDS, np.uint64)

    state, played, left, first, shuffled_to = seed, 0, 0, cut, U(0)
    to_shuffle = min(size, cut + U(_CARDS_AHEAD) * (boxes + one))
    while played < rounds:
        # A deal that need not wait for the count is faster.
        if follows_count and U(0) < first < cut and _count(running[first], before_deal[first], highest) < leave_below:
            first, left = cut, left + 1
        if first >= cut:
            first, shuffled_to = U(0), to_shuffle
            state = _shuffle(cards, running, tags, U(0), shuffled_to, size, np.int32(arrays.start), state)
        if follows_count:
            boxes = others + U(own_boxes[_count(running[first], before_deal[first], highest)])

        # The deal. `first` is the position of the round's first card, and `position` that of the next to be drawn.
        upcard = U(cards[first + boxes])
        position = first + U(2) * boxes + one + hole
        column = U(columns[upcard * row + U(cards[position - one])])
        dealer = U(dealer_after[row * row + upcard])
        hidden = tags[cards[position - one]] * face_down
        if hole:
            dealer = U(dealer_after[dealer * row + U(cards[position - one])])
        for box in range(boxes):
            ends[box] = after[U(after[U(cards[first + box])]) * row + U(cards[first + boxes + one + box])]

        # Early surrender and insurance. Basic strategy never insures.
        insured = 0
        if arrays.has_offer[upcard]:
            level = U(levels[_count(running[position] - hidden, in_play[position], highest)])
            for box in range(boxes):
                answer = arrays.answers[(level if box >= others else basic) + column + ends[box]]
                insured += answer == INSURE
                if answer == SURRENDER:
                    ends[box] = after[ends[box] * row + U(SURRENDERED)]

        # Each box plays its hands, unless the peek found a blackjack.
        waiting, own_hands, table_hands = np.uint8(0), U(0), boxes
        for box in range(others, boxes if dealer == blackjack else others):
            own_ends[own_hands], own_hands = ends[box], own_hands + one
        for box in range(boxes if dealer != blackjack else U(0)):
            hand, is_counter, hands, done, split_state = ends[box], box >= others, one, U(0), U(0)
            while done < hands:
                while True:
                    level = U(levels[_count(running[position] - hidden, in_play[position], highest)])
                    move = moves[(level if is_counter else basic) + column + hand]
                    if move == HIT:
                        hand, position = U(after[hand * row + U(cards[position])]), position + one
                    elif move == STAY:
                        break
                    elif move == DOUBLE:
                        hand, position = U(after_double[hand * row + U(cards[position])]), position + one
                    elif move == SURRENDER:
                        hand = U(after[hand * row + U(SURRENDERED)])
                    elif hands < arrays.max_hands and table_hands < arrays.max_table_hands:
                        split_state = U(after[hand * row + U(RIGHT_HAND)])
                        hand, hands, table_hands = U(after[hand * row + U(LEFT_HAND)]), hands + one, table_hands + one
                    else:
                        hand = U(after[hand * row + U(UNSPLITTABLE)])
                waiting |= needs_dealer[hand]
                own_ends[own_hands], own_hands = hand, own_hands + U(is_counter)
                hand, done = split_state, done + one

        if not hole:
            dealer, position = U(dealer_after[dealer * row + U(cards[position])]), position + one
        # If the dealer need not draw, every ending except a blackjack pays the same, so use ending 0.
        dealer = dealer if waiting | (dealer < row) else U(0)
        # A final state ignores further cards, so the first few draws need no branch that could be mispredicted.
        second = position
        for ahead in range(_BRANCHLESS_DRAWS):
            position += U(dealer >= row)
            dealer = U(dealer_after[dealer * row + U(cards[second + U(ahead)])])
        while dealer >= row:
            dealer, position = U(dealer_after[dealer * row + U(cards[position])]), position + one

        if position > shuffled_to:
            if shuffled_to < size:
                state = _shuffle(cards, running, tags, shuffled_to, size, size, running[shuffled_to], state)
                shuffled_to = size
            else:
                state, shuffled_to = _refill(cards, running, scale, arrays, first, state), size + first
            continue

        # Settle the counter's hands.
        net = np.int64(pays[own_ends[0] * row + dealer])
        for later in range(one, own_hands):
            net += pays[own_ends[later] * row + dealer]
        if insured:
            net += insured * (arrays.insurance_won if dealer == blackjack else arrays.insurance_lost)
        count = _count(running[first], before_deal[first], highest)
        if played < len(log):
            log[played, 0], log[played, 1] = np.int64(count) - highest, net
            for dealt in range(position - first):
                log[played, U(2) + dealt] = cards[first + dealt] + 1
        for own in range(own_hands if len(suited_chances) else U(0)):
            if suited_chances[own_ends[own], 0]:
                suit_state, bits = _random(suit_state)
                net += _suited_extra(suited_chances, suited_extras, own_ends[own], dealer, bits)
        tallies[count, 0] += 1
        tallies[count, 1] += net
        tallies[count, 2] += net * net
        played += 1

        if position > size:
            _start_from_refill(cards, running, arrays, first)
            position, shuffled_to = position - first, size
        first = position
    return left
