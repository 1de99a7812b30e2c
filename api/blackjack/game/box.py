"""A box: one betting spot on the table, with its opening bet, its hands, its insurance and its side bets."""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack.game.hand import Hand
from blackjack.game.money import NOTHING, Money
from blackjack.game.tuples import make


class Wager(NamedTuple):
    """An insurance bet."""

    stake: Money
    net: Money | None = None
    """The amount won or lost. None until the round is finished."""


class SideWager(NamedTuple):
    """A stake on one of the `SIDE_BETS`."""

    name: str
    stake: Money
    result: str | None = None
    """Set as soon as the face-up cards decide the bet, which is usually at the deal."""
    net: Money | None = None
    """The amount won or lost. None until the round is finished."""


def insurance_on(bet: Money) -> Wager:
    return Wager(bet.times(1, 2))


class Box(NamedTuple):
    seat: int
    bet: Money
    hands: tuple[Hand, ...]
    """Left to right. There is more than one only after a split."""
    insurance: Wager | None = None
    side_bets: tuple[SideWager, ...] = ()

    @classmethod
    def opened(cls, seat: int, bet: Money, side_bets: Iterable[tuple[str, Money]] = ()) -> "Box":
        return cls(seat, bet, (Hand(stake=bet),), None, tuple([SideWager(*side_bet) for side_bet in side_bets]))

    def with_hands(self, index: int, *hands: Hand) -> "Box":
        """Replace the hand at `index` with `hands`."""
        seat, bet, before, insurance, side_bets = self
        return make(Box, (seat, bet, before[:index] + hands + before[index + 1 :], insurance, side_bets))

    @property
    def wagers(self) -> tuple[Wager | SideWager, ...]:
        """The insurance, if any, and the side bets."""
        return (self.insurance, *self.side_bets) if self.insurance else self.side_bets

    @property
    def stake(self) -> Money:
        return sum([hand.stake for hand in self.hands] + [wager.stake for wager in self.wagers], NOTHING)

    @property
    def net(self) -> Money:
        """The total won or lost on hands, insurance and side bets. Zero until the round is finished."""
        tenths = 0
        for hand in self.hands:
            tenths += hand.result.net.tenths if hand.result else 0
        for wager in self.wagers:
            tenths += wager.net.tenths if wager.net else 0
        return Money(tenths)


def stake_of(boxes: Iterable[Box]) -> Money:
    return sum([box.stake for box in boxes], NOTHING)
