"""The compiled rules as arrays that a kernel can read."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from blackjack.game.actions import Move
from blackjack.game.money import ONE_CHIP
from blackjack.game.rules import Rules
from blackjack.odds.classes import CLASS, LIVE_CLASSES
from blackjack.odds.endings import endings_for
from blackjack.odds.hands import Flags, Floats, Integers, padded
from blackjack.odds.layers import DEAL, Layer, Origin, layers_for
from blackjack.odds.suits import suited_extras

MOVES: tuple[Move, ...] = ("stay", "hit", "double", "split", "surrender")
"""The columns of every table of values. Of two moves with equal values, the earlier is chosen."""
STAY, HIT, DOUBLE, SPLIT, SURRENDER = range(len(MOVES))
_UNDEALT = [row for row, (hand, *_) in enumerate(LIVE_CLASSES) if len(hand.cards) < 2]

Plays = NDArray[np.uint8]
"""`[layer, hand]`: a set of the `MOVES` that continue a single hand, as a bit mask."""


class RuleArrays(NamedTuple):
    """The layers of one origin. Results are in bets, and a blackjack that the peek would have found pays 0."""

    plays: Plays
    """The allowed plays. A hand that has ended can only stay."""
    doubles_to: NDArray[np.uint8]
    """`[layer, row]`, as are the rest."""
    pays: Floats
    """The result against each ending, padded with zeros."""
    waits: Flags
    payoffs: Floats
    """For a hand that does not wait for the dealer: its result normally, and against a dealer's blackjack."""


@lru_cache(maxsize=128)
def arrays_for(rules: Rules, origin: Origin, *, mean_suits: bool = False) -> RuleArrays:
    """With `mean_suits`, a hand that may be a suited bonus pays its mean over the suits. Otherwise it is mixed."""
    layers, endings = layers_for(rules, origin), len(endings_for(rules).names)
    pays = np.array([layer.pays for layer in layers], float)
    for row, extras in suited_extras(rules, origin).items() if mean_suits else ():
        pays[0, row] += sum(chance * extra for chance, extra in extras)
    return RuleArrays(
        plays=plays_by_hand([[bits_of(moves) for moves in layer.moves] for layer in layers]),
        doubles_to=np.array([layer.doubles_to for layer in layers], np.uint8),
        pays=np.pad(_after_peek(rules, pays), ((0, 0), (0, 0), (0, padded(endings) - endings))),
        waits=np.array([layer.waits for layer in layers]),
        payoffs=payoffs_of(rules, pays),
    )


def bits_of(moves: Iterable[Move]) -> int:
    return sum(1 << MOVES.index(move) for move in moves if move != "split") or 1 << STAY


def plays_by_hand(by_class: Sequence[Sequence[int]]) -> Plays:
    """Spread each layer's plays from the classes to their hands. A hand of fewer than two cards is dealt another."""
    plays = np.array(by_class, np.uint8)[:, : len(LIVE_CLASSES)]
    plays[:, _UNDEALT] = 1 << HIT
    return np.ascontiguousarray(plays[:, CLASS])


def payoffs_of(rules: Rules, tenths: Floats | Integers) -> Floats:
    """Reduce the last axis from every ending to two: any usual one, and a blackjack."""
    return np.ascontiguousarray(_after_peek(rules, tenths)[..., [0, endings_for(rules).blackjack or 0]])


def sizes_matter(layer: Layer) -> bool:
    """Whether the engine tells apart two hands of three or more cards that have the same total."""
    treatments = {
        (hand.total, hand.soft, layer.moves[row], layer.pays[row])
        for row, (hand, *_) in enumerate(LIVE_CLASSES)
        if len(hand.cards) > 2
    }
    return len(treatments) > len({treatment[:2] for treatment in treatments})


@register_jitable(inline="always")
def mean_of(payoff: Any, blackjack: Any) -> Any:
    """The mean of a payoff, given the probability of a dealer's blackjack."""
    return payoff[0] + blackjack * (payoff[1] - payoff[0])


def _after_peek(rules: Rules, tenths: Floats | Integers) -> Floats:
    pays = tenths / ONE_CHIP.tenths
    if rules.hole_card and (blackjack := endings_for(rules).blackjack) is not None:
        pays[..., blackjack] = 0
    return pays


EXAMPLE_ARRAYS = arrays_for(Rules(), DEAL)
