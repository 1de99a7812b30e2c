"""The dealer's state machine: every hand on which the dealer draws, and the hand that each next card leads to."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack.game.cards import VALUES
from blackjack.game.hand import Hand
from blackjack.game.rules import Rules
from blackjack.game.settle import dealer_wins_by_charlie, is_blackjack
from blackjack.odds.answers import ENDINGS
from blackjack.odds.hands import AFTER, BUST, HELD, KIND, NUMBER, SAMPLES, Floats


class Draws(NamedTuple):
    """One row for each of the `ENDINGS`, then one for each hand on which the dealer draws, shortest first."""

    first: int
    """The row of the cards that the dealer starts with."""
    leads_to: NDArray[np.uint32]
    """`leads_to[row, card]` is the row after taking that card."""
    taken: Floats
    """`taken[row, card]` is how many of that card the dealer has taken since the start."""
    bounds: NDArray[np.uint32]
    """The rows of the hands that have taken `n` cards run from `bounds[n]` up to `bounds[n + 1]`."""


@lru_cache(maxsize=256)
def draws_from(rules: Rules, dealer: tuple[int, ...]) -> Draws:
    """The state machine for a dealer who starts with these card values, lowest first."""
    endings, start = _endings(rules), NUMBER[dealer]
    drawing: dict[int, int] = {}

    def row_of(hand: int) -> int:
        ending = endings[hand]
        return drawing.setdefault(hand, len(ENDINGS) + len(drawing)) if ending is None else ending

    first = row_of(start)
    leads_to = [[ending] * len(VALUES) for ending in range(len(ENDINGS))]
    bounds = [len(leads_to)]
    while level := list(drawing)[len(leads_to) - len(ENDINGS) :]:
        leads_to += [list(map(row_of, afters)) for afters in AFTER[level].tolist()]
        bounds.append(len(leads_to))
    taken = HELD[[start] * len(ENDINGS) + list(drawing)] - HELD[start]
    return Draws(first, np.array(leads_to, np.uint32), taken.astype(float), np.array(bounds, np.uint32))


@lru_cache(maxsize=16)
def _endings(rules: Rules) -> dict[int, int | None]:
    by_kind = [ending_of(rules, hand) for hand in SAMPLES]
    return {hand: by_kind[kind] for hand, kind in enumerate(KIND.tolist())} | {BUST: ENDINGS.index("bust")}


def ending_of(rules: Rules, dealer: Hand) -> int | None:
    """The index in `ENDINGS` of a dealer's hand that is not bust. None if the dealer must draw."""
    if rules.dealer_draws(dealer.total, dealer.soft, len(dealer.cards)):
        return None
    if dealer_wins_by_charlie(rules, dealer):
        return ENDINGS.index("five_cards")
    return ENDINGS.index("blackjack" if is_blackjack(rules, dealer) else str(dealer.total))
