"""A hand of cards, with its total and its stake."""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack.game.cards import ACE, Card
from blackjack.game.money import NOTHING, Money
from blackjack.game.results import Result
from blackjack.game.tuples import make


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
    stake: Money = NOTHING
    """The player's own chips."""
    free_stake: Money = NOTHING
    """The house's chips. They win as the player's do, but losing them costs nothing."""
    split: bool = False
    doubles: int = 0
    surrendered: bool = False
    result: Result | None = None

    @classmethod
    def of(cls, cards: Iterable[Card], stake: Money = NOTHING, *, split: bool = False) -> "Hand":
        hand = cls(stake=stake, split=split)
        for card in cards:
            hand = hand.with_card(card)
        return hand

    def with_card(self, card: Card) -> "Hand":
        cards, total, soft, stake, free_stake, split, doubles, _, _ = self
        total, soft = total_with(total, soft, card.value)
        cards += (card,)
        return make(Hand, (cards, total, soft, stake, free_stake, split, doubles, False, None))

    def with_result(self, result: Result) -> "Hand":
        return make(Hand, (*self[:-1], result))

    @property
    def values(self) -> tuple[int, ...]:
        """The values of the cards, lowest first."""
        return tuple(sorted([card.value for card in self.cards]))

    @property
    def whole_stake(self) -> Money:
        return self.stake + self.free_stake if self.free_stake else self.stake

    @property
    def free(self) -> bool:
        """Whether the hand has only a free bet."""
        return bool(self.free_stake) and not self.stake

    @property
    def bust(self) -> bool:
        return self.total > 21

    @property
    def natural(self) -> bool:
        """21 on the two cards first dealt: a blackjack, at a table that has them."""
        return self.total == 21 and len(self.cards) == 2 and not self.split

    @property
    def pair(self) -> bool:
        return len(self.cards) == 2 and self.cards[0].value == self.cards[1].value

    def is_charlie(self, cards: int) -> bool:
        """Whether the hand has at least `cards` cards and is not bust."""
        return len(self.cards) >= cards and self.total <= 21
