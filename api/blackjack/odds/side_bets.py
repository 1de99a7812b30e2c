"""The odds of the side bets, by counting every deal of two player cards and an upcard, suits included."""

from functools import cache
from itertools import combinations_with_replacement
from math import perm

import numpy as np
from numpy.typing import NDArray

from blackjack.game.cards import ACE, DECK, TEN, Card, Copies
from blackjack.game.rules import Rules
from blackjack.game.side_bets import SIDE_BETS, SideBet
from blackjack.odds.answers import SideBetOdds
from blackjack.odds.hands import Floats

_PAIRS = list(combinations_with_replacement(DECK, 2))
_FIRST, _SECOND = np.array([(first.number, second.number) for first, second in _PAIRS]).T
_HELD = np.eye(len(DECK))[_FIRST] + np.eye(len(DECK))[_SECOND]
"""`_HELD[pair, card]` is how many of that card the pair holds."""
_MAKE_BLACKJACK = np.array([[{up.value, second.value} == {ACE, TEN} for up in DECK] for second in DECK], float)
_HELD_FOR_BLACKJACK = _HELD @ _MAKE_BLACKJACK
"""`[pair, upcard]`: how many of the pair's cards would have given the dealer a blackjack."""


def analyse_side_bets(rules: Rules, unseen: Copies) -> dict[str, SideBetOdds]:
    copies, cards = np.array(unseen, float), sum(unseen)
    pairs = np.where(_FIRST == _SECOND, copies[_FIRST] * (copies[_FIRST] - 1), 2 * copies[_FIRST] * copies[_SECOND])
    # For each pair and upcard: the number of ways to deal them, and how many of those end in a dealer's blackjack.
    deals = pairs[:, None] * (copies - _HELD)
    blackjacks = deals * (copies @ _MAKE_BLACKJACK - _HELD_FOR_BLACKJACK) * (bool(rules.blackjack_pays) / (cards - 3))

    def odds_of(bet: SideBet) -> SideBetOdds:
        if any(line.needs_blackjack for line in bet.lines):
            ways = _by_line(bet, blackjacks, True) + _by_line(bet, deals - blackjacks, False)
        else:
            ways = _by_line(bet, deals, False)
        *wins, lost = (ways / perm(cards, 3)).tolist()
        chances = dict(zip((line.result for line in bet.lines), wins, strict=True))
        return SideBetOdds(sum(line.pays * chances[line.result] for line in bet.lines) - lost, chances)

    return {name: odds_of(bet) for name, bet in SIDE_BETS.items()}


def _by_line(bet: SideBet, ways: Floats, dealer_blackjack: bool) -> Floats:
    weights = ways.sum(axis=1) if bet.upcard == "ignored" else ways.ravel()
    return np.bincount(_paying_lines(bet, dealer_blackjack), weights, len(bet.lines) + 1).astype(float)


@cache
def _paying_lines(bet: SideBet, dealer_blackjack: bool) -> NDArray[np.intp]:
    """The index of the winning line for each pair, and for each upcard if it matters. A loss is `len(bet.lines)`."""

    @cache
    def index_of(cards: tuple[Card, ...]) -> int:
        return (*bet.lines, None).index(bet.winning_line(cards, dealer_blackjack=dealer_blackjack))

    upcards = DECK[:1] if bet.upcard == "ignored" else DECK
    return np.array([index_of(bet.cards_of(pair, upcard)) for pair in _PAIRS for upcard in upcards], np.intp)
