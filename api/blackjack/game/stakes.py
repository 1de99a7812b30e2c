"""Who pays for a double or a split: the player or, in Free Bet, the house."""

from blackjack.game.cards import TEN
from blackjack.game.hand import Hand
from blackjack.game.money import NOTHING
from blackjack.game.rules import Rules

_FREE_DOUBLES = (9, 10, 11)


def doubles_free(rules: Rules, hand: Hand) -> bool:
    return rules.free_doubles and len(hand.cards) == 2 and not hand.soft and hand.total in _FREE_DOUBLES


def splits_free(rules: Rules, hand: Hand) -> bool:
    return rules.free_splits and hand.cards[0].value != TEN


def doubled(rules: Rules, hand: Hand) -> Hand:
    """The hand with twice its whole stake, before it gets its card."""
    if doubles_free(rules, hand):
        return hand._replace(free_stake=hand.free_stake + hand.whole_stake, doubles=hand.doubles + 1)
    return hand._replace(stake=hand.stake + hand.whole_stake, doubles=hand.doubles + 1)


def split_in_two(rules: Rules, hand: Hand) -> tuple[Hand, Hand]:
    """The left hand keeps the pair's stake, and the right one gets as much again."""
    left, right = (Hand.of([card], split=True) for card in hand.cards)
    own, free = (NOTHING, hand.whole_stake) if splits_free(rules, hand) else (hand.whole_stake, NOTHING)
    return left._replace(stake=hand.stake, free_stake=hand.free_stake), right._replace(stake=own, free_stake=free)
