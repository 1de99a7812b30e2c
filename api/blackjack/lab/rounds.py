"""The simulator's kernel: it shuffles, and plays round after round by its `Tables`. It knows no rule of its own.

Places in arrays are unsigned throughout, since Numba tests every signed one for a count from the end.
"""

from typing import Any

import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from blackjack.compiled import kernel
from blackjack.game.counting import HI_LO
from blackjack.game.tables import TABLES
from blackjack.lab.tables import DOUBLE, HIT, INSURE, POINT, ROW, SPLIT, SURRENDER, Tables, tables_for
from blackjack.odds.answers import ENDINGS
from blackjack.odds.rule_arrays import BLACKJACK

Tallies = NDArray[np.int64]
U: Any = np.uint64

_EXAMPLE = tables_for(TABLES["simple"].rules, HI_LO, "exact", ())
_ENDINGS = len(ENDINGS)
_MOST_CARDS = 7 * 4 * 21 + 21
"""In a round."""
_CARDS_AHEAD = 8
"""So many for each hand are shuffled past the cut card. Most last rounds need no more."""
_DEALERS_USUAL_DRAWS = 3
_LOW_HALF = U(0xFFFFFFFF)
_JUST_OVER = 1 << POINT // 2
"""Lifts a product that should be whole, and may have come out just under it."""


@register_jitable(inline="always")
def _random(state: Any) -> tuple[Any, Any]:
    """SplitMix64: the next state, and 64 random bits."""
    state += U(0x9E3779B97F4A7C15)
    bits = (state ^ (state >> U(30))) * U(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> U(27))) * U(0x94D049BB133111EB)
    return state, bits ^ (bits >> U(31))


@register_jitable
def _shuffle(cards: Any, running: Any, tags: Any, start: Any, stop: Any, end: Any, count: Any, state: Any) -> Any:
    """Fisher–Yates, for the places from `start` to `stop`, out of the cards up to `end`. It counts them as it goes."""
    place = start
    while place < stop:
        state, bits = _random(state)
        for _ in range(2):
            choices = end - place
            product, bits = (bits & _LOW_HALF) * choices, bits >> U(32)
            # Lemire's method: a product in the uneven remainder is drawn again, so that no card is favoured.
            if place == stop or ((product & _LOW_HALF) < choices and (product & _LOW_HALF) < (U(1) << U(32)) % choices):
                break
            other = place + (product >> U(32))
            card = cards[other]
            cards[other] = cards[place]
            cards[place] = card
            count += tags[card]
            place += U(1)
            running[place] = count
    return state


@register_jitable(inline="always")
def _count(running: Any, scale: Any, highest: int) -> Any:
    """As a place among the counts. Only a round that will be played again can pass the limit."""
    return min(U(running * scale + (highest << POINT) + _JUST_OVER) >> U(POINT), U(2 * highest))


@register_jitable
def _refill(cards: Any, running: Any, scale: Any, tables: Tables, first: Any, state: Any) -> Any:
    """Put the cards of earlier rounds behind the shoe, shuffled. With them, the count is that of this round's cards."""
    size = U(len(tables.shoe))
    for place in range(first):
        cards[size + place] = cards[place]
        left = first - place - U(1)
        scale[0, size + place + U(1)], scale[1, size + place + U(1)] = tables.scale[left], tables.scale[left + U(1)]
    count = np.int32(running[size] - running[first] + tables.start)
    return _shuffle(cards, running, tables.tags, size, size + first, size + first, count, state)


@register_jitable
def _start_from_refill(cards: Any, running: Any, tables: Tables, first: Any) -> None:
    """The shoe is now the round that began at `first`, and the refill after it."""
    for place in range(len(tables.shoe)):
        cards[place] = cards[first + U(place)]
        running[place + 1] = running[place] + tables.tags[cards[place]]


@kernel(_EXAMPLE, 1, 1, U(0), np.zeros((1, 3), np.int64), np.zeros((0, 1), np.int64))
def play_rounds(tables: Tables, others: int, rounds: int, seed: Any, tallies: Tallies, log: Tallies) -> None:
    """Add each round to `tallies[count]`: one, its result in tenths of a bet, and that squared.

    The first rounds also go into the rows of `log`, if it has any: the count, the result, and the cards' values.
    """
    after, moves, levels, pays, waits = tables.after, tables.moves, tables.levels, tables.pays, tables.waits
    dealer_after, tags, row = tables.dealer_after, tables.tags, U(ROW)
    size, boxes, hole, cut = U(len(tables.shoe)), U(others + 1), U(tables.hole), U(tables.cut)
    states, highest = U(len(tables.split_hand)), len(levels) // 2
    basic = U(len(moves) - len(tags) * len(tables.split_hand))
    surrendered, one = U(2) * states, U(1)

    # A round reads on past the cards that are shuffled, with no check. If it did, they are shuffled and it is played
    # again. Past the shoe's end come the discards, as in a refill.
    cards = np.zeros(2 * len(tables.shoe) + _MOST_CARDS, np.uint8)
    running = np.zeros(len(cards) + 1, np.int32)
    scale = np.zeros((2, len(cards) + 1), np.int64)  # by place: with every card dealt face up, and with a hole card
    for number in range(len(tables.shoe)):
        cards[number] = tables.shoe[number]
    for unseen in range(len(tables.scale)):
        scale[0, len(tables.shoe) - unseen] = scale[1, len(tables.shoe) - unseen + 1] = tables.scale[unseen]
    running[0] = tables.start
    before_deal, in_play = scale[0], scale[hole]
    ends, own = np.zeros(boxes, np.uint64), np.zeros(4, np.uint64)

    state, played, first, ready = seed, 0, cut, U(0)
    while played < rounds:
        if first >= cut:
            first, ready = U(0), min(size, cut + U(_CARDS_AHEAD) * (boxes + one))
            state = _shuffle(cards, running, tags, U(0), ready, size, np.int32(tables.start), state)

        upcard = U(cards[first + boxes])
        against = upcard * states
        place = first + U(2) * boxes + one + hole
        dealer = U(dealer_after[U(_ENDINGS) * row + upcard])
        hidden = tags[cards[place - one]] * np.int32(hole)
        if hole:
            dealer = U(dealer_after[dealer * row + U(cards[place - one])])
        for box in range(boxes):
            ends[box] = after[U(after[U(cards[first + box])]) * row + U(cards[first + boxes + one + box])]

        insured = False
        if tables.asks[upcard]:
            level = U(levels[_count(running[place] - hidden, in_play[place], highest)])
            for box in range(boxes):
                answer = tables.answers[(level if box + one == boxes else basic) + against + ends[box]]
                insured = answer == INSURE
                if answer == SURRENDER:
                    ends[box] = surrendered

        waiting, hands, own[0] = np.uint8(0), one, ends[boxes - one]
        for box in range(boxes if dealer != BLACKJACK else U(0)):
            hand, counts, hands, done, half = ends[box], box + one == boxes, one, U(0), U(0)
            while done < hands:
                while hand < states:
                    level = U(levels[_count(running[place] - hidden, in_play[place], highest)])
                    move = moves[(level if counts else basic) + against + hand]
                    if move == HIT:
                        hand, place = U(after[hand * row + U(cards[place])]), place + one
                    elif move == DOUBLE:
                        hand, place = U(after[hand * row + U(cards[place])]) + states, place + one
                    elif move == SURRENDER:
                        hand = surrendered
                    elif move != SPLIT:
                        break
                    elif hands < tables.max_hands:
                        hand = half = U(tables.split_hand[hand])
                        hands += one
                    else:
                        hand = U(tables.unsplittable[hand])
                waiting |= waits[hand]
                own[done], hand, done = hand, half, done + one

        if not hole:
            dealer, place = U(dealer_after[dealer * row + U(cards[place])]), place + one
        # Where the dealer has no need to draw, any ending but a blackjack pays the same.
        dealer = dealer if waiting | (dealer < _ENDINGS) else U(0)
        # An ending stays as it is, whatever card comes. So the usual few are taken without a branch to mispredict.
        second = place
        for ahead in range(_DEALERS_USUAL_DRAWS):
            place += U(dealer >= _ENDINGS)
            dealer = U(dealer_after[dealer * row + U(cards[second + U(ahead)])])
        while dealer >= _ENDINGS:
            dealer, place = U(dealer_after[dealer * row + U(cards[place])]), place + one

        if place > ready:
            if ready < size:
                state, ready = _shuffle(cards, running, tags, ready, size, size, running[ready], state), size
            else:
                state, ready = _refill(cards, running, scale, tables, first, state), size + first
            continue

        net = np.int64(pays[own[0] * row + dealer])
        if hands > one:
            net += tables.first_hand_extra * (dealer == BLACKJACK)
            for later in range(one, hands):
                net += pays[own[later] * row + dealer]
        if insured:
            net += tables.insurance_won if dealer == BLACKJACK else tables.insurance_lost
        count = _count(running[first], before_deal[first], highest)
        tallies[count, 0] += 1
        tallies[count, 1] += net
        tallies[count, 2] += net * net
        if played < len(log):
            log[played, 0], log[played, 1] = np.int64(count) - highest, net
            for dealt in range(place - first):
                log[played, U(2) + dealt] = cards[first + dealt] + 1
        played += 1

        if place > size:
            _start_from_refill(cards, running, tables, first)
            place, ready = place - first, size
        first = place
