"""A box: a place on the felt with one opening bet, and the hands and wagers that come of it."""

from typing import NamedTuple

from blackjack.game.hand import Hand
from blackjack.game.money import NOTHING, Money


class Wager(NamedTuple):
    """A bet beside the hands."""

    stake: Money
    net: Money | None = None
    """What it won, once the round is finished."""


def insurance_on(bet: Money) -> Wager:
    return Wager(bet.times(1, 2))


class Box(NamedTuple):
    seat: int
    bet: Money
    hands: tuple[Hand, ...]
    """From the left. A split makes more."""
    insurance: Wager | None = None

    @classmethod
    def opened(cls, seat: int, bet: Money) -> "Box":
        return cls(seat, bet, (Hand(stake=bet),))

    def with_hands(self, place: int, *hands: Hand) -> "Box":
        """These hands take the place of the one that is there."""
        return Box(self.seat, self.bet, (*self.hands[:place], *hands, *self.hands[place + 1 :]), self.insurance)

    @property
    def net(self) -> Money:
        """What all its wagers have won. Nothing is won until the round is finished."""
        on_insurance = (self.insurance and self.insurance.net) or NOTHING
        return sum([hand.result.net for hand in self.hands if hand.result], on_insurance)
