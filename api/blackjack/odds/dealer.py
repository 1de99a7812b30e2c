"""The dealer's kernels: the probability of each ending, given the cards that the player has taken."""

import numpy as np

from blackjack.compiled import kernel
from blackjack.odds.hands import HELD, REMOVED, SIZE, VECTOR, Floats, Integers, Numbers, S, U
from blackjack.odds.position import EXAMPLE_POSITION, Position

_STRIDE = 4 * VECTOR
"""The compiler unrolls a loop over lanes this far, and any remainder is slow."""
_LANES = 4 * _STRIDE
"""How many player hands are evaluated together, one in each SIMD lane."""
_EXAMPLE_HANDS = REMOVED[0, 0].copy()


@kernel(EXAMPLE_POSITION, EXAMPLE_POSITION.cards, 0)
def endings_card_by_card(position: Position, cards: Integers, hand: int) -> Floats:
    """The endings for one hand drawn from `cards`. This is the slow way, which follows the dealer through a refill."""
    draws, endings = position.draws, position.draws.endings
    left, refill = cards.sum() - SIZE[hand], position.discards.sum()
    chances = np.zeros(len(draws.drawn))
    chances[draws.first] = 1
    for row in range(endings, len(chances)):
        if not chances[row]:
            continue
        # Once the dealer has taken every card of the old shoe, adding the discards leaves only them to draw from.
        # Waiting split hands empty the shoe sooner, which affects every dealer card except the hole card.
        drawn = S(draws.drawn[row])
        refilled = drawn + (position.waiting if drawn >= position.face_down else 0) >= left
        one_card = chances[row] / max(left + refilled * refill - drawn, 1)
        for card in range(10):
            copies = cards[card] - HELD[hand, card] + refilled * position.discards[card] - draws.taken[row, card]
            chances[draws.leads_to[row, card]] += copies * one_card
    return chances[:endings]


@kernel(0)
def _rows_of_lanes(rows: int) -> Floats:
    """An uninitialised flat array of `rows` by `_LANES`, aligned to a cache line: unaligned vectors are much slower."""
    floats = np.empty(rows * _LANES + VECTOR)
    return floats[VECTOR - S(floats.ctypes.data) // floats.itemsize % VECTOR :]


@kernel(EXAMPLE_POSITION, EXAMPLE_POSITION.cards, _EXAMPLE_HANDS, _EXAMPLE_HANDS)
def _cache_many(position: Position, cards: Integers, hands: Numbers, sets: Numbers) -> None:
    """The fast way, for a shoe that lasts. Every order of a dealer's cards is then as likely as any other."""
    tree, count, depths = position.tree, cards.sum(), position.draws.drawn[-1] + 1
    endings, rest, cache = U(position.draws.endings), U(tree.rest * _LANES), position.endings
    steps, targets, factors, width = tree.steps, tree.targets, tree.factors, U(_LANES)
    shoe, one_card = _rows_of_lanes(10), _rows_of_lanes(depths)
    # By depth, the probability of the order that led to the current hand, and of one given card after it.
    path, sums = _rows_of_lanes(depths), _rows_of_lanes(tree.sums)
    for start in range(0, len(hands), _LANES):
        batch_size = min(_LANES, len(hands) - start)
        lanes = U((batch_size + _STRIDE - 1) // _STRIDE * _STRIDE)
        for lane in range(lanes):
            hand = hands[start + min(S(lane), batch_size - 1)]
            path[lane] = count - SIZE[hand]
            for card in range(10):
                shoe[U(card) * width + lane] = cards[card] - HELD[hand, card]
        for depth in range(depths):
            for lane in range(lanes):
                one_card[U(depth) * width + lane] = 1 / (path[lane] - depth)
        for lane in range(lanes):
            path[lane] = one_card[lane]
        sums[:] = 0

        term = np.uint32(0)
        for step in range(len(steps)):
            here, of_card, before = steps[step, 0] * width, steps[step, 1] * width, float(steps[step, 2])
            if step:
                parent = here - width
                for lane in range(lanes):
                    path[here + lane] = path[parent + lane] * (shoe[of_card + lane] - before) * one_card[here + lane]
            while term < steps[step, 3]:
                target, factor = targets[term] * width, factors[term]
                for lane in range(lanes):
                    sums[target + lane] += factor * path[here + lane]
                term += np.uint32(1)

        for edge in range(len(tree.group_edges)):
            group, of_card = tree.group_edges[edge, 0] * width, tree.group_edges[edge, 1] * width
            target = tree.group_edges[edge, 2] * width
            for lane in range(lanes):
                sums[target + lane] += sums[group + lane] * shoe[of_card + lane]
        sums[rest : rest + lanes] = 1
        for ending in range(endings):
            for lane in range(lanes if ending * width != rest else U(0)):
                sums[rest + lane] -= sums[ending * width + lane]
        for index in range(U(batch_size)):
            removed = sets[hands[U(start) + index]]
            for ending in range(U(cache.shape[1])):
                cache[removed, ending] = sums[ending * width + index] if ending < endings else 0


@kernel(EXAMPLE_POSITION, EXAMPLE_POSITION.cards, _EXAMPLE_HANDS, _EXAMPLE_HANDS)
def cache_endings(position: Position, cards: Integers, hands: Numbers, sets: Numbers) -> None:
    """Fill in `position.endings[sets[hand]]` for each of `hands`, which are drawn from `cards`."""
    spare_cards = cards.sum() - position.waiting - position.draws.drawn[-1] if len(position.tree.steps) else 0
    lasting, count = np.empty_like(hands), 0
    for hand in hands:
        if SIZE[hand] < spare_cards:
            lasting[count], count = hand, count + 1
        else:
            position.endings[sets[hand]] = 0
            for ending, chance in enumerate(endings_card_by_card(position, cards, S(hand))):
                position.endings[sets[hand], ending] = chance
    if count:
        _cache_many(position, cards, lasting[:count], sets)
