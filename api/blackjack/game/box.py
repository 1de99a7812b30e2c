"""A box: a place on the felt with one opening bet, and the hands and wagers that come of it."""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack.game.hand import Hand
from blackjack.game.money import NOTHING, Money


class Wager(NamedTuple):
    """A bet beside the hands."""

    stake: Money
    net: Money | None = None
    """What it won, once the round is finished."""


class SideWager(NamedTuple):
    """A stake on one of the `SIDE_BETS`."""

    name: str
    stake: Money
    result: str | None = None
    """Known once the face-up cards decide it, which is mostly at the deal."""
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
    side_bets: tuple[SideWager, ...] = ()

    @classmethod
    def opened(cls, seat: int, bet: Money, side_bets: Iterable[tuple[str, Money]] = ()) -> "Box":
        return cls(seat, bet, (Hand(stake=bet),), None, tuple([SideWager(*side_bet) for side_bet in side_bets]))

    def with_hands(self, place: int, *hands: Hand) -> "Box":
        """These hands take the place of the one that is there."""
        hands = (*self.hands[:place], *hands, *self.hands[place + 1 :])
        return Box(self.seat, self.bet, hands, self.insurance, self.side_bets)

    @property
    def wagers(self) -> tuple[Wager | SideWager, ...]:
        """Those beside the hands."""
        return (self.insurance, *self.side_bets) if self.insurance else self.side_bets

    @property
    def stake(self) -> Money:
        return sum([hand.stake for hand in self.hands] + [wager.stake for wager in self.wagers], NOTHING)

    @property
    def net(self) -> Money:
        """What its hands and wagers have won. Nothing is won until the round is finished."""
        of_hands = [hand.result.net for hand in self.hands if hand.result]
        return sum(of_hands + [wager.net for wager in self.wagers if wager.net], NOTHING)


def stake_of(boxes: Iterable[Box]) -> Money:
    return sum([box.stake for box in boxes], NOTHING)
