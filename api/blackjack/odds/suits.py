"""Suited bonuses. Everywhere else in the odds a card has only a value, and a hand counts as mixed."""

from functools import lru_cache

import numpy as np

from blackjack.game.bonuses import bonus_for, suited_draw
from blackjack.game.cards import DECK, SUITS
from blackjack.game.hand import Hand
from blackjack.game.rules import Rules
from blackjack.game.situation import SuitedDraw, Values
from blackjack.odds.classes import LIVE_CLASSES
from blackjack.odds.hands import Integers, hand_of
from blackjack.odds.layers import Origin, pays_of, with_cards

_BY_SUIT = [[card for card in DECK if card.suit == suit] for suit in SUITS.values()]


@lru_cache(maxsize=1024)
def suited_draws(rules: Rules, values: Values) -> list[tuple[float, SuitedDraw]]:
    """Each way for two cards of these values to draw to a suited bonus, with its probability in a full shoe.

    Removing cards whose suits are unknown does not change those probabilities.
    """
    draws = []
    for in_suit in _BY_SUIT if rules.bonus_21 else ():
        if third := suited_draw(pair := [in_suit[value - 1] for value in values]):
            cards = (*pair, third)
            first, second, share = (
                max(rules.decks - (held := cards[:index].count(card)), 0) / (rules.pack.counts[card.value - 1] - held)
                for index, card in enumerate(cards)
            )
            draws.append((first * second, SuitedDraw(cards, share)))
    return draws


def suited_extra(rules: Rules, origin: Origin, draw: SuitedDraw) -> Integers:
    """What the three cards pay beyond the same values in mixed suits: by ending, in tenths of a bet."""
    suited, mixed = (
        pays_of(rules, with_cards(origin.staked(), hand), first=origin.first)
        for hand in (Hand.of(draw.cards), hand_of(*(card.value for card in draw.cards)))
    )
    extra: Integers = np.subtract(suited, mixed)
    return extra


@lru_cache(maxsize=64)
def suited_extras(rules: Rules, origin: Origin) -> dict[int, list[tuple[float, Integers]]]:
    """For each class that can be a suited bonus: the probability of each suit, and its `suited_extra`."""
    return {
        number: [(chance * draw.share, suited_extra(rules, origin, draw)) for chance, draw in draws]
        for number, (hand, *_) in enumerate(LIVE_CLASSES)
        if len(hand.cards) == 3 and bonus_for(hand) and (draws := suited_draws(rules, hand.values[:2]))
    }
