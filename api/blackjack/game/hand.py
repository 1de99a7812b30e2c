"""A hand of cards and its total."""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack.game.cards import ACE, Card


def total_with(total: int, soft: bool, value: int) -> tuple[int, bool]:
    """The total, and whether it is soft, after one more card."""
    hard = total - 10 * soft + value
    if (soft or value == ACE) and hard <= 11:
        return hard + 10, True
    return hard, False


class Hand(NamedTuple):
    cards: tuple[Card, ...] = ()
    total: int = 0
    soft: bool = False
    """An ace is counting 11."""
    split: bool = False
    doubled: bool = False
    surrendered: bool = False

    @classmethod
    def of(cls, cards: Iterable[Card], *, split: bool = False) -> "Hand":
        hand = cls(split=split)
        for card in cards:
            hand = hand.taking(card)
        return hand

    def taking(self, card: Card) -> "Hand":
        total, soft = total_with(self.total, self.soft, card.value)
        return Hand((*self.cards, card), total, soft, self.split, self.doubled, self.surrendered)

    @property
    def bust(self) -> bool:
        return self.total > 21

    @property
    def natural(self) -> bool:
        """21 on the two cards first dealt: a blackjack, at a table that has them."""
        return self.total == 21 and len(self.cards) == 2 and not self.split

    @property
    def five_cards(self) -> bool:
        return len(self.cards) == 5 and self.total <= 21

    @property
    def pair(self) -> bool:
        return len(self.cards) == 2 and self.cards[0].value == self.cards[1].value
